<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ttdice">
    <comment>tictacdice match record</comment>
    <comment xml:lang="de">tictacdice-Partieprotokoll</comment>
    <comment xml:lang="es">registro de partida de tictacdice</comment>
    <comment xml:lang="fr">enregistrement de partie tictacdice</comment>
    <comment xml:lang="pt_BR">registro de partida do tictacdice</comment>
    <comment xml:lang="ru">Запись партии tictacdice</comment>
    <comment xml:lang="ar">تسجيل مباراة tictacdice</comment>
    <comment xml:lang="ja">tictacdiceの試合の記録</comment>
    <comment xml:lang="zh_CN">tictacdice 比赛记录</comment>
    <sub-class-of type="application/json"/>
    <icon name="tictacdice"/>
    <glob pattern="*.ttdice"/>
  </mime-type>
  <mime-type type="application/x-ttbackup">
    <comment>tictacdice backup</comment>
    <comment xml:lang="de">tictacdice-Sicherung</comment>
    <comment xml:lang="es">copia de seguridad de tictacdice</comment>
    <comment xml:lang="fr">sauvegarde de tictacdice</comment>
    <comment xml:lang="pt_BR">backup do tictacdice</comment>
    <comment xml:lang="ru">Резервная копия tictacdice</comment>
    <comment xml:lang="ar">نسخة احتياطية من tictacdice</comment>
    <comment xml:lang="ja">tictacdiceのバックアップ</comment>
    <comment xml:lang="zh_CN">tictacdice 备份</comment>
    <sub-class-of type="application/zip"/>
    <icon name="tictacdice"/>
    <glob pattern="*.ttbackup"/>
  </mime-type>
</mime-info>
