; The Start menu entry, from which Windows learns whose toasts these are.

!include Win\COM.nsh
!include Win\Propkey.nsh

!define SHORTCUT "$SMPROGRAMS\Postbell.lnk"
; The Action Center keeps the toasts of an unpackaged program only if its shortcut names an activator. Microsoft
; documents a "stub": any fixed id with no COM server behind it. Toasts can then act through links only.
!define STUB_ACTIVATOR "{5CED1D05-4594-4E57-9DE7-386800475409}"

; Sets a property of the store $1 to the value that $2 points to, and frees that.
!macro SetProperty key type
  System::Call '*${SYSSTRUCT_PROPERTYKEY}(${key}) p .r3'
  System::Call '*${SYSSTRUCT_PROPVARIANT}(${type}, , $2) p .r4'
  ${IPropertyStore::SetValue} $1 '(r3, r4)'
  System::Free $2
  System::Free $3
  System::Free $4
!macroend

Function WriteShortcut
  CreateDirectory $SMPROGRAMS
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IShellLink} r0 ""
  ${If} $0 P= 0
    Return
  ${EndIf}
  StrCpy $1 "$INSTDIR\postbell.exe"
  ${IShellLink::SetPath} $0 '(r1)'

  ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
  ${If} $1 P<> 0
    System::Call '*(&w128 "${APP_ID}") p .r2'
    !insertmacro SetProperty '${PKEY_AppUserModel_ID}' ${VT_LPWSTR}
    System::Call '*(&g16 "${STUB_ACTIVATOR}") p .r2'
    !insertmacro SetProperty '${PKEY_AppUserModel_ToastActivatorCLSID}' ${VT_CLSID}
    ${IPropertyStore::Commit} $1 ""
    ${IUnknown::Release} $1 ""
  ${EndIf}

  ${IUnknown::QueryInterface} $0 '("${IID_IPersistFile}", .r1)'
  ${If} $1 P<> 0
    StrCpy $2 "${SHORTCUT}"
    ${IPersistFile::Save} $1 '(r2, 1)'
    ${IUnknown::Release} $1 ""
  ${EndIf}
  ${IUnknown::Release} $0 ""
FunctionEnd
