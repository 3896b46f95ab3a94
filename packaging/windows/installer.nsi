; Installs for the current user, or with /allusers for everyone. The build defines VERSION, TREE, ICON and OUTPUT.
Unicode true
ManifestDPIAware true
; Only an installation for all users asks for an administrator, by starting again.
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include nsDialogs.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\tictacdice.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\tictacdice"
!define FOLDER_FOR_ALL "$PROGRAMFILES64\tictacdice"
; Windows puts this folder on its user's PATH.
!define COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\tictacdice.cmd"
!define ASSOCIATIONS_CHANGED 0x08000000
; Exit statuses, as Windows numbers its errors.
!define ELEVATION_REQUIRED 740
!define OLD_WINDOWS 1150
; Qt needs Windows 10, version 1809. On Arm, only Windows 11 runs x64 programs.
!define OLDEST_BUILD 17763
!define OLDEST_BUILD_ON_ARM 22000

Var AllUsers
Var AllUsersButton

Name "tictacdice"
BrandingText "tictacdice ${VERSION}"
OutFile "${OUTPUT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
Page custom AskForWhom TakeForWhom
!insertmacro MUI_PAGE_INSTFILES
!define MUI_PAGE_CUSTOMFUNCTION_SHOW NeverRunAsAdministrator
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A player's matches are elsewhere, in $LOCALAPPDATA\tictacdice.
!macro UseOurFolder
  SetRegView 64
  ${If} $AllUsers == 1
    SetShellVarContext all
    StrCpy $INSTDIR "${FOLDER_FOR_ALL}"
  ${Else}
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\tictacdice"
  ${EndIf}
!macroend

; Goes on only with an administrator's rights. A silent run must not stop at a question, so it fails instead.
!macro BecomeAdministrator FILE
  UserInfo::GetAccountType
  Pop $0
  ${If} $0 != Admin
    SetErrorLevel ${ELEVATION_REQUIRED}
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /elevated $0
    ${If} ${Errors}
    ${AndIfNot} ${Silent}
      ClearErrors
      ExecShell runas "${FILE}" "/allusers /elevated"
      ${IfNot} ${Errors}
        SetErrorLevel 0
        Quit
      ${EndIf}
    ${EndIf}
    MessageBox MB_ICONSTOP "Only an administrator can do this for all users." /SD IDOK
    Abort
  ${EndIf}
!macroend

; Windows lets nobody write to a library that a running program has loaded.
!macro RemoveProgram
  ${While} ${FileExists} "$INSTDIR\python3.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\python3.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Close tictacdice first. Your match is saved." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${EndWhile}
  ; Only our own files, since a file named "portable" would keep a player's data here too.
  RMDir /r "$INSTDIR\Lib"
  RMDir /r "$INSTDIR\DLLs"
  Delete "$INSTDIR\*.dll"
  Delete "$INSTDIR\*._pth"
  Delete "$INSTDIR\tictacdice.com"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
!macroend

!macro AddFileType EXTENSION KIND NAME
  WriteRegStr SHCTX "Software\Classes\${EXTENSION}" "" "${KIND}"
  WriteRegStr SHCTX "Software\Classes\${KIND}" "" "${NAME}"
  WriteRegStr SHCTX "Software\Classes\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr SHCTX "Software\Classes\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro RemoveFileType EXTENSION KIND
  DeleteRegKey SHCTX "Software\Classes\${EXTENSION}"
  DeleteRegKey SHCTX "Software\Classes\${KIND}"
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)'
!macroend

Function .onInit
  StrCpy $0 ${OLDEST_BUILD}
  ${If} ${IsNativeARM64}
    StrCpy $0 ${OLDEST_BUILD_ON_ARM}
  ${EndIf}
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} $0
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "tictacdice needs 64-bit Windows 10, version 1809 or later. On Arm it needs Windows 11." /SD IDOK
    SetErrorLevel ${OLD_WINDOWS}
    Abort
  ${EndIf}
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /allusers $0
  ${IfNot} ${Errors}
    StrCpy $AllUsers 1
    !insertmacro BecomeAdministrator "$EXEPATH"
  ${EndIf}
FunctionEnd

Function AskForWhom
  !insertmacro MUI_HEADER_TEXT "Install tictacdice ${VERSION}" "Who will play on this computer?"
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateRadioButton} 0 10u 100% 12u "Only &me"
  Pop $0
  ${NSD_CreateRadioButton} 0 30u 100% 12u "&All users (needs an administrator)"
  Pop $AllUsersButton
  ${If} $AllUsers == 1
    ; This run may be an administrator's, and "me" someone else.
    EnableWindow $0 0
    StrCpy $0 $AllUsersButton
  ${EndIf}
  ${NSD_Check} $0
  ${NSD_CreateLabel} 0 60u 100% 24u "Either way, each Windows user has players and matches of their own."
  Pop $0
  nsDialogs::Show
FunctionEnd

Function TakeForWhom
  ${NSD_GetState} $AllUsersButton $0
  ${If} $0 == ${BST_CHECKED}
    !insertmacro BecomeAdministrator "$EXEPATH"
    StrCpy $AllUsers 1
  ${EndIf}
FunctionEnd

Function NeverRunAsAdministrator
  ${If} $AllUsers == 1
    ${NSD_Uncheck} $mui.FinishPage.Run
    ShowWindow $mui.FinishPage.Run ${SW_HIDE}
  ${EndIf}
FunctionEnd

; An uninstaller removes the copy that it came with, whatever its arguments.
Function un.onInit
  ${If} $INSTDIR == "${FOLDER_FOR_ALL}"
    StrCpy $AllUsers 1
    !insertmacro BecomeAdministrator "$INSTDIR\uninstall.exe"
  ${EndIf}
FunctionEnd

Section
  ; A question that was refused, and then answered otherwise, has left its status.
  SetErrorLevel -1
  !insertmacro UseOurFolder
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\tictacdice.lnk" "${PROGRAM}"

  ${If} $AllUsers != 1
    FileOpen $0 "${COMMAND}" w
    FileWrite $0 '@"%LOCALAPPDATA%\Programs\tictacdice\tictacdice.com" %*$\r$\n'
    FileClose $0
  ${EndIf}

  !insertmacro AddFileType .ttdice tictacdice.record "tictacdice match record"
  !insertmacro AddFileType .ttbackup tictacdice.backup "tictacdice backup"

  WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayName "tictacdice"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoRepair 1
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro UseOurFolder
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\tictacdice.lnk"
  ${If} $AllUsers != 1
    Delete "${COMMAND}"
  ${EndIf}
  !insertmacro RemoveFileType .ttdice tictacdice.record
  !insertmacro RemoveFileType .ttbackup tictacdice.backup
  DeleteRegKey SHCTX "${UNINSTALL_KEY}"
  !insertmacro TellExplorer
SectionEnd
