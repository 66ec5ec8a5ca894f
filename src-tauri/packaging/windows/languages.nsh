; The installer follows the language of Windows, and falls back on the first one here. NSIS brings the words of its
; own pages. The strings below are model-translated from the English.

!insertmacro MUI_LANGUAGE English
LangString Welcome ${LANG_ENGLISH} "Postbell tells you of new mail. It will be installed for you alone, in:$\n$\n$INSTDIR$\n$\nIf it is running, it will be closed and started again."
LangString DataIsKept ${LANG_ENGLISH} "Postbell will be removed from this folder. Your accounts, settings and saved passwords are kept."
LangString InUse ${LANG_ENGLISH} "Postbell's files in $CopyFolder are in use, or cannot be changed. Close postbell.exe and postbellctl.exe, then try again."
LangString IsDataDirectory ${LANG_ENGLISH} "$INSTDIR is part of Postbell's data directory. Choose another folder with /D=."
LangString NoWebView2 ${LANG_ENGLISH} "Postbell's window needs the Microsoft Edge WebView2 Runtime, which is not installed. Open Microsoft's download page?"
LangString OldWindows ${LANG_ENGLISH} "Postbell needs 64-bit Windows 10 or later."

!insertmacro MUI_LANGUAGE German
LangString Welcome ${LANG_GERMAN} "Postbell meldet Ihnen neue E-Mails. Es wird nur für Sie installiert, in:$\n$\n$INSTDIR$\n$\nFalls es läuft, wird es beendet und neu gestartet."
LangString DataIsKept ${LANG_GERMAN} "Postbell wird aus diesem Ordner entfernt. Ihre Konten, Einstellungen und gespeicherten Passwörter bleiben erhalten."
LangString InUse ${LANG_GERMAN} "Die Dateien von Postbell in $CopyFolder werden verwendet oder lassen sich nicht ändern. Beenden Sie postbell.exe und postbellctl.exe und versuchen Sie es erneut."
LangString IsDataDirectory ${LANG_GERMAN} "$INSTDIR gehört zum Datenverzeichnis von Postbell. Wählen Sie mit /D= einen anderen Ordner."
LangString NoWebView2 ${LANG_GERMAN} "Das Fenster von Postbell benötigt die Microsoft Edge WebView2 Runtime, die nicht installiert ist. Downloadseite von Microsoft öffnen?"
LangString OldWindows ${LANG_GERMAN} "Postbell benötigt Windows 10 oder neuer (64 Bit)."

!insertmacro MUI_LANGUAGE French
LangString Welcome ${LANG_FRENCH} "Postbell vous signale les nouveaux messages. Il sera installé pour vous uniquement, dans :$\n$\n$INSTDIR$\n$\nS’il est en cours d’exécution, il sera fermé puis relancé."
LangString DataIsKept ${LANG_FRENCH} "Postbell sera supprimé de ce dossier. Vos comptes, réglages et mots de passe enregistrés sont conservés."
LangString InUse ${LANG_FRENCH} "Les fichiers de Postbell dans $CopyFolder sont utilisés ou ne peuvent pas être modifiés. Fermez postbell.exe et postbellctl.exe, puis réessayez."
LangString IsDataDirectory ${LANG_FRENCH} "$INSTDIR fait partie du dossier de données de Postbell. Choisissez un autre dossier avec /D=."
LangString NoWebView2 ${LANG_FRENCH} "La fenêtre de Postbell nécessite Microsoft Edge WebView2 Runtime, qui n’est pas installé. Ouvrir la page de téléchargement de Microsoft ?"
LangString OldWindows ${LANG_FRENCH} "Postbell nécessite Windows 10 ou une version ultérieure, en 64 bits."

!insertmacro MUI_LANGUAGE Spanish
LangString Welcome ${LANG_SPANISH} "Postbell le avisa del correo nuevo. Se instalará solo para usted, en:$\n$\n$INSTDIR$\n$\nSi está en ejecución, se cerrará y se volverá a iniciar."
LangString DataIsKept ${LANG_SPANISH} "Postbell se quitará de esta carpeta. Sus cuentas, ajustes y contraseñas guardadas se conservan."
LangString InUse ${LANG_SPANISH} "Los archivos de Postbell en $CopyFolder están en uso o no se pueden modificar. Cierre postbell.exe y postbellctl.exe y vuelva a intentarlo."
LangString IsDataDirectory ${LANG_SPANISH} "$INSTDIR forma parte del directorio de datos de Postbell. Elija otra carpeta con /D=."
LangString NoWebView2 ${LANG_SPANISH} "La ventana de Postbell necesita Microsoft Edge WebView2 Runtime, que no está instalado. ¿Abrir la página de descarga de Microsoft?"
LangString OldWindows ${LANG_SPANISH} "Postbell necesita Windows 10 o posterior, de 64 bits."

