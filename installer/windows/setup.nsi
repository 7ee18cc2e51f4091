# The installer, for one user and without an administrator. package.sh defines VERSION, FILES, REMOVALS, ICON and OUTPUT.
Target amd64-unicode
Name Cloudloom
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
# So that cloudloom.com, a copy of cloudloom.exe, takes no room.
SetCompressorDictSize 32
BrandingText "Cloudloom ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cloudloom"
!define CLASSES "Software\Classes"
!define UNINSTALLER "$INSTDIR\uninstall-cloudloom.exe"
InstallDir "$LOCALAPPDATA\Programs\Cloudloom"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Cloudloom
VIAddVersionKey /LANG=0 FileDescription "Cloudloom Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "GNU General Public License, version 3 or later"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\cloudloom.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(kept)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

# Windows chooses among these.
!macro Language name scenario experiment prompt running old kept
    !insertmacro MUI_LANGUAGE ${name}
    LangString scenario ${LANG_${name}} "${scenario}"
    LangString experiment ${LANG_${name}} "${experiment}"
    LangString prompt ${LANG_${name}} "${prompt}"
    LangString running ${LANG_${name}} "${running}"
    LangString old ${LANG_${name}} "${old}"
    LangString kept ${LANG_${name}} "${kept}"
!macroend
!insertmacro Language English "Cloudloom scenario" "Cloudloom experiment" "Cloudloom command prompt" \
    "Cloudloom is running. Close it, and try again." \
    "Cloudloom needs Windows 10, version 1903, or later." \
    "Cloudloom will be removed. Your files, your history of runs and your settings are kept."
!insertmacro Language PortugueseBR "Cenário do Cloudloom" "Experimento do Cloudloom" "Prompt de comando do Cloudloom" \
    "O Cloudloom está em execução. Feche-o e tente de novo." \
    "O Cloudloom requer o Windows 10, versão 1903, ou posterior." \
    "O Cloudloom será removido. Seus arquivos, seu histórico de execuções e suas configurações são mantidos."
!insertmacro Language Vietnamese "Kịch bản Cloudloom" "Thực nghiệm Cloudloom" "Dòng lệnh Cloudloom" \
    "Cloudloom đang chạy. Hãy đóng chương trình rồi thử lại." \
    "Cloudloom cần Windows 10 phiên bản 1903 trở lên." \
    "Cloudloom sẽ được gỡ bỏ. Các tệp, lịch sử chạy và thiết lập của bạn vẫn được giữ lại."
!insertmacro Language SimpChinese "Cloudloom 场景" "Cloudloom 实验" "Cloudloom 命令提示符" \
    "Cloudloom 正在运行。请先关闭它，然后重试。" \
    "Cloudloom 需要 Windows 10 1903 或更高版本。" \
    "将卸载 Cloudloom。您的文件、运行历史和设置都会保留。"
!insertmacro Language Farsi "سناریوی Cloudloom" "آزمایش Cloudloom" "خط فرمان Cloudloom" \
    "Cloudloom در حال اجراست. آن را ببندید و دوباره تلاش کنید." \
    "Cloudloom به ویندوز ۱۰ نسخهٔ ۱۹۰۳ یا جدیدتر نیاز دارد." \
    "Cloudloom حذف می‌شود. پرونده‌ها، تاریخچهٔ اجراها و تنظیمات شما نگه داشته می‌شوند."

# A library that is in use cannot be opened for writing.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AddFileType ending type description
    WriteRegStr HKCU "${CLASSES}\${ending}" "" ${type}
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "$INSTDIR\cloudloom.exe,0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"$INSTDIR\cloudloom.exe" "%1"'
!macroend

!macro RemoveFileType ending type
    ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
    ${If} $0 == ${type}
        DeleteRegValue HKCU "${CLASSES}\${ending}" ""
        DeleteRegKey /ifempty HKCU "${CLASSES}\${ending}"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${type}"
!macroend

Function .onInit
    # The first with UTF-8 as a program's code page.
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_ICONSTOP "$(old)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RequireClosed
    ${If} ${FileExists} "${UNINSTALLER}"
        ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "${UNINSTALLER}"

    # The shortcuts start there.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Cloudloom.lnk" "$INSTDIR\cloudloom.exe"
    CreateShortcut "$SMPROGRAMS\$(prompt).lnk" "$INSTDIR\cloudloom-prompt.cmd" "" "$INSTDIR\cloudloom.exe"
    !insertmacro AddFileType .cloudloom Cloudloom.Scenario "$(scenario)"
    !insertmacro AddFileType .experiment Cloudloom.Experiment "$(experiment)"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${ENTRY}" DisplayName Cloudloom
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\cloudloom.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
    # Its name is in today's language.
    WriteRegStr HKCU "${ENTRY}" PromptShortcut "$SMPROGRAMS\$(prompt).lnk"
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RequireClosed
    !include "${REMOVALS}"
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"

    # The shortcuts and the file types belong to the copy that was installed last.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        ReadRegStr $0 HKCU "${ENTRY}" PromptShortcut
        Delete "$0"
        Delete "$SMPROGRAMS\Cloudloom.lnk"
        !insertmacro RemoveFileType .cloudloom Cloudloom.Scenario
        !insertmacro RemoveFileType .experiment Cloudloom.Experiment
        DeleteRegKey HKCU "${ENTRY}"
        ${RefreshShellIcons}
    ${EndIf}
SectionEnd
