; Installs for the current user only. The build defines VERSION, TREE, ICON and OUTPUT.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\tictacdice.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\tictacdice"
; Windows puts this folder on every user's PATH.
!define COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\tictacdice.cmd"
!define ASSOCIATIONS_CHANGED 0x08000000

Name "tictacdice"
BrandingText "tictacdice ${VERSION}"
OutFile "${OUTPUT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; The folder is fixed, so it holds nothing but our files and can be emptied whole. A player's
; matches are elsewhere, in $LOCALAPPDATA\tictacdice.
!macro UseOurFolder
  StrCpy $INSTDIR "$LOCALAPPDATA\Programs\tictacdice"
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
  RMDir /r "$INSTDIR"
!macroend

!macro AddFileType EXTENSION KIND NAME
  WriteRegStr HKCU "Software\Classes\${EXTENSION}" "" "${KIND}"
  WriteRegStr HKCU "Software\Classes\${KIND}" "" "${NAME}"
  WriteRegStr HKCU "Software\Classes\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro RemoveFileType EXTENSION KIND
  DeleteRegKey HKCU "Software\Classes\${EXTENSION}"
  DeleteRegKey HKCU "Software\Classes\${KIND}"
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)'
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "tictacdice needs 64-bit Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
  !insertmacro UseOurFolder
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\tictacdice.lnk" "${PROGRAM}"

  FileOpen $0 "${COMMAND}" w
  FileWrite $0 '@"%LOCALAPPDATA%\Programs\tictacdice\tictacdice.com" %*$\r$\n'
  FileClose $0

  !insertmacro AddFileType .ttdice tictacdice.record "tictacdice match record"
  !insertmacro AddFileType .ttbackup tictacdice.backup "tictacdice backup"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "tictacdice"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro UseOurFolder
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\tictacdice.lnk"
  Delete "${COMMAND}"
  !insertmacro RemoveFileType .ttdice tictacdice.record
  !insertmacro RemoveFileType .ttbackup tictacdice.backup
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorer
SectionEnd
