// Prints each entry of the Credential Manager: its name, how it persists and its secret, between tabs.
#include <stdio.h>
#include <windows.h>
#include <wincred.h>

int main(void) {
    DWORD count;
    CREDENTIALW **entries;
    if (!CredEnumerateW(NULL, 0, &count, &entries)) return GetLastError() != ERROR_NOT_FOUND;
    for (DWORD index = 0; index < count; index++) {
        CREDENTIALW *entry = entries[index];
        printf("%ls\t%lu\t%.*s\n", entry->TargetName, entry->Persist, (int)entry->CredentialBlobSize,
               (char *)entry->CredentialBlob);
    }
    return 0;
}
