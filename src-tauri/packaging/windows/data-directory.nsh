; Keeps the programs out of the data directory, which /D= could name.

; Gives a path in one spelling: absolute, with no short names, no ".." and no backslash at its end.
!macro MakeCanonical variable
  Push ${variable}
  Call Canonical
  Pop ${variable}
!macroend

Function Canonical
  Pop $R0
  System::Call 'kernel32::GetFullPathName(t R0, i ${NSIS_MAX_STRLEN}, t .R0, p 0)'
  StrCpy $R1 $R0 "" -1
  ${If} $R1 == "\"
    StrCpy $R0 $R0 -1
  ${EndIf}
  ; This fails for a path that does not exist yet.
  System::Call 'kernel32::GetLongPathName(t R0, t .R1, i ${NSIS_MAX_STRLEN}) i .R2'
  ${If} $R2 > 0
    StrCpy $R0 $R1
  ${EndIf}
  Push $R0
FunctionEnd

!macro RefuseInside folder
  StrCpy $0 "${folder}"
  Call RefuseInside
!macroend

; Fails if $INSTDIR is the folder $0 or lies in it. Strings are compared without regard to case, as paths are.
Function RefuseInside
  !insertmacro MakeCanonical $0
  StrCpy $1 $INSTDIR
  ${Do}
    !insertmacro MakeCanonical $1
    ${If} $1 == $0
      !insertmacro Fail ${EXIT_DATA_DIRECTORY} "$(IsDataDirectory)"
    ${EndIf}
    ${GetParent} $1 $1
    StrLen $2 $1
  ${LoopUntil} $2 <= 2 ; A bare "C:" would stand for the current folder.
FunctionEnd
