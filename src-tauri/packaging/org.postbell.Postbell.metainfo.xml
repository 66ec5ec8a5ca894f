<?xml version="1.0" encoding="UTF-8"?>
<!-- A language model made the translations, and no native speaker has checked them. -->
<component type="desktop-application">
  <id>org.postbell.Postbell</id>
  <!-- AppStream requires a free licence for this one file. It says nothing about Postbell itself. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Postbell</name>
  <summary>Tells you of new mail</summary>
  <summary xml:lang="de">Meldet neue E-Mails</summary>
  <summary xml:lang="es">Avisa del correo nuevo</summary>
  <summary xml:lang="fr">Signale les nouveaux messages</summary>
  <summary xml:lang="ja">新着メールをお知らせします</summary>
  <summary xml:lang="pt_BR">Avisa sobre novos e-mails</summary>
  <summary xml:lang="ru">Сообщает о новых письмах</summary>
  <summary xml:lang="zh_CN">有新邮件时通知您</summary>
  <description>
    <p>
      Postbell sits in the tray, watches your mail (IMAP, Microsoft Graph, POP3, Maildir or mbox) and tells you of
      what is new. It always reconnects, and shows each account's true state.
    </p>
    <p xml:lang="de">
      Postbell läuft im Infobereich, überwacht Ihre E-Mails (IMAP, Microsoft Graph, POP3, Maildir oder mbox) und
      meldet, was neu ist. Es verbindet sich immer wieder neu und zeigt den wahren Zustand jedes Kontos.
    </p>
    <p xml:lang="es">
      Postbell permanece en la bandeja del sistema, vigila el correo (IMAP, Microsoft Graph, POP3, Maildir o mbox) y
      avisa de lo nuevo. Siempre vuelve a conectarse y muestra el estado real de cada cuenta.
    </p>
    <p xml:lang="fr">
      Postbell reste dans la zone de notification, surveille votre courrier (IMAP, Microsoft Graph, POP3, Maildir ou
      mbox) et signale les nouveaux messages. Il se reconnecte toujours et affiche l’état réel de chaque compte.
    </p>
    <p xml:lang="ja">Postbell はトレイに常駐してメール（IMAP、Microsoft Graph、POP3、Maildir、mbox）を監視し、新着をお知らせします。接続が切れても必ず再接続し、各アカウントの実際の状態を表示します。</p>
    <p xml:lang="pt_BR">
      O Postbell fica na bandeja do sistema, monitora seus e-mails (IMAP, Microsoft Graph, POP3, Maildir ou mbox) e
      avisa sobre o que é novo. Ele sempre se reconecta e mostra o estado real de cada conta.
    </p>
    <p xml:lang="ru">
      Postbell работает в области уведомлений, следит за почтой (IMAP, Microsoft Graph, POP3, Maildir или mbox) и
      сообщает о новых письмах. Он всегда восстанавливает соединение и показывает настоящее состояние каждой учётной
      записи.
    </p>
    <p xml:lang="zh_CN">Postbell 常驻托盘，监视您的邮件（IMAP、Microsoft Graph、POP3、Maildir 或 mbox），并在有新邮件时通知您。它总会自动重新连接，并显示每个账户的真实状态。</p>
  </description>
  <developer_name>The Postbell maintainers</developer_name>
  <!-- AppStream 1.0 requires a homepage, and the project has none. The domain .invalid can never exist. -->
  <url type="homepage">https://postbell.invalid/</url>
  <launchable type="desktop-id">Postbell.desktop</launchable>
  <provides>
    <binary>postbell</binary>
    <binary>postbellctl</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{{version}}" date="{{day}}"/>
  </releases>
</component>