!insertmacro MUI_LANGUAGE PortugueseBR
LangString Welcome ${LANG_PORTUGUESEBR} "O Postbell avisa sobre novos e-mails. Ele será instalado apenas para você, em:$\n$\n$INSTDIR$\n$\nSe estiver em execução, será fechado e iniciado novamente."
LangString DataIsKept ${LANG_PORTUGUESEBR} "O Postbell será removido desta pasta. Suas contas, configurações e senhas salvas serão mantidas."
LangString InUse ${LANG_PORTUGUESEBR} "Os arquivos do Postbell em $CopyFolder estão em uso ou não podem ser alterados. Feche postbell.exe e postbellctl.exe e tente novamente."
LangString IsDataDirectory ${LANG_PORTUGUESEBR} "$INSTDIR faz parte do diretório de dados do Postbell. Escolha outra pasta com /D=."
LangString NoWebView2 ${LANG_PORTUGUESEBR} "A janela do Postbell precisa do Microsoft Edge WebView2 Runtime, que não está instalado. Abrir a página de download da Microsoft?"
LangString OldWindows ${LANG_PORTUGUESEBR} "O Postbell precisa do Windows 10 ou posterior, de 64 bits."

!insertmacro MUI_LANGUAGE Russian
LangString Welcome ${LANG_RUSSIAN} "Postbell сообщает о новых письмах. Программа будет установлена только для вас в папку:$\n$\n$INSTDIR$\n$\nЕсли она работает, то будет закрыта и запущена снова."
LangString DataIsKept ${LANG_RUSSIAN} "Postbell будет удалён из этой папки. Учётные записи, настройки и сохранённые пароли останутся."
LangString InUse ${LANG_RUSSIAN} "Файлы Postbell в $CopyFolder используются или недоступны для изменения. Закройте postbell.exe и postbellctl.exe и повторите попытку."
LangString IsDataDirectory ${LANG_RUSSIAN} "$INSTDIR относится к каталогу данных Postbell. Укажите другую папку с помощью /D=."
LangString NoWebView2 ${LANG_RUSSIAN} "Для окна Postbell нужна среда Microsoft Edge WebView2 Runtime, но она не установлена. Открыть страницу загрузки Microsoft?"
LangString OldWindows ${LANG_RUSSIAN} "Для Postbell нужна 64-разрядная Windows 10 или новее."

!insertmacro MUI_LANGUAGE Japanese
LangString Welcome ${LANG_JAPANESE} "Postbell は新着メールをお知らせします。現在のユーザー専用として、次の場所にインストールします。$\n$\n$INSTDIR$\n$\n実行中の場合は、終了してから再び起動します。"
LangString DataIsKept ${LANG_JAPANESE} "このフォルダーから Postbell を削除します。アカウント、設定、保存したパスワードは残ります。"
LangString InUse ${LANG_JAPANESE} "$CopyFolder にある Postbell のファイルは使用中か、変更できません。postbell.exe と postbellctl.exe を終了してから、もう一度お試しください。"
LangString IsDataDirectory ${LANG_JAPANESE} "$INSTDIR は Postbell のデータディレクトリの一部です。/D= で別のフォルダーを指定してください。"
LangString NoWebView2 ${LANG_JAPANESE} "Postbell のウィンドウには Microsoft Edge WebView2 ランタイムが必要ですが、インストールされていません。Microsoft のダウンロードページを開きますか？"
LangString OldWindows ${LANG_JAPANESE} "Postbell には 64 ビット版の Windows 10 以降が必要です。"

!insertmacro MUI_LANGUAGE SimpChinese
LangString Welcome ${LANG_SIMPCHINESE} "Postbell 会在有新邮件时通知您。它将仅为您安装到：$\n$\n$INSTDIR$\n$\n如果它正在运行，将被关闭并重新启动。"
LangString DataIsKept ${LANG_SIMPCHINESE} "将从此文件夹中移除 Postbell。您的账户、设置和已保存的密码会保留。"
LangString InUse ${LANG_SIMPCHINESE} "$CopyFolder 中的 Postbell 文件正在使用或无法更改。请关闭 postbell.exe 和 postbellctl.exe，然后重试。"
LangString IsDataDirectory ${LANG_SIMPCHINESE} "$INSTDIR 属于 Postbell 的数据目录。请用 /D= 指定其他文件夹。"
LangString NoWebView2 ${LANG_SIMPCHINESE} "Postbell 的窗口需要 Microsoft Edge WebView2 运行时，但尚未安装。是否打开 Microsoft 的下载页面？"
LangString OldWindows ${LANG_SIMPCHINESE} "Postbell 需要 64 位 Windows 10 或更高版本。"
