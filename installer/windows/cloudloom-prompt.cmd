@rem Opens a command prompt that knows the command cloudloom.
@set "PATH=%~dp0;%PATH%"
@"%ComSpec%" /k title Cloudloom
