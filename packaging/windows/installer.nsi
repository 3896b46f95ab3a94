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
!define RECORD_KEY "Software\Classes\tictacdice.record"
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

  WriteRegStr HKCU "Software\Classes\.ttdice" "" "tictacdice.record"
  WriteRegStr HKCU "${RECORD_KEY}" "" "tictacdice match record"
  WriteRegStr HKCU "${RECORD_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${RECORD_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'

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
  DeleteRegKey HKCU "Software\Classes\.ttdice"
  DeleteRegKey HKCU "${RECORD_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorer
SectionEnd
