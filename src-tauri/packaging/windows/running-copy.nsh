; Stops a running Postbell, so that its files can be replaced or deleted.

!define PROCESS_QUERY_LIMITED_INFORMATION 0x1000
!define STOP_TRIES 60
!define STOP_PAUSE_MS 250

Var CopyFolder
Var TrayWasRunning

; Windows lets nobody write to a program that runs.
!macro NoteIfInUse file variable
  ${If} ${FileExists} "$CopyFolder\${file}"
    ClearErrors
    FileOpen $0 "$CopyFolder\${file}" a
    ${If} ${Errors}
      StrCpy ${variable} yes
    ${Else}
      FileClose $0
    ${EndIf}
  ${EndIf}
!macroend

!macro StartTrayAgain folder
  ${If} $TrayWasRunning == yes
    Exec '"${folder}\postbell.exe" --hidden'
  ${EndIf}
!macroend

; NSIS wants the uninstaller's functions to be its own, with names that start with "un.".
!macro RunningCopyFunctions un
  ; As a click on the close button does, this lets the page finish what it has begun.
  Function ${un}CloseWindows
    StrCpy $0 0
    ${Do}
      System::Call 'user32::FindWindowEx(p 0, p r0, p 0, p 0) p .r0'
      ${If} $0 P= 0
        ${Break}
      ${EndIf}
      System::Call 'user32::IsWindowVisible(p r0) i .r1'
      ${If} $1 <> 0
        System::Call 'user32::GetWindowThreadProcessId(p r0, *i .r1)'
        System::Call 'kernel32::OpenProcess(i ${PROCESS_QUERY_LIMITED_INFORMATION}, i 0, i r1) p .r1'
        System::Call 'kernel32::QueryFullProcessImageName(p r1, i 0, t .r2, *i ${NSIS_MAX_STRLEN})'
        System::Call 'kernel32::CloseHandle(p r1)'
        ${If} $2 == "$CopyFolder\postbell.exe"
          System::Call 'user32::PostMessage(p r0, i ${WM_CLOSE}, p 0, p 0)'
        ${EndIf}
      ${EndIf}
    ${Loop}
  FunctionEnd

  ; Returns once nothing runs from $CopyFolder. Otherwise it starts the tray again and fails, with no file changed.
  Function ${un}StopCopy
    !insertmacro NoteIfInUse postbell.exe $TrayWasRunning
    ${Do}
      ${For} $3 0 ${STOP_TRIES}
        StrCpy $4 no
        !insertmacro NoteIfInUse postbell.exe $4
        !insertmacro NoteIfInUse postbellctl.exe $4
        ${If} $4 == no
          Return
        ${EndIf}
        Call ${un}CloseWindows
        ; It asks again from time to time, since a tray that was only starting did not hear it.
        IntOp $4 $3 % 20
        ${If} $4 = 0
          nsExec::Exec /TIMEOUT=30000 '"$CopyFolder\postbellctl.exe" quit'
          Pop $4
        ${EndIf}
        Sleep ${STOP_PAUSE_MS}
      ${Next}
    ${LoopWhile} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONSTOP "$(InUse)" /SD IDCANCEL IDRETRY`
    !insertmacro StartTrayAgain $CopyFolder
    SetErrorLevel ${EXIT_IN_USE}
    Abort
  FunctionEnd
!macroend

!insertmacro RunningCopyFunctions ""
!insertmacro RunningCopyFunctions un.
