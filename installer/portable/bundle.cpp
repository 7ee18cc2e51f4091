// Loaded ahead of the program in the portable package, to point its libraries at the package's own files.
//
// Most libraries are told through environment variables. Setting those would mislead every program that Cloudloom
// starts, so this answers getenv in place of the C library, and the environment stays as the user gave it.

#include "environment.h"

#include <QCoreApplication>
#include <QFile>

#include <dlfcn.h>
#include <unistd.h>

#include <clocale>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace {

constexpr const char* kUtf8Locale = "C.UTF-8";

char* usersVariable(std::string_view name)
{
    for (char** entry = environ; entry && *entry; ++entry) {
        if (std::string_view(*entry).starts_with(name) && (*entry)[name.size()] == '=')
            return *entry + name.size() + 1;
    }
    return nullptr;
}

std::string inPackage(const char* path)
{
    Dl_info library{};
    dladdr(kUtf8Locale, &library);
    return std::filesystem::path(library.dli_fname).parent_path().parent_path() / path;
}

/// One without a value counts as unset.
using Variables = std::map<std::string_view, std::optional<std::string>>;

Variables packagesVariables()
{
    Variables variables{{"CLOUDLOOM_PROGRAM", inPackage("bin/cloudloom")},
                        {"FONTCONFIG_PATH", inPackage("share/fontconfig")},
                        {"FONTCONFIG_FILE", inPackage("share/fontconfig/fonts.conf")},
                        {"XLOCALEDIR", inPackage("share/X11/locale")}};
    // These name another Qt's plugins, or Wayland, where the window runs through XWayland.
    for (const char* name : {"QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_PLATFORMTHEME",
                             "QT_STYLE_OVERRIDE", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"})
        variables[name] = std::nullopt;
    // A bare root has no /tmp.
    if (!usersVariable("TMPDIR") && access("/tmp", W_OK) != 0)
        variables["TMPDIR"] = ".";
    return variables;
}

template <class Function>
Function* ofTheCLibrary(const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

/// The system's locales may be missing, or in a form that the package's C library cannot read.
void loadLocale()
{
    cloudloom::renameVariable("LOCPATH", "CLOUDLOOM_LOCPATH");
    setenv("LOCPATH", inPackage("lib/locale").c_str(), 1);
    ofTheCLibrary<char*(int, const char*)>("setlocale")(LC_CTYPE, kUtf8Locale);
    unsetenv("LOCPATH");
    cloudloom::renameVariable("CLOUDLOOM_LOCPATH", "LOCPATH");
}

[[gnu::constructor]] void enterPackage()
{
    for (const cloudloom::LoaderVariable& variable : cloudloom::kLoaderVariables)
        cloudloom::renameVariable(variable.hiddenName, variable.name);
    loadLocale();
    QCoreApplication::setLibraryPaths({QFile::decodeName(inPackage("lib/plugins").c_str())});
}

/// Never destroyed, since libraries still ask while the program exits.
Variables& keptVariables()
{
    static Variables& variables = *new Variables(packagesVariables());
    return variables;
}

} // namespace

extern "C" {

char* getenv(const char* name) noexcept
{
    Variables& variables = keptVariables();
    if (const auto found = variables.find(name); found != variables.end())
        return found->second ? found->second->data() : nullptr;
    char* value = usersVariable(name);
    const bool wantsWayland =
        value && name == std::string_view("QT_QPA_PLATFORM") && std::string_view(value).starts_with("wayland");
    return wantsWayland ? nullptr : value;
}

char* secure_getenv(const char* name) noexcept
{
    return getenv(name);
}

/// Keeps the locale that was loaded. Qt takes the user's language from the environment, not from here.
char* setlocale(int category, const char*) noexcept
{
    static auto* const original = ofTheCLibrary<char*(int, const char*)>("setlocale");
    return original(category, nullptr);
}

locale_t newlocale(int categories, const char* name, locale_t base) noexcept
{
    static auto* const original = ofTheCLibrary<locale_t(int, const char*, locale_t)>("newlocale");
    if (!base && name == std::string_view(kUtf8Locale))
        return duplocale(LC_GLOBAL_LOCALE);
    return original(categories, name, base);
}
}
