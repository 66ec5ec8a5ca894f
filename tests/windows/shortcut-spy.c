// Wine accepts the properties of a shortcut and does not save them. Registered as the server of shortcuts, this hands
// out Wine's own, and appends each property that is set to C:\shortcut-properties.txt: its key, type and value.
#define COBJMACROS
#include <stdio.h>
#include <shlobj.h>

static HRESULT WINAPI record(IPropertyStore *store, const PROPERTYKEY *key, const PROPVARIANT *value) {
    WCHAR set[40], id[40] = L"";
    StringFromGUID2(&key->fmtid, set, ARRAYSIZE(set));
    if (value->vt == VT_CLSID) StringFromGUID2(value->puuid, id, ARRAYSIZE(id));
    FILE *file = fopen("C:\\shortcut-properties.txt", "ab");
    fprintf(file, "%ls,%lu %u %ls\n", set, key->pid, value->vt, value->vt == VT_LPWSTR ? value->pwszVal : id);
    fclose(file);
    return S_OK;
}

HRESULT WINAPI DllGetClassObject(REFCLSID class, REFIID wanted, void **result) {
    LPFNGETCLASSOBJECT real = (LPFNGETCLASSOBJECT)GetProcAddress(LoadLibraryA("shell32"), "DllGetClassObject");
    IClassFactory *factory;
    IPropertyStore *store;
    DWORD protection;
    real(class, &IID_IClassFactory, (void **)&factory);
    IClassFactory_CreateInstance(factory, NULL, &IID_IPropertyStore, (void **)&store);
    // All shortcuts share this table of methods.
    VirtualProtect(store->lpVtbl, sizeof *store->lpVtbl, PAGE_READWRITE, &protection);
    store->lpVtbl->SetValue = record;
    IPropertyStore_Release(store);
    IClassFactory_Release(factory);
    return real(class, wanted, result);
}
