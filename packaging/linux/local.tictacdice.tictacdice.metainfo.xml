<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants a reversed domain. The project has none, and "local" can never be one. -->
  <id>local.tictacdice.tictacdice</id>
  <!-- AppStream requires this so that catalogues may copy the file. It covers this file alone, not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>tictacdice</name>
  <summary>Two dice games, solved exactly</summary>
  <summary xml:lang="de">Zwei Würfelspiele, exakt gelöst</summary>
  <summary xml:lang="es">Dos juegos de dados, resueltos con exactitud</summary>
  <summary xml:lang="fr">Deux jeux de dés, entièrement résolus</summary>
  <summary xml:lang="pt_BR">Dois jogos de dados, resolvidos com exatidão</summary>
  <summary xml:lang="ru">Две игры с кубиками, просчитанные до конца</summary>
  <summary xml:lang="ar">لعبتا نرد محلولتان حلًا تامًا</summary>
  <summary xml:lang="ja">完全に解析された2つのサイコロゲーム</summary>
  <summary xml:lang="zh_CN">两款已被精确求解的骰子游戏</summary>
  <description>
    <p>
      In Tic-Tac-Toe Dice you roll two dice and cross out numbers that add up, to finish a line first.
      Tic Tactician is four in a row, where a die says whether you place or remove markers.
    </p>
    <p xml:lang="de">Bei Würfel-Tic-Tac-Toe wirfst du zwei Würfel und streichst Zahlen mit derselben Summe, um zuerst eine Reihe zu füllen. Bei Tic-Tac-Taktik gewinnen vier in einer Reihe, und ein Würfel sagt, ob du Steine setzt oder entfernst.</p>
    <p xml:lang="es">En Tres en raya con dados tiras dos dados y tachas números que sumen la tirada, para completar una línea antes que tu rival. Raya táctica es un cuatro en línea en el que un dado dice si pones o quitas fichas.</p>
    <p xml:lang="fr">Au Morpion aux dés, tu lances deux dés et tu barres des nombres qui font leur total, pour finir une ligne en premier. Au Morpion tactique, il faut aligner quatre pions, et un dé décide si tu en poses ou si tu en retires.</p>
    <p xml:lang="pt_BR">Na Velha com Dados, você rola dois dados e risca números que somem a rolagem, para fechar uma linha primeiro. A Velha Tática é um quatro em linha em que um dado diz se você coloca ou remove peças.</p>
    <p xml:lang="ru">В «Крестиках-кубиках» ты бросаешь два кубика и зачёркиваешь числа с выпавшей суммой, чтобы собрать линию раньше соперника. «Крестики-тактики» — это четыре в ряд, где кубик решает, ставить фишки или убирать.</p>
    <p xml:lang="ar">في «إكس أو بالنرد» ترمي حجرَي نرد وتشطب أرقامًا تساوي مجموعهما، لتكمل خطًا قبل خصمك. وفي «إكس أو بالتكتيك» تصفّ أربع علامات في خط، والنرد يحدد هل تضع العلامات أم تزيلها.</p>
    <p xml:lang="ja">まるばつダイスは、サイコロを2つ振り、合計が出目になる数字を消して、先にラインをそろえるゲームです。まるばつ作戦は、コマを置くか取るかをサイコロが決める四目並べです。</p>
    <p xml:lang="zh_CN">在骰子井字棋中，掷两颗骰子，划掉加起来等于点数的数字，抢先连成一线。战术井字棋是一种四子棋，放棋子还是拿走棋子，由骰子说了算。</p>
    <p>
      Play eight computer opponents, or a friend near or far. A review tells you how much of the result
      was luck, five new puzzles come each day, and you can check every roll.
    </p>
    <p xml:lang="de">Spiel gegen acht Computergegner oder mit Freunden, nah oder fern. Ein Rückblick zeigt, wie viel am Ergebnis Glück war, jeden Tag gibt es fünf neue Rätsel, und du kannst jeden Wurf nachprüfen.</p>
    <p xml:lang="es">Juega contra ocho rivales de la máquina, o con un amigo, esté cerca o lejos. Un repaso te dice cuánto del resultado fue suerte, cada día hay cinco retos nuevos y puedes comprobar cada tirada.</p>
    <p xml:lang="fr">Affronte huit adversaires de l’ordinateur, ou un ami, près de toi ou à distance. Un bilan te dit la part du hasard dans le résultat, cinq nouveaux défis arrivent chaque jour, et tu peux vérifier chaque lancer.</p>
    <p xml:lang="pt_BR">Jogue contra oito rivais do computador ou com um amigo, de perto ou de longe. Uma revisão mostra quanto do resultado foi sorte, há cinco desafios novos por dia, e você pode conferir cada rolagem.</p>
    <p xml:lang="ru">Играй с восемью компьютерными соперниками или с другом, рядом или по сети. Разбор покажет, насколько итог зависел от удачи, каждый день появляются пять новых задач, а любой бросок можно проверить.</p>
    <p xml:lang="ar">العب ضد ثمانية خصوم من الحاسوب، أو مع صديق بجانبك أو عبر الإنترنت. تخبرك المراجعة بنصيب الحظ من النتيجة، وتصلك خمسة ألغاز جديدة كل يوم، ويمكنك التحقق من كل رمية.</p>
    <p xml:lang="ja">8人のコンピューターとも、近くや遠くの友だちとも対戦できます。ふり返りでは、結果のどれだけが運だったかがわかります。毎日5問の新しいパズルが届き、出目はすべて自分で確かめられます。</p>
    <p xml:lang="zh_CN">你可以挑战八位电脑对手，也可以和身边或远方的朋友玩。复盘会告诉你结果有多少靠运气，每天有五道新谜题，每次掷骰都可以验证。</p>
  </description>
  <launchable type="desktop-id">tictacdice.desktop</launchable>
  <provides>
    <binary>tictacdice</binary>
    <mediatype>application/x-ttdice</mediatype>
    <mediatype>application/x-ttbackup</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
