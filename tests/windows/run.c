// Runs the command line in COMMAND_LINE letter for letter, as Windows runs one from the registry, and exits as it does.
// Wine's own start and cmd would quote it anew.
#include <stdlib.h>
#include <windows.h>

int main(void) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    DWORD status;
    if (!CreateProcessW(NULL, _wgetenv(L"COMMAND_LINE"), NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process)) return 127;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return status;
}
