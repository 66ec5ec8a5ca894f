; Installs Postbell for one user, with no administrator.
;   makensis -DVERSION=1.2.3 -DPROGRAMS=FOLDER -DOUTPUT=FILE installer.nsi
; Both paths are absolute. The folder has the two programs, and WebView2Loader.dll if the GNU toolchain built them.
; -DSIGN=COMMAND gives a command that signs the file which is named after it.

; NSIS's own download for Windows can only make 32-bit installers. One of those does the same.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma

!define APP_ID "org.postbell.Postbell"
!define ICONS "..\..\..\icons"
!define PUBLISHER "The Postbell maintainers"

!define APP_ID_KEY "Software\Classes\AppUserModelId\${APP_ID}"
!define SCHEME_KEY "Software\Classes\postbell"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Postbell"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
!define RUN_APPROVED_KEY "Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"
!define WEBVIEW2_KEY "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"

; A silent run shows no message, so each cause has an exit status. NSIS gives 2 for its own failures too.
!define EXIT_OTHER 2
!define EXIT_DATA_DIRECTORY 3
!define EXIT_IN_USE 4
!define EXIT_OLD_WINDOWS 5

!macro Fail status message
  MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
  SetErrorLevel ${status}
  Abort
!macroend

Name "Postbell"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Postbell"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
BrandingText "Postbell ${VERSION}"

; This field takes four numbers, so it cannot hold the "-rc.1" of a version.
!searchparse "${VERSION}-" "" NUMBERS "-"
VIProductVersion "${NUMBERS}.0"
VIAddVersionKey /LANG=0 ProductName "Postbell"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Postbell Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}"

!ifdef SIGN
  !system '${SIGN} "${PROGRAMS}/postbell.exe"' = 0
  !system '${SIGN} "${PROGRAMS}/postbellctl.exe"' = 0
  !uninstfinalize '${SIGN} "%1"' = 0
  !finalize '${SIGN} "%1"' = 0
!endif

!include FileFunc.nsh
!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define MUI_ICON "${ICONS}\icon.ico"
!define MUI_UNICON "${ICONS}\icon.ico"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\postbell.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include data-directory.nsh
!include running-copy.nsh
!include shortcut.nsh
!include /CHARSET=UTF8 languages.nsh

; File by file, because the user may have chosen a folder that holds other things.
!macro DeletePrograms folder
  Delete "${folder}\postbell.exe"
  Delete "${folder}\postbellctl.exe"
  Delete "${folder}\WebView2Loader.dll"
  Delete "${folder}\postbell.png"
  Delete "${folder}\uninstall.exe"
  RMDir "${folder}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    !insertmacro Fail ${EXIT_OLD_WINDOWS} "$(OldWindows)"
  ${EndIf}
  SetRegView 64
  !insertmacro MakeCanonical $INSTDIR
  !insertmacro RefuseInside "$LOCALAPPDATA\postbell"
  ReadEnvStr $0 POSTBELL_HOME
  ${If} $0 != ""
    !insertmacro RefuseInside $0
  ${EndIf}
FunctionEnd

Function un.onInit
  SetRegView 64
FunctionEnd

; An earlier copy in another folder would be left with no entry to remove it by.
Function RemoveCopyElsewhere
  ReadRegStr $R0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $R0 != ""
  ${AndIf} $R0 != $INSTDIR
    StrCpy $CopyFolder $R0
    Call StopCopy
    !insertmacro DeletePrograms $R0
  ${EndIf}
FunctionEnd

Function Register
  WriteRegStr HKCU "${APP_ID_KEY}" DisplayName "Postbell"
  WriteRegStr HKCU "${APP_ID_KEY}" IconUri "$INSTDIR\postbell.png"

  ; A toast's buttons are links of this scheme, so that they also work from the Action Center.
  WriteRegStr HKCU "${SCHEME_KEY}" "" "URL:Postbell"
  WriteRegStr HKCU "${SCHEME_KEY}" "URL Protocol" ""
  WriteRegStr HKCU "${SCHEME_KEY}\shell\open\command" "" '"$INSTDIR\postbell.exe" --activate "%1"'

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Postbell"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\postbell.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0

  ; Starting at log-in is the user's choice. If it is on, it has to follow the program to its folder.
  ReadRegStr $0 HKCU "${RUN_KEY}" Postbell
  ${If} $0 != ""
    WriteRegStr HKCU "${RUN_KEY}" Postbell '"$INSTDIR\postbell.exe" --hidden'
  ${EndIf}
FunctionEnd

; Only the window needs WebView2, so Postbell is installed without it too.
Function OfferWebView2
  ReadRegStr $0 HKLM "Software\WOW6432Node\${WEBVIEW2_KEY}" pv
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    ReadRegStr $0 HKCU "Software\${WEBVIEW2_KEY}" pv
  ${EndIf}
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONEXCLAMATION "$(NoWebView2)" /SD IDNO IDYES`
      ExecShell open "https://developer.microsoft.com/microsoft-edge/webview2/"
    ${EndIf}
  ${EndIf}
FunctionEnd

Section
  StrCpy $CopyFolder $INSTDIR
  Call StopCopy
  Call RemoveCopyElsewhere

  SetOutPath $INSTDIR
  File "${PROGRAMS}\postbell.exe"
  File "${PROGRAMS}\postbellctl.exe"
  !if /FileExists "${PROGRAMS}/WebView2Loader.dll"
    File "${PROGRAMS}\WebView2Loader.dll"
  !else
    Delete "$INSTDIR\WebView2Loader.dll"
  !endif
  File /oname=postbell.png "${ICONS}\128x128.png"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  Call WriteShortcut
  Call Register
  !insertmacro StartTrayAgain $INSTDIR
  ${IfNot} ${FileExists} "${SHORTCUT}"
    !insertmacro Fail ${EXIT_OTHER} "$(^ErrorCreatingShortcut)${SHORTCUT}"
  ${EndIf}
  Call OfferWebView2
SectionEnd

; The data directory and the entries in the Credential Manager stay.
Section Uninstall
  StrCpy $CopyFolder $INSTDIR
  Call un.StopCopy

  DeleteRegValue HKCU "${RUN_KEY}" Postbell
  DeleteRegValue HKCU "${RUN_APPROVED_KEY}" Postbell
  DeleteRegKey HKCU "${APP_ID_KEY}"
  DeleteRegKey HKCU "${SCHEME_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${UnpinShortcut} "${SHORTCUT}"
  Delete "${SHORTCUT}"
  !insertmacro DeletePrograms $INSTDIR
SectionEnd
