<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n answer(s)</source>
      <comment>to puzzles</comment>
      <translation>
        <numerusform>解答%n件</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cup(s)</source>
      <translation>
        <numerusform>優勝カップ%n個</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n damaged item(s) had to be left out.</source>
      <translation>
        <numerusform>こわれていた%n件は除きました。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n日連続</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n draw(s)</source>
      <translation>
        <numerusform>%n分け</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s)</source>
      <translation>
        <numerusform>友だち%n人</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s) waiting for you.</source>
      <translation>
        <numerusform>友だちが%n人待っています。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n learnt.</source>
      <comment>positions from the player's matches</comment>
      <translation>
        <numerusform>%n問マスター。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n loss(es)</source>
      <translation>
        <numerusform>%n敗</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n marker(s)</source>
      <translation>
        <numerusform>コマ%n個</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n試合</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>%n試合を保存できませんでした。「書き出す」で、好きな場所に1試合ずつファイルとして残せます。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 3 done.</source>
      <comment>the positions of a lesson</comment>
      <translation>
        <numerusform>3問中%n問クリア。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>5問中%n問正解。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>プレイヤー%n人</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) deleted.</source>
      <translation>
        <numerusform>%n人のプレイヤーを削除しました。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%nラウンド</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}</source>
      <translation>
        <numerusform>ラウンドは%n対{lost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}, with the lower penalty: {low} to {high}</source>
      <translation>
        <numerusform>ラウンドは%n対{lost}、失点は{low}対{high}で勝利</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) won.</source>
      <translation>
        <numerusform>%nラウンド勝っています。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>星%n個</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s) won.</source>
      <translation>
        <numerusform>星を%n個獲得。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ticked</source>
      <comment>players</comment>
      <translation>
        <numerusform>%n人を選択中</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n to go</source>
      <translation>
        <numerusform>あと%n問</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n turn(s)</source>
      <translation>
        <numerusform>%nターン</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n unfinished</source>
      <translation>
        <numerusform>未完了%n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n勝</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with help</source>
      <comment>how many of these matches</comment>
      <translation>
        <numerusform>アシストあり%n</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>tictacdiceについて(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Back up…</source>
      <translation>バックアップ(&amp;B)…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>コーチ(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>書き出す(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>速い(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Friends</source>
      <translation>友だち(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;High contrast</source>
      <translation>ハイコントラスト(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Instant</source>
      <translation>待ち時間なし(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;Keep it simple</source>
      <comment>a setting: hide percentages and other figures</comment>
      <translation>シンプル表示(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>言語(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Larger</source>
      <comment>text</comment>
      <translation>大きく(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>練習(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>ライト(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;More</source>
      <comment>a submenu: files, players and backups</comment>
      <translation>その他(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;New match…</source>
      <translation>新しい試合(&amp;N)…</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>ふつう(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>開く(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Opponents talk</source>
      <translation>相手のおしゃべり(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Print…</source>
      <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>終了(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Read aloud</source>
      <translation>読み上げ(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Reset the counts…</source>
      <translation>成績をリセット(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>ゆっくり(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Smaller</source>
      <comment>text</comment>
      <translation>小さく(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Speed</source>
      <translation>速さ(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>表示(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Who is playing?</source>
      <translation>だれが遊ぶ？(&amp;W)</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>、</translation>
    </message>
    <message>
      <source>1. Two dice can land in 36 ways. Write each total in its box.</source>
      <translation>1. サイコロ2つの目の出方は36通りです。それぞれの合計をマスに書きましょう。</translation>
    </message>
    <message>
      <source>2. This is your grid. Which totals let you finish a row or a column? Colour their boxes in the table.</source>
      <translation>2. これはあなたのシートです。横か縦の一列がそろう合計はどれでしょう？表のそのマスに色をぬりましょう。</translation>
    </message>
    <message>
      <source>; </source>
      <comment>between the items of a list, when each has several parts</comment>
      <translation>、</translation>
    </message>
    <message>
      <source>A 1, a 3 or a 5 places one marker. Pick the cell with the dot.</source>
      <translation>1、3、5が出たら、コマを1つ置きます。点のあるマスを選びましょう。</translation>
    </message>
    <message>
      <source>A 2 or a 6 removes a marker from the board.</source>
      <translation>2か6が出たら、盤からコマを1つ取ります。</translation>
    </message>
    <message>
      <source>A 4 can finish any line that has a marker of yours and none of theirs. Begin as many of those lines as you can.</source>
      <translation>自分のコマがあって相手のコマがないラインは、4が出ればそろいます。できるだけ多く作りましょう。</translation>
    </message>
    <message>
      <source>A 4 places two markers. Pick both cells with a dot.</source>
      <translation>4が出たら、コマを2つ置きます。点のあるマスを両方選びましょう。</translation>
    </message>
    <message>
      <source>A 6 removes one of mine. Pick the outlined O.</source>
      <translation>6が出たら、私のコマを1つ取ります。わく付きのOを選びましょう。</translation>
    </message>
    <message>
      <source>A cup</source>
      <comment>a small tournament</comment>
      <translation>大会</translation>
    </message>
    <message>
      <source>A cup is under way for {names}.</source>
      <translation>{names}の大会が進行中です。</translation>
    </message>
    <message>
      <source>A day’s five</source>
      <comment>the five puzzles of one day</comment>
      <translation>日がわりの5問</translation>
    </message>
    <message>
      <source>A die shows 1 to 6. Give one die at a time.</source>
      <translation>目は1～6です。1つずつ入力しましょう。</translation>
    </message>
    <message>
      <source>A double for me.</source>
      <translation>ゾロ目が出ました。</translation>
    </message>
    <message>
      <source>A double: one in six.</source>
      <translation>ゾロ目。確率は1/6。</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>引き分け</translation>
    </message>
    <message>
      <source>A draw! Let’s play some more!</source>
      <translation>引き分けだワン！もっとあそぼう！</translation>
    </message>
    <message>
      <source>A draw! Shall we play one more?</source>
      <translation>引き分けですね！もう一戦しましょうか？</translation>
    </message>
    <message>
      <source>A draw, {winner} to {loser}</source>
      <translation>{winner}対{loser}で引き分け</translation>
    </message>
    <message>
      <source>A draw. One more before my nap?</source>
      <translation>引き分けニャ。お昼寝の前にもう1回？</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>引き分けです。もう一度やりますか？</translation>
    </message>
    <message>
      <source>A fine chase! Will you try to catch me again?</source>
      <translation>いい追いかけっこだった！またつかまえにくる？</translation>
    </message>
    <message>
      <source>A first star from {name}</source>
      <translation>{name}から最初の星</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <comment>one who is at another computer</comment>
      <translation>遠くの友だち</translation>
    </message>
    <message>
      <source>A friend is waiting for another player.</source>
      <translation>友だちがほかのプレイヤーを待っています。</translation>
    </message>
    <message>
      <source>A friend is waiting for this player.</source>
      <translation>友だちがこのプレイヤーを待っています。</translation>
    </message>
    <message>
      <source>A full column! You win the round.</source>
      <translation>縦一列がそろいました！このラウンドはあなたの勝ちです。</translation>
    </message>
    <message>
      <source>A full line wins.</source>
      <comment>under a picture of a board</comment>
      <translation>一列そろえば勝ち。</translation>
    </message>
    <message>
      <source>A full row or column wins the round. Roll!</source>
      <translation>横か縦の一列がそろえば、ラウンドの勝ち。さあ、振りましょう！</translation>
    </message>
    <message>
      <source>A line! Wag, wag!</source>
      <translation>そろったワン！</translation>
    </message>
    <message>
      <source>A lit number under a grid is a roll that would win the round.</source>
      <translation>シートの下の光る数が出れば、ラウンドの勝ち。</translation>
    </message>
    <message>
      <source>A marker counts 1 for each line of its own that is not blocked, and 1 for each marker that it alone blocks. On a 6, remove the one that counts most. On a 2, remove the one that counts least.</source>
      <translation>そのコマの、ふさがれていないライン1本につき1、そのコマだけが止めているコマ1つにつき1と数えます。6ならいちばん多いコマを、2ならいちばん少ないコマを取ります。</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>友だちとの試合は、終わってからふり返れます。</translation>
    </message>
    <message>
      <source>A match won without losing a round</source>
      <translation>1ラウンドも落とさず試合に勝つ</translation>
    </message>
    <message>
      <source>A new hat: {hat}!</source>
      <translation>新しいぼうし：{hat}！</translation>
    </message>
    <message>
      <source>A new match brings new dice. Try again!</source>
      <translation>次はきっと出目も変わります。もう一度！</translation>
    </message>
    <message>
      <source>A new player</source>
      <translation>新しいプレイヤー</translation>
    </message>
    <message>
      <source>A pair, like my ears!</source>
      <translation>耳みたいにおそろい！</translation>
    </message>
    <message>
      <source>A pair. Purr.</source>
      <translation>ゾロ目だニャ。</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>友だちと通信するための部品がありません。アプリをインストールし直してください。</translation>
    </message>
    <message>
      <source>A player’s name or choices could not be saved.</source>
      <translation>プレイヤーの名前や設定を保存できませんでした。</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, and may end with a colon and a port from 1 to 65535.</source>
      <translation>中継サーバーはコンピューターの名前で書きます。後ろにコロンと1〜65535のポート番号も付けられます。</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so you pass.</source>
      <translation>出目{roll}では打てないので、パスです。</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so {name} passes.</source>
      <translation>出目{roll}では打てないので、{name}はパスです。</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>最初の1手でラウンドに勝つ</translation>
    </message>
    <message>
      <source>A second star from {name}</source>
      <translation>{name}から2つ目の星</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>保存した試合の1つがこわれているため、そのままにしました。{cause}</translation>
    </message>
    <message>
      <source>A table kit</source>
      <comment>rules, boards and a score sheet</comment>
      <translation>紙で遊ぶセット</translation>
    </message>
    <message>
      <source>A threat is a line with two markers or more, all of one side. Make yours and break theirs, as many as you can. On a 2, try not to lose yours or unblock theirs.</source>
      <translation>片方のコマだけが2つ以上あるラインがリーチです。できるだけ多く作るか、つぶしましょう。2のときは、自分のリーチをなくしたり相手のリーチを通したりする数を最少にします。</translation>
    </message>
    <message>
      <source>A win against Perfect</source>
      <translation>カンペキに勝つ</translation>
    </message>
    <message>
      <source>A win from two rounds down</source>
      <translation>2ラウンド差から勝つ</translation>
    </message>
    <message>
      <source>A win is 2 points, and a draw is 1. Pick a square or a name to change it.</source>
      <translation>勝ち点は勝ちが2、引き分けが1。表のわくや名前を選ぶと変更できます。</translation>
    </message>
    <message>
      <source>A win with a head start earns no star. A win against an easier opponent does.</source>
      <translation>ハンデをもらって勝っても、星はもらえません。もっとやさしい相手に勝てばもらえます。</translation>
    </message>
    <message>
      <source>A win without help earns a star. With a hint, this match earns none.</source>
      <translation>アシストなしで勝つと星がもらえます。ヒントを見ると、この試合では星がもらえません。</translation>
    </message>
    <message>
      <source>About</source>
      <translation>アプリについて</translation>
    </message>
    <message>
      <source>About your strength</source>
      <comment>of an opponent who plays about as well as the player</comment>
      <translation>あなたと同じくらい</translation>
    </message>
    <message>
      <source>About your strength: {name}</source>
      <translation>あなたと同じくらい：{name}</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>正確度</translation>
    </message>
    <message>
      <source>Accuracy: {figures}. Perfect play is 100.</source>
      <comment>each is a name and a number</comment>
      <translation>正確度：{figures}。いつも最善手なら100です。</translation>
    </message>
    <message numerus="yes">
      <source>Add %n player(s)</source>
      <translation>
        <numerusform>%n人を追加</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>プレイヤーを追加</translation>
    </message>
    <message>
      <source>Add names</source>
      <translation>名前を追加</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>名前を追加…</translation>
    </message>
    <message>
      <source>Add someone</source>
      <comment>a button: to a cup that has begun</comment>
      <translation>人を追加</translation>
    </message>
    <message>
      <source>Add up here</source>
      <translation>ここで計算</translation>
    </message>
    <message>
      <source>Add up the dice. Write down every way to make that total from numbers that are not crossed out.</source>
      <translation>サイコロの目を足しましょう。消されていない数字でその合計を作る方法を、全部書きましょう。</translation>
    </message>
    <message>
      <source>Add up the penalties of all five rounds. The lower penalty wins the match.</source>
      <translation>5ラウンドの失点をたします。少ないほうが試合の勝ちです。</translation>
    </message>
    <message>
      <source>Adding</source>
      <comment>a column: how well a pupil adds up</comment>
      <translation>足し算</translation>
    </message>
    <message>
      <source>After that: {match}.</source>
      <comment>Ann against Bo</comment>
      <translation>その次は、{match}。</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.</source>
      <translation>
        <numerusform>{better}なら、{marker}のラインがそろうマスは%nか所。{move}だと1か所もありません。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>{better}なら、{marker}のラインがそろうマスは%nか所。{move}だと{count}か所です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</source>
      <translation>
        <numerusform>{better}なら、次に勝てる出目は36通り中%n通り。{move}だと1つもありません。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</source>
      <translation>
        <numerusform>{better}なら、次に勝てる出目は36通り中%n通り。{move}だと{count}通りだけです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>{better}なら、{marker}がのばせるラインは%n本。{move}だと{count}本です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>{better}なら、{marker}が2つ以上あってふさがれていないラインは%n本。{move}だと{count}本です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</source>
      <translation>
        <numerusform>{better}なら、{marker}が勝ちをねらえる出目は6通り中%n通り。{move}だと1つもありません。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>{better}なら、{marker}が勝ちをねらえる出目は6通り中%n通り。{move}だと{count}通りです。</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, fewer of the totals from 5 to 9 would win than after another move.</source>
      <translation>{move}では、5〜9のうち勝てる合計がほかの手より少なくなります。</translation>
    </message>
    <message>
      <source>After {move}, fewer rolls would win for you than after another move.</source>
      <translation>{move}より、勝てる出目が多く残る手があります。</translation>
    </message>
    <message>
      <source>After {move}, the other side could still finish a line next turn.</source>
      <translation>{move}だと、相手はまだ次のターンにそろえられます。</translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>{move}だと、次に{marker}が勝てる出目は6通り中{count}通り。{better}なら%n通りです。</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on none.</source>
      <translation>{move}だと、次に{marker}が勝てる出目は6通り中{count}通り。{better}なら1つもありません。</translation>
    </message>
    <message>
      <source>Against</source>
      <comment>whom to play</comment>
      <translation>対戦相手</translation>
    </message>
    <message>
      <source>Against each other</source>
      <translation>対戦成績</translation>
    </message>
    <message>
      <source>Against {name}: too few matches to tell.</source>
      <translation>対{name}：まだ試合が足りません。</translation>
    </message>
    <message>
      <source>Against {name}: {score}, give or take {margin}.</source>
      <translation>対{name}：{score}（±{margin}）</translation>
    </message>
    <message>
      <source>Aim for 5 to 9</source>
      <comment>the name of a lesson: be ready to win with these totals</comment>
      <translation>5〜9をねらう</translation>
    </message>
    <message>
      <source>Aim for 5 to 9: after {better}, the most of those totals would win.</source>
      <translation>5〜9をねらう：{better}なら、そのうち勝てる合計が最多です。</translation>
    </message>
    <message>
      <source>Alden</source>
      <translation>アルデン</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>アルデンは手がたく打ちますが、すきもあります。</translation>
    </message>
    <message>
      <source>Alden’s top hat</source>
      <translation>アルデンのシルクハット</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message numerus="yes">
      <source>All done. The next comes back in %n day(s).</source>
      <translation>
        <numerusform>全部できました。次は%n日後に出ます。</numerusform>
      </translation>
    </message>
    <message>
      <source>All done. The next comes back in a few minutes.</source>
      <translation>全部できました。次は数分後に出ます。</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>すべてのファイル (*)</translation>
    </message>
    <message>
      <source>All licences</source>
      <translation>すべてのライセンス</translation>
    </message>
    <message>
      <source>All opponents</source>
      <translation>すべての相手</translation>
    </message>
    <message>
      <source>All three stars from {name}</source>
      <translation>{name}の星が3つそろった</translation>
    </message>
    <message>
      <source>An arrow key shows the cursor.</source>
      <translation>矢印キーでカーソルが出ます。</translation>
    </message>
    <message>
      <source>An idea to practise in {game}:</source>
      <translation>「{game}」で練習したいコツ：</translation>
    </message>
    <message>
      <source>An outlined line needs just one more marker to win.</source>
      <translation>わく付きのラインは、あと1つでそろいます。</translation>
    </message>
    <message>
      <source>An unkind roll.</source>
      <translation>いじわるな目ですね。</translation>
    </message>
    <message>
      <source>Analyse</source>
      <comment>a button: open this turn on the analysis board</comment>
      <translation>検討</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>検討盤</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>検討盤</translation>
    </message>
    <message>
      <source>Another game…</source>
      <comment>a button: offer a friend a rematch at another game</comment>
      <translation>別のゲーム…</translation>
    </message>
    <message>
      <source>Another move leaves more lines begun and not blocked than {move} does.</source>
      <translation>ふさがれていない作りかけのラインが、{move}より多く残る手があります。</translation>
    </message>
    <message>
      <source>Answers</source>
      <comment>to a worksheet</comment>
      <translation>答え</translation>
    </message>
    <message>
      <source>Any idea</source>
      <comment>puzzles on whatever idea</comment>
      <translation>おまかせ</translation>
    </message>
    <message>
      <source>Are the dice &amp;fair?</source>
      <translation>サイコロは公平？(&amp;F)</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>サイコロは公平？</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the file is not valid JSON, so look for a curly quote, a missing or extra comma, or stray text.</source>
      <translation>{line}行目の{column}文字目が正しいJSONではありません。曲がった引用符、カンマの過不足、余計な文字がないか確かめてください。</translation>
    </message>
    <message>
      <source>At most {limit} players can be added at once.</source>
      <translation>一度に追加できるのは{limit}人までです。</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is mistyped or a pass is missing before it.</source>
      <translation>{turn}手目の出目{roll}でできるのは{moves}なので、"{move}"が書きまちがいか、その前のパスが抜けています。</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is not a legal move.</source>
      <translation>{turn}手目の出目{roll}でできるのは{moves}なので、"{move}"はルールに合いません。</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>ターン{turn}では、試合がもう終わっています。</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "move", and a "roll" that lists each die of the game, from 1 to 6.</source>
      <translation>{turn}手目には、"move"と、サイコロごとの目（1〜6）を並べた"roll"が必要です。</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the "{field}" field gives {due}.</source>
      <translation>{turn}手目の出目は{roll}ですが、"{field}"からは{due}になります。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <comment>paper size</comment>
      <translation>自動</translation>
    </message>
    <message>
      <source>Aw, next time!</source>
      <translation>クーン、次があるよ！</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>戻る</translation>
    </message>
    <message>
      <source>Back to the cup</source>
      <translation>大会に戻る</translation>
    </message>
    <message>
      <source>Back to what was played (R)</source>
      <comment>to the real moves of the match; R is its key</comment>
      <translation>実戦の手に戻る (R)</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>すべてをバックアップ</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>バックアップ…</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>バックアップ中…</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Backspace</translation>
    </message>
    <message>
      <source>Backups ({pattern})</source>
      <translation>バックアップ ({pattern})</translation>
    </message>
    <message>
      <source>Bad luck: a 2 removes one of yours. Pick the outlined X.</source>
      <translation>残念、2が出たら自分のコマを1つ取ります。わく付きのXを選びましょう。</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>クマ</translation>
    </message>
    <message>
      <source>Beat an opponent to win its hat. Pick one to wear.</source>
      <translation>相手に勝つと、そのぼうしがもらえます。かぶるものを選びましょう。</translation>
    </message>
    <message>
      <source>Beat {name} without help to win this hat.</source>
      <translation>アシストなしで{name}に勝つと、このぼうしがもらえます。</translation>
    </message>
    <message>
      <source>Beat {name}.</source>
      <translation>{name}に勝ち。</translation>
    </message>
    <message>
      <source>Before anything else, look for a move that finishes a line. It wins at once.</source>
      <translation>まずは、ラインがそろう手をさがしましょう。あれば、その場で勝ちです。</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>ラウンドの先攻</translation>
    </message>
    <message>
      <source>Begin many lines</source>
      <comment>the name of a lesson</comment>
      <translation>ラインを多く始める</translation>
    </message>
    <message>
      <source>Begin many lines: {better} leaves the most that are not blocked.</source>
      <translation>ラインを多く始める：{better}なら、ふさがれていないものが最多です。</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>ビギナー</translation>
    </message>
    <message>
      <source>Beginner takes a win when there is one, and is careless otherwise.</source>
      <translation>ビギナーは、勝てる手はのがしませんが、ほかはうっかりだらけです。</translation>
    </message>
    <message>
      <source>Beginner’s cap</source>
      <translation>ビギナーのキャップ</translation>
    </message>
    <message>
      <source>Best</source>
      <comment>the best move</comment>
      <translation>最善</translation>
    </message>
    <message>
      <source>Best game ever! Again, again?</source>
      <translation>最高に楽しかった！もう1回、もう1回！</translation>
    </message>
    <message>
      <source>Best move</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>最善手</translation>
    </message>
    <message>
      <source>Best moves only</source>
      <comment>the name of a feat</comment>
      <translation>ノーミス</translation>
    </message>
    <message>
      <source>Best, played</source>
      <translation>最善・実戦</translation>
    </message>
    <message>
      <source>Best: {move} ({chances}).</source>
      <translation>最善手：{move}（{chances}）。</translation>
    </message>
    <message>
      <source>Between friends there are no hints, and no move is taken back.</source>
      <translation>友だちとの試合では、ヒントも「元に戻す」も使えません。</translation>
    </message>
    <message>
      <source>Blank backs in a PDF, for two-sided printing</source>
      <translation>両面印刷用に、PDFの裏面を白紙にする</translation>
    </message>
    <message>
      <source>Blank backs keep the sheets apart in two-sided printing.</source>
      <translation>裏面が白紙なので、両面印刷でもプリントが分かれます。</translation>
    </message>
    <message>
      <source>Block</source>
      <comment>the name of a lesson, a verb: get in the way of the other side's line</comment>
      <translation>ふさぐ</translation>
    </message>
    <message>
      <source>Block and threaten: of the best blocks, {better} leaves the most winning rolls.</source>
      <translation>ふさいでリーチ：いちばんよくふさぐ手の中で、{better}は勝てる出目が最多です。</translation>
    </message>
    <message>
      <source>Block: {better} leaves the other side the fewest winning rolls.</source>
      <translation>ふさぐ：{better}なら相手の勝てる出目がいちばん少なくなります。</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>青</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>大ミス</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>盤</translation>
    </message>
    <message>
      <source>Both have a penalty of {penalty}</source>
      <translation>失点はどちらも{penalty}</translation>
    </message>
    <message>
      <source>Break two threats: removing {better} spoils two lines at once.</source>
      <translation>リーチを2つくずす：{better}を取ると、2本を一度にくずせます。</translation>
    </message>
    <message>
      <source>Bringing your matches up to date. This happens only once.</source>
      <translation>試合のデータを新しくしています。これは一度だけです。</translation>
    </message>
    <message>
      <source>Bye-bye, marker.</source>
      <translation>バイバイ、コマさん。</translation>
    </message>
    <message>
      <source>Can you find a better move? Try it on the board.</source>
      <translation>もっといい手はあるでしょうか？盤で試してみましょう。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Cat</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>ネコ</translation>
    </message>
    <message>
      <source>Cat has a plan, but forgets it now and then.</source>
      <translation>ネコには考えがありますが、ときどき忘れてしまいます。</translation>
    </message>
    <message>
      <source>Catch up</source>
      <comment>a button: add the missing turns</comment>
      <translation>最新にする</translation>
    </message>
    <message>
      <source>Cat’s bow</source>
      <translation>ネコのリボン</translation>
    </message>
    <message>
      <source>Chance</source>
      <comment>decides who starts</comment>
      <translation>ランダム</translation>
    </message>
    <message>
      <source>Chances &amp;bar</source>
      <translation>勝率バー(&amp;B)</translation>
    </message>
    <message>
      <source>Chances: {first}, {second}</source>
      <translation>勝率：{first}、{second}</translation>
    </message>
    <message>
      <source>Change a player</source>
      <translation>プレイヤーを編集</translation>
    </message>
    <message>
      <source>Change picture or name</source>
      <translation>アイコンや名前を変える</translation>
    </message>
    <message>
      <source>Cheep cheep! Shall we play again?</source>
      <translation>ピヨピヨ！もう1回あそぶ？</translation>
    </message>
    <message>
      <source>Cheep! Let’s play!</source>
      <translation>ピヨ！あそぼう！</translation>
    </message>
    <message>
      <source>Cheep? I’m stuck.</source>
      <translation>ピヨ？打てないよ。</translation>
    </message>
    <message>
      <source>Chick</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>ヒヨコ</translation>
    </message>
    <message>
      <source>Chick has only just hatched. It picks any move, and often misses a win.</source>
      <translation>ヒヨコは生まれたばかり。てきとうに打つので、よく勝ちを見のがします。</translation>
    </message>
    <message>
      <source>Chick’s eggshell</source>
      <translation>ヒヨコのたまごのから</translation>
    </message>
    <message>
      <source>Choose a folder for the matches</source>
      <translation>試合を保存するフォルダーを選ぶ</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>選び直す</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>盤を空にする</translation>
    </message>
    <message>
      <source>Close enough. The best is {move}.</source>
      <translation>ほぼ正解。最善手は{move}です。</translation>
    </message>
    <message>
      <source>Close! The best is {move}.</source>
      <comment>nearly right</comment>
      <translation>おしい！最善手は{move}です。</translation>
    </message>
    <message>
      <source>Close! Try again.</source>
      <comment>nearly right</comment>
      <translation>おしい！もう一度やってみましょう。</translation>
    </message>
    <message>
      <source>Close: {move} was nearly the best.</source>
      <translation>おしい：{move}は最善手とわずかな差でした。</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>コード</translation>
    </message>
    <message>
      <source>Code of each die</source>
      <comment>a heading: the text that follows the seed</comment>
      <translation>サイコロの符号</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>色</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>{column}列です。次に行の番号を入力しましょう。</translation>
    </message>
    <message>
      <source>Come back</source>
      <comment>a button: into the cup</comment>
      <translation>大会に戻る</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>大逆転</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>決定</translation>
    </message>
    <message>
      <source>Confirm to cross out {sum}.</source>
      <translation>「決定」で{sum}を消します。</translation>
    </message>
    <message>
      <source>Confirm to play {move}.</source>
      <translation>「決定」で{move}を打ちます。</translation>
    </message>
    <message>
      <source>Connect</source>
      <translation>接続</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>接続しています…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>コピー済み</translation>
    </message>
    <message numerus="yes">
      <source>Copied %n player(s). Paste the table into a spreadsheet.</source>
      <translation>
        <numerusform>%n人分をコピーしました。表計算ソフトに貼り付けてください。</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>コピーしました。答えは入っていません。</translation>
    </message>
    <message>
      <source>Copies</source>
      <comment>how many sheets to print</comment>
      <translation>部数</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>コピー</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>結果をコピー</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>コードをコピー</translation>
    </message>
    <message>
      <source>Count again: another move counts more than {move}.</source>
      <translation>もう一度数えましょう。{move}より多くなる手があります。</translation>
    </message>
    <message>
      <source>Count again: {move} is not the marker to remove.</source>
      <translation>もう一度数えましょう。取るコマは{move}ではありません。</translation>
    </message>
    <message>
      <source>Count the lines through a cell that somebody can still win. Take the cell that has the most.</source>
      <translation>そのマスを通るラインのうち、まだどちらかがそろえられるものを数えましょう。いちばん多いマスをおさえます。</translation>
    </message>
    <message>
      <source>Count the threats again: another move does better than {move}.</source>
      <translation>リーチをもう一度数えましょう。{move}よりよい手があります。</translation>
    </message>
    <message>
      <source>Cross out a whole row or column to win the round.</source>
      <translation>横か縦の一列を全部消すと、ラウンドの勝ちです。</translation>
    </message>
    <message>
      <source>Cross out as few numbers as you can. Those that you keep help you to make later rolls.</source>
      <translation>消す数字はできるだけ少なくしましょう。残した数字は、あとの出目を作るのに役立ちます。</translation>
    </message>
    <message>
      <source>Cross out numbers that add up to the roll. The first to fill a row or a column wins.</source>
      <translation>合計が出目になる数字を消します。先に縦か横をそろえたら勝ちです。</translation>
    </message>
    <message>
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>{better}を消すと、2ターン以内にラインがそろう確率は{high}。{move}だと{low}しかありません。</translation>
    </message>
    <message>
      <source>Cup match</source>
      <comment>a badge on a match</comment>
      <translation>大会</translation>
    </message>
    <message>
      <source>Cups</source>
      <translation>優勝カップ</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>日付</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n player(s)?</source>
      <translation>
        <numerusform>%n人のプレイヤーを削除しますか？</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete this copy forever?</source>
      <translation>このコピーを完全に削除しますか？</translation>
    </message>
    <message>
      <source>Delete this match from your History?</source>
      <translation>この試合をあなたの履歴から削除しますか？</translation>
    </message>
    <message>
      <source>Delete {name}?</source>
      <translation>{name}を削除しますか？</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>削除…</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>ダイス</translation>
    </message>
    <message>
      <source>Dice against moves</source>
      <comment>luck compared with skill</comment>
      <translation>運と腕前</translation>
    </message>
    <message>
      <source>Die {number} shows {face}</source>
      <translation>サイコロ{number}の目は{face}</translation>
    </message>
    <message>
      <source>Die {number}, not rolled</source>
      <translation>サイコロ{number}、まだ振っていません</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完了</translation>
    </message>
    <message>
      <source>Drew with {name}.</source>
      <translation>{name}と引き分け。</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>棄権する</translation>
    </message>
    <message>
      <source>Each name can be in the cup only once.</source>
      <translation>同じ名前で2回は参加できません。</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>最初に、おたがいがSHA-256ハッシュのチェーンの先端を見せ、ターンごとにリンクを1つずつ明かします。記録には先端と最新のリンクが残るので、すべての出目を計算し直せます。</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>a worksheet</comment>
      <translation>やさしい</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>an opponent</comment>
      <translation>やさしい</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>ゾウ</translation>
    </message>
    <message>
      <source>End the cup</source>
      <translation>大会をやめる</translation>
    </message>
    <message>
      <source>End this cup now?</source>
      <translation>この大会をやめますか？</translation>
    </message>
    <message>
      <source>Enter</source>
      <comment>the key</comment>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Esc</source>
      <translation>Esc</translation>
    </message>
    <message>
      <source>Escape goes back.</source>
      <translation>Escキーで戻ります。</translation>
    </message>
    <message>
      <source>Every move has the same chances.</source>
      <translation>どの手でも勝率は同じです。</translation>
    </message>
    <message>
      <source>Every roll</source>
      <translation>すべての出目</translation>
    </message>
    <message>
      <source>Every roll follows from one secret text, the seed. Its SHA-256 is a fingerprint that no other seed would give. This guards you against the program, not against yourself: the seed is in your own files all along.</source>
      <translation>出目はすべて、「シード」という秘密の文字列から決まります。そのSHA-256は、ほかのシードからは作れない指紋です。これで防げるのはプログラムのズルで、あなたのズルではありません。シードは初めからあなたのファイルの中にあります。</translation>
    </message>
    <message>
      <source>Every roll in this game</source>
      <translation>このゲームの全出目</translation>
    </message>
    <message>
      <source>Every round</source>
      <comment>the name of a feat</comment>
      <translation>ストレート勝ち</translation>
    </message>
    <message>
      <source>Everyone</source>
      <comment>a box that ticks all players</comment>
      <translation>全員</translation>
    </message>
    <message>
      <source>Everyone plays everyone once. Players, guests and computers can all take part.</source>
      <translation>全員と1回ずつ対戦します。プレイヤーもゲストもコンピューターも参加できます。</translation>
    </message>
    <message>
      <source>Everything in it was here already.</source>
      <translation>中身はすべて、すでにここにありました。</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>書き出す</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>試合を書き出す</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>書き出す…</translation>
    </message>
    <message>
      <source>Feats</source>
      <comment>achievements</comment>
      <translation>実績</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win.</source>
      <translation>縦・横・対角線のどれかをそろえると勝ちです。</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A 1, 3 or 5 places one marker, and a 4 places two.</source>
      <translation>縦・横・対角線のどれかをそろえると勝ちです。1・3・5ならコマを1つ、4なら2つ置きます。</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A full board with no line is a draw.</source>
      <translation>縦・横・対角線のどれかをそろえると勝ちです。そろわないまま盤がうまると引き分けです。</translation>
    </message>
    <message>
      <source>Find every way</source>
      <translation>作り方を全部さがそう</translation>
    </message>
    <message>
      <source>Find the best move in {game}.</source>
      <translation>「{game}」の最善手を見つけましょう。</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>最善手を見つけましょう。</translation>
    </message>
    <message>
      <source>Find the lines through a cell that somebody can still win. Count 1 for each line, and 1 for each marker on it. Take the cell that counts most.</source>
      <translation>そのマスを通り、まだどちらかがそろえられるラインを探します。ライン1本につき1、その上のコマ1つにつき1と数え、いちばん多いマスをおさえます。</translation>
    </message>
    <message numerus="yes">
      <source>Finish %n more match(es) of {game} without help to see which opponent you play like.</source>
      <translation>
        <numerusform>「{game}」をアシストなしであと%n試合終えると、だれと同じくらいの強さかわかります。</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>すぐ終える</translation>
    </message>
    <message>
      <source>Finish the line</source>
      <comment>the name of a lesson</comment>
      <translation>ラインをそろえる</translation>
    </message>
    <message>
      <source>Finish the line: {better} wins at once.</source>
      <translation>ラインをそろえる：{better}ならすぐに勝てます。</translation>
    </message>
    <message>
      <source>First add up the dots on both dice, and pick the total.</source>
      <translation>まず2つのサイコロの目を足して、合計を選びましょう。</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>1人目</translation>
    </message>
    <message>
      <source>First to 3 wins</source>
      <translation>先に3勝で勝ち</translation>
    </message>
    <message>
      <source>Five choices or more, and the best each time</source>
      <translation>5回以上の選択で、すべて最善手を選ぶ</translation>
    </message>
    <message>
      <source>Five puzzles for {date}</source>
      <translation>{date}の5問</translation>
    </message>
    <message>
      <source>Forget</source>
      <comment>a button: this friend</comment>
      <translation>削除</translation>
    </message>
    <message>
      <source>Forget this friend?</source>
      <translation>この友だちを削除しますか？</translation>
    </message>
    <message>
      <source>Four in a line win, but my O is in your way. Roll!</source>
      <translation>4つ並べば勝ちですが、私のOがじゃまですね。さあ、振りましょう！</translation>
    </message>
    <message>
      <source>Four in a row: you win! A column or a long diagonal wins too.</source>
      <translation>横に4つ並んで、あなたの勝ち！縦や対角線でも勝てます。</translation>
    </message>
    <message>
      <source>Fox</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>キツネ</translation>
    </message>
    <message>
      <source>Fox is clever. It often misses the best move, but seldom by much.</source>
      <translation>キツネはかしこく、最善手をよくのがしますが、大きくは外しません。</translation>
    </message>
    <message>
      <source>Fox’s feathered hat</source>
      <translation>キツネの羽根つきぼうし</translation>
    </message>
    <message>
      <source>Friend</source>
      <translation>友だち</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>友だち</translation>
    </message>
    <message>
      <source>Frog</source>
      <translation>カエル</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>ファイルから…</translation>
    </message>
    <message>
      <source>From your own matches, to try again.</source>
      <comment>stands under a number of positions</comment>
      <translation>自分の試合の局面に、もう一度挑戦。</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>ゲーム</translation>
    </message>
    <message>
      <source>Get ready to win</source>
      <comment>the name of a lesson</comment>
      <translation>勝つ準備をする</translation>
    </message>
    <message>
      <source>Get ready to win: {better} leaves the most winning rolls.</source>
      <translation>勝つ準備をする：{better}なら勝てる出目がいちばん多く残ります。</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>大金星</translation>
    </message>
    <message>
      <source>Give up the least</source>
      <comment>the name of a lesson: remove the own marker that matters least</comment>
      <translation>損を小さくする</translation>
    </message>
    <message>
      <source>Give up the least: {better} is needed least to block or to build.</source>
      <translation>損を小さくする：{better}は、守りや攻めにいちばん必要のないコマです。</translation>
    </message>
    <message>
      <source>Go for the cheapest line: after {better}, a line needs the smallest sum.</source>
      <translation>近道のラインをねらう：{better}なら残りがいちばん小さくなります。</translation>
    </message>
    <message>
      <source>Go to the match</source>
      <translation>試合へ</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>ナイスゲーム！</translation>
    </message>
    <message>
      <source>Good luck.</source>
      <comment>a greeting as a match begins</comment>
      <translation>よろしくお願いします。</translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>以前の%n試合を採点中…</numerusform>
      </translation>
    </message>
    <message>
      <source>Green</source>
      <translation>緑</translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>{name}のシート</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>ゲスト</translation>
    </message>
    <message>
      <source>Guest’s name</source>
      <translation>ゲストの名前</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>a worksheet</comment>
      <translation>むずかしい</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>an opponent</comment>
      <translation>手ごわい</translation>
    </message>
    <message>
      <source>Hats</source>
      <translation>ぼうし</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>ハンデをもらう側</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>こんにちは！</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>ヘルプ</translation>
    </message>
    <message>
      <source>Here is an example.</source>
      <translation>まずはお手本です。</translation>
    </message>
    <message>
      <source>Here the numbers lie in a new order.</source>
      <translation>ここでは数字の並びがちがいます。</translation>
    </message>
    <message>
      <source>Hey, I liked that one!</source>
      <translation>お気に入りだったのに！</translation>
    </message>
    <message>
      <source>Hey, that’s my toy!</source>
      <translation>ぼくのおもちゃが！</translation>
    </message>
    <message>
      <source>Hi! I’m new at this.</source>
      <translation>やあ！まだ初心者だよ。</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>ヒント</translation>
    </message>
    <message>
      <source>Histor&amp;y</source>
      <translation>履歴(&amp;Y)</translation>
    </message>
    <message>
      <source>History</source>
      <translation>履歴</translation>
    </message>
    <message>
      <source>Hoo! In one swoop!</source>
      <translation>ホー！一発とは！</translation>
    </message>
    <message>
      <source>Hoo! My marker!</source>
      <translation>ホー！わしのコマが！</translation>
    </message>
    <message>
      <source>Hoo! Two at once.</source>
      <translation>ホー！一度に2つ。</translation>
    </message>
    <message>
      <source>Hoo! Two the same!</source>
      <translation>ホー！ゾロ目じゃ！</translation>
    </message>
    <message>
      <source>Hoo. Let us begin.</source>
      <translation>ホー。始めようかの。</translation>
    </message>
    <message>
      <source>Hooray for you!</source>
      <translation>やったね！</translation>
    </message>
    <message>
      <source>How hard</source>
      <translation>むずかしさ</translation>
    </message>
    <message>
      <source>How many dots are there in all?</source>
      <translation>サイコロの目は、合わせていくつ？</translation>
    </message>
    <message>
      <source>How many of the 36 rolls win?</source>
      <translation>勝てるのは36通りのうち何通り？</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>ハンデの量</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>遊び方</translation>
    </message>
    <message>
      <source>How well do you play?</source>
      <translation>あなたの強さは？</translation>
    </message>
    <message>
      <source>How well does {name} play?</source>
      <translation>{name}の強さは？</translation>
    </message>
    <message>
      <source>How well they play</source>
      <translation>強さ</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>自分で足し算する</translation>
    </message>
    <message>
      <source>I did it! Cheep!</source>
      <translation>できた！ピヨ！</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>コードを入力</translation>
    </message>
    <message>
      <source>I lost, so the numbers I have left are my penalty. After five rounds, the lower penalty wins.</source>
      <translation>負けた私は、残った数字が失点になります。5ラウンドで失点が少ないほうの勝ちです。</translation>
    </message>
    <message>
      <source>I must let this one go.</source>
      <translation>これは手放すかの。</translation>
    </message>
    <message>
      <source>I must pass.</source>
      <translation>パスします。</translation>
    </message>
    <message>
      <source>I obey the die.</source>
      <translation>サイコロに従います。</translation>
    </message>
    <message>
      <source>I pecked my own!</source>
      <translation>つついちゃった！</translation>
    </message>
    <message>
      <source>I send a code</source>
      <translation>コードを送る</translation>
    </message>
    <message>
      <source>I shall watch and wait.</source>
      <translation>様子を見るとしよう。</translation>
    </message>
    <message>
      <source>I sneaked in a line!</source>
      <translation>こっそりそろえたよ！</translation>
    </message>
    <message>
      <source>I was sitting there!</source>
      <translation>お気に入りの席が！</translation>
    </message>
    <message>
      <source>Idea</source>
      <translation>コツ</translation>
    </message>
    <message>
      <source>If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers.</source>
      <translation>相手が次のターンにそろえそうなら、じゃまをしましょう。4が出るとコマを2つ置けることも忘れずに。</translation>
    </message>
    <message>
      <source>If you can cross out something, you must. If you cannot, you pass.</source>
      <translation>消せるときは、かならず消します。消せないときはパスです。</translation>
    </message>
    <message>
      <source>In a shell, this line gives the fingerprint again:</source>
      <translation>シェルで次の行を実行すると、同じ指紋が出ます：</translation>
    </message>
    <message>
      <source>In one go? Wow!</source>
      <translation>一発で？すごい！</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>対戦中</translation>
    </message>
    <message>
      <source>In the match you played {move}, and this time {now}.</source>
      <translation>試合では{move}、今回は{now}を選びました。</translation>
    </message>
    <message>
      <source>In the match you played {move}.</source>
      <translation>試合では{move}を選びました。</translation>
    </message>
    <message>
      <source>In the position, "{cell}" is not on the grid, or is given twice.</source>
      <translation>局面の"{cell}"は、マスにないか、2回書かれています。</translation>
    </message>
    <message>
      <source>In the position, "{field}" must be from {lowest} to {highest}, and not {value}.</source>
      <translation>局面の"{field}"は{lowest}〜{highest}にしてください。{value}にはできません。</translation>
    </message>
    <message>
      <source>In {game} you play about like {name}.</source>
      <translation>「{game}」の腕前は、{name}と同じくらい。</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>招待</translation>
    </message>
    <message>
      <source>Invite</source>
      <comment>a button: make a code to send to a friend</comment>
      <translation>招待する</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>招待する・参加する</translation>
    </message>
    <message>
      <source>It cannot be read.</source>
      <comment>a copy</comment>
      <translation>読みこめません。</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>%n日後にまた出ます。</numerusform>
      </translation>
    </message>
    <message>
      <source>It comes back in a few minutes.</source>
      <translation>数分後にまた出ます。</translation>
    </message>
    <message>
      <source>It is built on Python {python}, NumPy, Qt {qt} and PySide6. The last two are under the GNU LGPL 3. The typeface is Inter, under the SIL Open Font License.</source>
      <translation>Python {python}、NumPy、Qt {qt}、PySide6で作られています。QtとPySide6のライセンスはGNU LGPL 3です。書体はInterで、ライセンスはSIL Open Font Licenseです。</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>まだあなたの番ではありません。</translation>
    </message>
    <message>
      <source>It is your move.</source>
      <translation>あなたの番です。</translation>
    </message>
    <message>
      <source>It is your turn, and you have rolled. Find the best move.</source>
      <translation>あなたの番で、サイコロを振ったところです。最善手を見つけましょう。</translation>
    </message>
    <message>
      <source>It is {name}’s move.</source>
      <translation>{name}の番です。</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>{name}の番です。{name}のかわりに「振る」を押しましょう。</translation>
    </message>
    <message>
      <source>It matters most if you roll {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>いちばん差が出るのは、次にあなたが{roll}を出したとき。{better}のほうが{move}より勝率が{gap}高くなります。</translation>
    </message>
    <message>
      <source>It matters most if {name} rolls {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>いちばん差が出るのは、次に{name}が{roll}を出したとき。{better}のほうが{move}より勝率が{gap}高くなります。</translation>
    </message>
    <message>
      <source>It was a close match.</source>
      <translation>接戦でした。</translation>
    </message>
    <message numerus="yes">
      <source>It will wait in History, but leaving it ends your run of %n win(s).</source>
      <translation>
        <numerusform>試合は履歴に残りますが、%n連勝はここで止まります。</numerusform>
      </translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>コードは使えなくなります。</translation>
    </message>
    <message>
      <source>Its own colour</source>
      <comment>of an animal</comment>
      <translation>もとの色</translation>
    </message>
    <message>
      <source>It’s a draw! One more?</source>
      <translation>引き分けだ！もう1回？</translation>
    </message>
    <message>
      <source>I’ll bury this one.</source>
      <translation>これはうめとくワン。</translation>
    </message>
    <message>
      <source>I’ll hide my tracks.</source>
      <translation>足あとを消しておこう。</translation>
    </message>
    <message>
      <source>I’ll sit and stay.</source>
      <translation>おすわりして待つワン。</translation>
    </message>
    <message>
      <source>I’m awake. Let’s play.</source>
      <translation>起きたニャ。遊ぼう。</translation>
    </message>
    <message>
      <source>Join</source>
      <comment>a button: accept a friend's invitation</comment>
      <translation>参加する</translation>
    </message>
    <message>
      <source>Just starting</source>
      <comment>how well someone plays</comment>
      <translation>はじめたばかり</translation>
    </message>
    <message>
      <source>Keep it</source>
      <comment>a button: keep the move that the coach has stopped</comment>
      <translation>このまま</translation>
    </message>
    <message>
      <source>Keep it simple: no percentages, grades or streaks</source>
      <translation>シンプル表示（％・評価・連続記録なし）</translation>
    </message>
    <message>
      <source>Keep this fingerprint. When the match ends, this page shows the seed.</source>
      <translation>この指紋をひかえておきましょう。試合が終わると、このページにシードが表示されます。</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>キー</translation>
    </message>
    <message>
      <source>Knows the rules</source>
      <comment>how well someone plays</comment>
      <translation>ルールはわかる</translation>
    </message>
    <message>
      <source>Ladybird</source>
      <translation>テントウムシ</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>練習</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>試合をやめる</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>この試合をやめますか？</translation>
    </message>
    <message>
      <source>Lesson: {idea}</source>
      <translation>レッスン：{idea}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>レッスン</translation>
    </message>
    <message>
      <source>Let’s try it together. Press Roll.</source>
      <translation>いっしょにやってみましょう。「振る」を押してね。</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>ライセンス</translation>
    </message>
    <message>
      <source>Lion</source>
      <translation>ライオン</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>ログ</translation>
    </message>
    <message>
      <source>Look, I rolled twins!</source>
      <translation>見て、おそろいの目！</translation>
    </message>
    <message>
      <source>Losing costs {sum}</source>
      <comment>the penalty for losing this round now</comment>
      <translation>負けると{sum}失点</translation>
    </message>
    <message>
      <source>Losing this round costs {sum}. The penalties so far add up to {total}.</source>
      <translation>このラウンドに負けると{sum}失点。ここまでの失点は合計{total}です。</translation>
    </message>
    <message>
      <source>Lost to {name}.</source>
      <translation>{name}に負け。</translation>
    </message>
    <message>
      <source>Lower penalty wins</source>
      <translation>失点が少ないと勝ち</translation>
    </message>
    <message>
      <source>Lucky you!</source>
      <translation>ついてるね！</translation>
    </message>
    <message>
      <source>M&amp;ute</source>
      <translation>ミュート(&amp;U)</translation>
    </message>
    <message>
      <source>Make a fork: {better} leaves two ways to win.</source>
      <translation>ダブルリーチ：{better}なら勝ち方が2つできます。</translation>
    </message>
    <message>
      <source>Make a threat: {better} leaves the most winning rolls.</source>
      <translation>リーチをかける：{better}なら勝てる出目がいちばん多く残ります。</translation>
    </message>
    <message>
      <source>Make and break threats</source>
      <comment>the name of a lesson</comment>
      <translation>リーチを作る・つぶす</translation>
    </message>
    <message>
      <source>Make and break threats: removing {better} loses or unblocks the fewest threats.</source>
      <translation>リーチを作る・つぶす：{better}を取れば、なくすリーチと通すリーチが最少です。</translation>
    </message>
    <message>
      <source>Make and break threats: {better} makes or breaks the most of them.</source>
      <translation>リーチを作る・つぶす：{better}なら、作る数とつぶす数の合計が最多です。</translation>
    </message>
    <message>
      <source>Make each copy different</source>
      <translation>1部ずつ内容を変える</translation>
    </message>
    <message>
      <source>Make it even</source>
      <comment>with a head start for the weaker side</comment>
      <translation>互角にする</translation>
    </message>
    <message>
      <source>Making the sheets…</source>
      <translation>プリントを作成中…</translation>
    </message>
    <message>
      <source>Match records ({pattern})</source>
      <translation>試合の記録 ({pattern})</translation>
    </message>
    <message>
      <source>Match {number} of {matches}.</source>
      <translation>全{matches}試合中の第{number}試合。</translation>
    </message>
    <message>
      <source>Match {round}</source>
      <comment>the first match, the second and so on</comment>
      <translation>第{round}試合</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>試合</translation>
    </message>
    <message>
      <source>Matches and friends</source>
      <translation>試合と友だち</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>a worksheet</comment>
      <translation>ふつう</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>メニュー</translation>
    </message>
    <message>
      <source>Monkey</source>
      <translation>サル</translation>
    </message>
    <message>
      <source>More</source>
      <translation>その他</translation>
    </message>
    <message>
      <source>More ways to play</source>
      <translation>ほかの遊び方</translation>
    </message>
    <message>
      <source>Mouse</source>
      <comment>the animal</comment>
      <translation>ネズミ</translation>
    </message>
    <message>
      <source>Moves</source>
      <comment>a tab: the possible moves</comment>
      <translation>候補手</translation>
    </message>
    <message>
      <source>Moves will be listed here.</source>
      <translation>打った手がここに並びます。</translation>
    </message>
    <message>
      <source>Moves, newest first</source>
      <translation>打った手（新しい順）</translation>
    </message>
    <message>
      <source>My whiskers! Already?</source>
      <translation>ニャんと！もう？</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>名前</translation>
    </message>
    <message>
      <source>Neck and neck! One more run?</source>
      <translation>同時にゴール！もうひと走りする？</translation>
    </message>
    <message>
      <source>Neither side can play, so each takes the numbers that it has left as a penalty.</source>
      <translation>どちらも打てないので、それぞれ残りの数字が失点になります。</translation>
    </message>
    <message>
      <source>New</source>
      <comment>a button: a new match</comment>
      <translation>新規</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>新しい試合</translation>
    </message>
    <message>
      <source>New ones</source>
      <comment>a button: other puzzles or grids of the same kind</comment>
      <translation>作り直す</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>a button: to the next step</comment>
      <translation>次へ</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <comment>the second best move</comment>
      <translation>2番目にいい手：{move}（{chances}）。</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>次の月</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>次へ</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>次のターン</translation>
    </message>
    <message>
      <source>Next: {match}</source>
      <comment>Ann against Bo</comment>
      <translation>次は {match}</translation>
    </message>
    <message>
      <source>Nicely done.</source>
      <translation>お見事です。</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>まだ答えがありません</translation>
    </message>
    <message>
      <source>No backup was made, because {reason}.</source>
      <translation>バックアップを作れませんでした（{reason}）。</translation>
    </message>
    <message>
      <source>No head start is needed. This match is about even already.</source>
      <translation>ハンデはいりません。今のままで、ほぼ互角です。</translation>
    </message>
    <message>
      <source>No head start: even the smallest would tip the match too far the other way.</source>
      <translation>ハンデなし。いちばん小さいハンデでも、逆に差がつきすぎます。</translation>
    </message>
    <message>
      <source>No matches here yet. Each is stored from its first roll.</source>
      <translation>まだ試合がありません。試合は、最初にサイコロを振ったときから保存されます。</translation>
    </message>
    <message>
      <source>No move for me.</source>
      <translation>打つ手がないですね。</translation>
    </message>
    <message>
      <source>No program here opens PDF files. It is saved as {path}.</source>
      <translation>PDFを開けるアプリがありません。ファイルは{path}に保存してあります。</translation>
    </message>
    <message>
      <source>No roll wins the round yet</source>
      <translation>勝てる出目はまだありません</translation>
    </message>
    <message>
      <source>No turn has been played yet.</source>
      <translation>まだ1ターンも進んでいません。</translation>
    </message>
    <message>
      <source>No way through.</source>
      <translation>ぬけ道がないなあ。</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>Nobody has answered yet. Check that you both have the same code, and that you both have the app open.</source>
      <translation>まだ返事がありません。2人のコードが同じか、2人ともアプリを開いているかを確かめてください。</translation>
    </message>
    <message>
      <source>Nobody will win it. To resume it later instead, just leave this page: it waits under New match.</source>
      <translation>優勝者なしで終わります。あとで続けたいときは、このページを離れるだけでOK。「新しい試合」から再開できます。</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>今は使えません</translation>
    </message>
    <message>
      <source>Not bad at all.</source>
      <translation>なかなかやるニャ。</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>またあとで</translation>
    </message>
    <message>
      <source>Not played yet.</source>
      <translation>まだ対戦していません。</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <comment>each is a run, as 1, 2, 3</comment>
      <translation>残念。いっしょに数えましょう。{first}、続けて{second}。</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>残念。最善手は{move}です。</translation>
    </message>
    <message>
      <source>Not quite. Try again.</source>
      <translation>残念。もう一度やってみましょう。</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>運のせいです。</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved.</source>
      <translation>この試合を保存できるようになるまで、友だちには何も送れません。</translation>
    </message>
    <message>
      <source>Nothing could be played.</source>
      <translation>打てる手がありませんでした。</translation>
    </message>
    <message>
      <source>Nothing is picked yet.</source>
      <translation>まだ何も選んでいません。</translation>
    </message>
    <message>
      <source>Nothing is sent or received until you agree to the relay {relay}.</source>
      <translation>中継サーバー{relay}の使用に同意するまで、送受信はしません。</translation>
    </message>
    <message>
      <source>Nothing was changed, because {reason}.</source>
      <translation>何も変更されませんでした（{reason}）。</translation>
    </message>
    <message>
      <source>Nothing was lost.</source>
      <translation>失われたものはありません。</translation>
    </message>
    <message>
      <source>Nothing was restored, because {reason}.</source>
      <translation>何も復元できませんでした（{reason}）。</translation>
    </message>
    <message>
      <source>Now press Confirm.</source>
      <translation>次に「決定」を押しましょう。</translation>
    </message>
    <message>
      <source>Now your row is free. Roll!</source>
      <translation>じゃまがなくなりました。さあ、振りましょう！</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Octopus</source>
      <translation>タコ</translation>
    </message>
    <message>
      <source>Off the table it goes.</source>
      <translation>机からポイッ。</translation>
    </message>
    <message>
      <source>Oh no, poor you!</source>
      <translation>あらら、かわいそう！</translation>
    </message>
    <message>
      <source>Oh! I could have won.</source>
      <translation>あれ、勝てたワン！</translation>
    </message>
    <message>
      <source>Oh! I got a line!</source>
      <translation>わっ、そろった！</translation>
    </message>
    <message>
      <source>Oh, bad luck!</source>
      <translation>あらら、残念！</translation>
    </message>
    <message>
      <source>Oh, that was clever.</source>
      <translation>おっ、かしこいね。</translation>
    </message>
    <message>
      <source>On a 2, keep the markers that block a line or build one. Remove the one that does least.</source>
      <translation>2が出たら、ラインをふさぐコマや作るコマは残します。いちばん役に立っていないコマを取りましょう。</translation>
    </message>
    <message>
      <source>On your own grid, cross out one, two, three or four numbers that add up to your roll. For an 8, that could be 8, or 3 and 5, or 1, 2 and 5.</source>
      <translation>自分のシートで、たすと出目になる数を1つから4つまで消します。8なら、「8」「3と5」「1と2と5」などです。</translation>
    </message>
    <message>
      <source>One at a time, please.</source>
      <translation>1つずつ送ってください。</translation>
    </message>
    <message>
      <source>One die shows {face}. What does the other show?</source>
      <translation>1つは{face}。もう1つの目は？</translation>
    </message>
    <message>
      <source>One fewer for me.</source>
      <translation>1つ減りました。</translation>
    </message>
    <message>
      <source>One less</source>
      <translation>1つ減らす</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>1つ増やす</translation>
    </message>
    <message>
      <source>One number alone counts too. Use no number twice in one sum.</source>
      <translation>数字1つだけでもかまいません。1つの式で同じ数字は2回使えません。</translation>
    </message>
    <message>
      <source>One of you is X and the other is O. Take turns to roll one die, and do what it says.</source>
      <translation>1人がX、もう1人がOです。交代でサイコロを1つ振り、出た目の指示に従います。</translation>
    </message>
    <message>
      <source>One on each line, or with commas between them</source>
      <translation>1行に1人ずつ、またはカンマで区切ります</translation>
    </message>
    <message>
      <source>One roll</source>
      <translation>一発勝ち</translation>
    </message>
    <message>
      <source>One roll! Goodness.</source>
      <translation>一発とは、まいった！</translation>
    </message>
    <message>
      <source>One roll. Remarkable.</source>
      <translation>一発。おどろきです。</translation>
    </message>
    <message>
      <source>One side begins with markers already on the board.</source>
      <translation>片方が、盤にコマを置いた状態で始めます。</translation>
    </message>
    <message>
      <source>One side begins with rounds already won.</source>
      <translation>片方が、何ラウンドか勝った状態で始めます。</translation>
    </message>
    <message>
      <source>One, two! Cheep!</source>
      <translation>いち、に！ピヨ！</translation>
    </message>
    <message>
      <source>Oops! I missed a win.</source>
      <translation>あっ、勝てたのに！</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>あれ、打てないや。</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>試合を開く</translation>
    </message>
    <message>
      <source>Open the PDF</source>
      <translation>PDFを開く</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>相手</translation>
    </message>
    <message>
      <source>Optional: same seed, same dice</source>
      <translation>省略可：同じシードなら同じ出目</translation>
    </message>
    <message>
      <source>Orange</source>
      <comment>the colour</comment>
      <translation>オレンジ</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>あちゃー！</translation>
    </message>
    <message>
      <source>Owl</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>フクロウ</translation>
    </message>
    <message>
      <source>Owl sees nearly everything, and is hard to beat.</source>
      <translation>フクロウはほとんどお見通し。手ごわい相手です。</translation>
    </message>
    <message>
      <source>Owl’s scholar’s cap</source>
      <translation>フクロウの博士ぼうし</translation>
    </message>
    <message>
      <source>PDF files ({pattern})</source>
      <translation>PDFファイル ({pattern})</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>パンダ</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>用紙サイズ</translation>
    </message>
    <message>
      <source>Paper: {size}</source>
      <translation>用紙：{size}</translation>
    </message>
    <message>
      <source>Paper: {size}, or {other} in a PDF</source>
      <translation>用紙：{size}（PDFは{other}）</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a turn without a move</comment>
      <translation>パス</translation>
    </message>
    <message>
      <source>Past days</source>
      <comment>the calendar of the daily puzzles</comment>
      <translation>過去の問題</translation>
    </message>
    <message>
      <source>Paste</source>
      <comment>a button: take the code from the clipboard</comment>
      <translation>貼り付け</translation>
    </message>
    <message>
      <source>Paste or type the names</source>
      <translation>名前を貼り付けるか入力</translation>
    </message>
    <message>
      <source>Patience pays.</source>
      <translation>待ったかいがあった。</translation>
    </message>
    <message>
      <source>Penalties</source>
      <comment>points against a player; not a punishment</comment>
      <translation>失点</translation>
    </message>
    <message>
      <source>Penalties: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>失点：{first}、{second}</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>{name}の失点</translation>
    </message>
    <message>
      <source>Penalty: {penalty}.</source>
      <translation>失点：{penalty}。</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>ペンギン</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>カンペキ</translation>
    </message>
    <message>
      <source>Perfect always plays the best move. Only the dice can beat it.</source>
      <translation>カンペキはいつも最善手です。勝つにはサイコロの運が必要です。</translation>
    </message>
    <message>
      <source>Perfect’s crown</source>
      <translation>カンペキの王かん</translation>
    </message>
    <message>
      <source>Person</source>
      <comment>an opponent who is not a computer</comment>
      <translation>人</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>マスを選ぶと、コマが変わります。</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>マスを選びましょう。</translation>
    </message>
    <message>
      <source>Pick a feat to see how it is earned.</source>
      <translation>実績を選ぶと、もらい方がわかります。</translation>
    </message>
    <message>
      <source>Pick a move first, or press an arrow key to show the cursor.</source>
      <translation>まず手を選びましょう。矢印キーでカーソルも出せます。</translation>
    </message>
    <message>
      <source>Pick a number to cross it out, or to open it again.</source>
      <translation>数字を選ぶと、消したり戻したりできます。</translation>
    </message>
    <message>
      <source>Pick a number to swap with {number}.</source>
      <translation>{number}と入れかえる数字を選びましょう。</translation>
    </message>
    <message>
      <source>Pick an empty cell.</source>
      <translation>空きマスを選びましょう。</translation>
    </message>
    <message>
      <source>Pick an {marker} to remove.</source>
      <translation>取る{marker}を選びましょう。</translation>
    </message>
    <message>
      <source>Pick how well they play. You can change it for each one later.</source>
      <translation>強さを選んでください。あとで1人ずつ変えられます。</translation>
    </message>
    <message>
      <source>Pick how well {name} plays.</source>
      <translation>{name}の強さを選びましょう。</translation>
    </message>
    <message>
      <source>Pick it to wear it.</source>
      <translation>選ぶとかぶれます。</translation>
    </message>
    <message>
      <source>Pick numbers that add up to {roll}.</source>
      <translation>合計が{roll}になる数字を選びましょう。</translation>
    </message>
    <message>
      <source>Pick someone, or type a guest’s name.</source>
      <translation>だれかを選ぶか、ゲストの名前を入力しましょう。</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>続きを選びましょう。</translation>
    </message>
    <message>
      <source>Pick the roll</source>
      <translation>出目を選ぶ</translation>
    </message>
    <message>
      <source>Pick three to six faces.</source>
      <translation>3人から6人を選びましょう。</translation>
    </message>
    <message>
      <source>Pick two different people.</source>
      <translation>別々の2人を選んでください。</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>空きマスを2つ選びましょう。</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>アイコン</translation>
    </message>
    <message>
      <source>Pig</source>
      <translation>ブタ</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>ピンク</translation>
    </message>
    <message>
      <source>Place one</source>
      <comment>one marker</comment>
      <translation>1つ置く</translation>
    </message>
    <message>
      <source>Place one of your markers on an empty cell.</source>
      <translation>空きマスに自分のコマを1つ置く。</translation>
    </message>
    <message>
      <source>Place two</source>
      <comment>two markers</comment>
      <translation>2つ置く</translation>
    </message>
    <message>
      <source>Place two of your markers.</source>
      <translation>自分のコマを2つ置く。</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a button or a tab: begin a match</comment>
      <translation>対戦</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>遠くの友だちと、リアルタイムでも1日1手でも遊べます。1人がコードを送り、もう1人が入力します。</translation>
    </message>
    <message>
      <source>Play a match</source>
      <comment>a button: go to the game</comment>
      <translation>試合をする</translation>
    </message>
    <message>
      <source>Play for a cup under New match. Those that you win stand here.</source>
      <translation>「新しい試合」で大会を開きましょう。優勝カップはここにならびます。</translation>
    </message>
    <message>
      <source>Play here</source>
      <comment>a button: resume the match on this computer</comment>
      <translation>ここで続ける</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>今すぐ対戦</translation>
    </message>
    <message>
      <source>Play off</source>
      <comment>a button: play for the cup</comment>
      <translation>決定戦へ</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>1問解く</translation>
    </message>
    <message>
      <source>Play someone here, or a friend elsewhere.</source>
      <translation>そばにいる人や、遠くの友だちと遊びましょう。</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>この手を打つ</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <comment>a button: start a match against</comment>
      <translation>{name}と対戦</translation>
    </message>
    <message>
      <source>Play-off</source>
      <translation>優勝決定戦</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>the move that was made</comment>
      <translation>実戦</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>プレイヤー</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>プレイヤー{number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>プレイヤー</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>{better}なら勝率は{high}、{move}だと{low}です。</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line, but another move does.</source>
      <translation>{move}ではそろいません。そろう手がほかにあります。</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line.</source>
      <translation>{move}ではラインはそろいません。</translation>
    </message>
    <message>
      <source>Plays like {name}</source>
      <translation>{name}くらい</translation>
    </message>
    <message>
      <source>Plays well</source>
      <comment>how well someone plays</comment>
      <translation>じょうず</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>勝ち点</translation>
    </message>
    <message>
      <source>Practice dice</source>
      <translation>練習用サイコロ</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>復習する</translation>
    </message>
    <message>
      <source>Press Next round.</source>
      <translation>「次へ」で次のラウンドに進みます。</translation>
    </message>
    <message>
      <source>Press Next, or Review to see how it went.</source>
      <translation>「次へ」で先に進むか、「ふり返り」で試合を見直せます。</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>「再戦」でもう一度、「ふり返り」で試合を見直せます。</translation>
    </message>
    <message>
      <source>Preview: {sheet}</source>
      <translation>プレビュー：{sheet}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>前の月</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>前のターン</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>印刷</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>印刷…</translation>
    </message>
    <message>
      <source>Pup</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>コイヌ</translation>
    </message>
    <message>
      <source>Pup is keen, but looks away now and then and misses a win.</source>
      <translation>コイヌはやる気いっぱい。でも、ときどきよそ見をして勝ちを見のがします。</translation>
    </message>
    <message>
      <source>Pup’s party hat</source>
      <translation>コイヌのパーティーぼうし</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>むらさき</translation>
    </message>
    <message>
      <source>Purr. Just as planned.</source>
      <translation>ねらいどおりニャ。</translation>
    </message>
    <message>
      <source>Purr. That was nice. Stay for another?</source>
      <translation>ゴロゴロ、いい気分。もう1回どうニャ？</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>第{number}問</translation>
    </message>
    <message>
      <source>Puzzle {number}, not solved</source>
      <translation>第{number}問、正解ならず</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>第{number}問、正解</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>パズル</translation>
    </message>
    <message>
      <source>Puzzles on this</source>
      <comment>a button: puzzles on the idea of this lesson</comment>
      <translation>このコツのパズル</translation>
    </message>
    <message>
      <source>Puzzles: {game}</source>
      <translation>パズル：{game}</translation>
    </message>
    <message>
      <source>Quicker than a fox!</source>
      <translation>キツネよりすばやい！</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>終了</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>保存せずに終了しますか？</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>ウサギ</translation>
    </message>
    <message>
      <source>Re&amp;do</source>
      <translation>やり直す(&amp;D)</translation>
    </message>
    <message>
      <source>Re&amp;store…</source>
      <translation>復元(&amp;S)…</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>読み上げ</translation>
    </message>
    <message>
      <source>Read aloud is on, but Mute keeps it silent.</source>
      <translation>読み上げはオンですが、ミュート中なので声は出ません。</translation>
    </message>
    <message>
      <source>Read aloud keeps silent while a screen reader is running.</source>
      <translation>スクリーンリーダーが動いている間は、読み上げは止まります。</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install one in the system’s settings for speech.</source>
      <translation>読み上げには{language}の音声が必要なので、システムの音声設定でインストールしてください。</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install {packages}.</source>
      <translation>読み上げには{language}の音声が必要なので、{packages}をインストールしてください。</translation>
    </message>
    <message>
      <source>Read as</source>
      <comment>how a line with a comma is understood</comment>
      <translation>読み取り方</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>読みこんでいます…</translation>
    </message>
    <message>
      <source>Ready for a harder opponent?</source>
      <translation>もっと強い相手に挑戦する？</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>次は「シャッフル」はいかが？試合ごとに数字の並びが変わるので、もっと頭を使います。</translation>
    </message>
    <message>
      <source>Ready for my tricks?</source>
      <translation>ぼくの技、見せようか？</translation>
    </message>
    <message>
      <source>Real dice: we roll, and type in what they show</source>
      <translation>本物のサイコロを振って、目を入力</translation>
    </message>
    <message>
      <source>Reduced &amp;motion</source>
      <translation>動きを減らす(&amp;M)</translation>
    </message>
    <message>
      <source>Relay</source>
      <translation>中継サーバー</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>再戦</translation>
    </message>
    <message>
      <source>Remove an {marker}</source>
      <translation>{marker}を1つ取る</translation>
    </message>
    <message>
      <source>Remove one of the other player’s markers.</source>
      <translation>相手のコマを1つ取ります。</translation>
    </message>
    <message>
      <source>Remove one of theirs</source>
      <comment>one of the other side's markers</comment>
      <translation>相手のコマを取る</translation>
    </message>
    <message>
      <source>Remove one of your own markers.</source>
      <translation>自分のコマを1つ取ります。</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <comment>one of your own markers</comment>
      <translation>自分のコマを取る</translation>
    </message>
    <message>
      <source>Remove the right marker</source>
      <comment>the name of a lesson: right means correct</comment>
      <translation>取るコマを選ぶ</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the least.</source>
      <translation>取るコマを選ぶ：{better}は、攻めと守りの働きがいちばん小さいコマです。</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the most.</source>
      <translation>取るコマを選ぶ：{better}は、攻めと守りの働きがいちばん大きいコマです。</translation>
    </message>
    <message>
      <source>Remove this guest</source>
      <translation>このゲストを外す</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>置きかえる</translation>
    </message>
    <message>
      <source>Replace the file?</source>
      <translation>ファイルを置きかえますか？</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>リセット</translation>
    </message>
    <message>
      <source>Reset the counts?</source>
      <translation>成績をリセットしますか？</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>復元</translation>
    </message>
    <message numerus="yes">
      <source>Restore %n backup(s)?</source>
      <translation>
        <numerusform>%n個のバックアップから復元しますか？</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>バックアップから復元</translation>
    </message>
    <message>
      <source>Restore {name}?</source>
      <translation>「{name}」から復元しますか？</translation>
    </message>
    <message>
      <source>Restored: {counts}.</source>
      <translation>復元しました：{counts}。</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>復元…</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>復元中…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Resume</source>
      <comment>a button: take up what was left unfinished</comment>
      <translation>再開</translation>
    </message>
    <message>
      <source>Resume this unfinished match?</source>
      <translation>この未完了の試合を再開しますか？</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>a button: look back at the match</comment>
      <translation>ふり返り</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>the page that looks back at a match</comment>
      <translation>ふり返り</translation>
    </message>
    <message>
      <source>Review it now?</source>
      <translation>今ふり返りますか？</translation>
    </message>
    <message>
      <source>Right!</source>
      <comment>the answer is correct</comment>
      <translation>正解！</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a button: throw the dice</comment>
      <translation>振る</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a heading: what was rolled</comment>
      <translation>出目</translation>
    </message>
    <message>
      <source>Roll first.</source>
      <translation>先にサイコロを振りましょう。</translation>
    </message>
    <message>
      <source>Roll for {name}, then pick what you rolled.</source>
      <translation>{name}のかわりにサイコロを振って、出た目を選びましょう。</translation>
    </message>
    <message>
      <source>Roll your own dice, then pick what you rolled.</source>
      <translation>手もとのサイコロを振って、出た目を選びましょう。</translation>
    </message>
    <message>
      <source>Roll {roll}</source>
      <comment>a noun: a roll of 7</comment>
      <translation>出目{roll}</translation>
    </message>
    <message>
      <source>Round</source>
      <comment>which round of the match</comment>
      <translation>ラウンド</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>ラウンド{round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>ラウンド{round}/{rounds}</translation>
    </message>
    <message>
      <source>Round {round}.</source>
      <translation>ラウンド{round}。</translation>
    </message>
    <message>
      <source>Rounds won</source>
      <translation>勝ち数</translation>
    </message>
    <message>
      <source>Rounds won by {name}</source>
      <translation>{name}の勝ち数</translation>
    </message>
    <message>
      <source>Rounds won: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>勝ち数：{first}、{second}</translation>
    </message>
    <message>
      <source>Row {number}: {cells}.</source>
      <translation>{number}行目：{cells}。</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>ルールですからね。</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>PDFで保存</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>PDFで保存…</translation>
    </message>
    <message>
      <source>Save low numbers: {better} keeps more of them for later.</source>
      <translation>小さい数字を残す：{better}なら、もっと多くとっておけます。</translation>
    </message>
    <message numerus="yes">
      <source>Saved %n page(s) as {name}.</source>
      <translation>
        <numerusform>%nページを{name}に保存しました。</numerusform>
      </translation>
    </message>
    <message>
      <source>Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends.</source>
      <translation>「{name}」に保存しました：{counts}。友だちとの試合のかぎが入っているので、人にはわたさないでください。</translation>
    </message>
    <message>
      <source>Say whether each of these players is new, or is someone who is here already.</source>
      <translation>それぞれ、新しいプレイヤーか、もうここにいる人かを選んでください。</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>ひとこと…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>得点表</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>2人目</translation>
    </message>
    <message>
      <source>See how</source>
      <comment>a button: show the figures of one's own play</comment>
      <translation>くわしく見る</translation>
    </message>
    <message>
      <source>Seed</source>
      <comment>a text that fixes the dice</comment>
      <translation>シード</translation>
    </message>
    <message>
      <source>Send this code to your friend, who types it in under New match. You can play while you wait.</source>
      <translation>このコードを友だちに送りましょう。友だちは「新しい試合」から参加できます。待つ間も遊べます。</translation>
    </message>
    <message>
      <source>Sending the sheets to the printer…</source>
      <translation>プリントをプリンターに送っています…</translation>
    </message>
    <message numerus="yes">
      <source>Sent %n page(s) to {printer}.</source>
      <translation>
        <numerusform>{printer}に%nページを送りました。</numerusform>
      </translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>配置</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <comment>a greeting as a match begins</comment>
      <translation>始めましょう！</translation>
    </message>
    <message>
      <source>Share the cup</source>
      <translation>同時優勝</translation>
    </message>
    <message>
      <source>Sheet</source>
      <comment>a worksheet</comment>
      <translation>プリント</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <comment>a worksheet</comment>
      <translation>プリント{number}</translation>
    </message>
    <message>
      <source>Show me</source>
      <comment>a button: show the answer</comment>
      <translation>答えを見る</translation>
    </message>
    <message>
      <source>Show me how</source>
      <comment>a button: teach me the game</comment>
      <translation>入門ガイド</translation>
    </message>
    <message>
      <source>Show me how to check</source>
      <translation>確かめ方を見る</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>答えを見る</translation>
    </message>
    <message>
      <source>Show the figures</source>
      <translation>数値を表示</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>ヒントを見る</translation>
    </message>
    <message>
      <source>Show the scores</source>
      <translation>評価を表示</translation>
    </message>
    <message>
      <source>Show the scores?</source>
      <translation>評価を表示しますか？</translation>
    </message>
    <message>
      <source>Show what &amp;wins next</source>
      <translation>リーチを表示(&amp;W)</translation>
    </message>
    <message>
      <source>Shuffle the grid</source>
      <translation>並びをシャッフル</translation>
    </message>
    <message>
      <source>Shuffled</source>
      <translation>シャッフル</translation>
    </message>
    <message>
      <source>Shuffled Dice</source>
      <translation>シャッフルダイス</translation>
    </message>
    <message>
      <source>Skip</source>
      <comment>a button: leave the tutorial</comment>
      <translation>スキップ</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a move that costs 5% or more</comment>
      <translation>ミス</translation>
    </message>
    <message>
      <source>Sly dice, those.</source>
      <translation>ずるいサイコロだね。</translation>
    </message>
    <message>
      <source>So fast! Cheep!</source>
      <translation>はやーい！ピヨ！</translation>
    </message>
    <message>
      <source>Some or all of these may be lost: {things}.</source>
      <translation>次の一部または全部が失われたかもしれません：{things}。</translation>
    </message>
    <message>
      <source>Someone here</source>
      <comment>an opponent: another person at this computer</comment>
      <translation>そばにいる人</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The details are in {path}.</source>
      <translation>問題が起きましたが、試合は残っています。くわしくは{path}を見てください。</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The log, {path}, could not be written.</source>
      <translation>問題が起きましたが、試合は残っています。ログ（{path}）は書き込めませんでした。</translation>
    </message>
    <message>
      <source>Sound is off.</source>
      <translation>音をオフにしました。</translation>
    </message>
    <message>
      <source>Sound is on.</source>
      <translation>音をオンにしました。</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the key</comment>
      <translation>Space</translation>
    </message>
    <message>
      <source>Space ticks a player. Enter sorts by this column.</source>
      <translation>スペースでプレイヤーに印をつけます。Enterでこの列の順に並べます。</translation>
    </message>
    <message>
      <source>Spend low numbers: {better} fills more of the first column.</source>
      <translation>小さい数字を使う：{better}なら左の縦一列がもっと進みます。</translation>
    </message>
    <message>
      <source>Split the roll: {better} crosses out more numbers.</source>
      <translation>出目を分ける：{better}なら、もっと多くの数字を消せます。</translation>
    </message>
    <message>
      <source>Stars in {game}</source>
      <translation>星：{game}</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>スタート</translation>
    </message>
    <message>
      <source>Start the cup</source>
      <translation>大会を始める</translation>
    </message>
    <message>
      <source>Stay with one line: {better} goes into the nearest line that you have begun.</source>
      <translation>1本にしぼる：{better}はすべて、残りが最小の作りかけのラインに入ります。</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>1手戻る</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>1手進む</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>ステップ{number}/{count}</translation>
    </message>
    <message>
      <source>Stop using it</source>
      <comment>a button: this relay</comment>
      <translation>使うのをやめる</translation>
    </message>
    <message>
      <source>Stop using this relay?</source>
      <translation>この中継サーバーを使うのをやめますか？</translation>
    </message>
    <message>
      <source>Stored matches</source>
      <translation>保存した試合</translation>
    </message>
    <message>
      <source>Sum</source>
      <comment>of the penalties, on a score sheet</comment>
      <translation>合計</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>数字を2つ選んで入れかえ</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>対戦表</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>作戦</translation>
    </message>
    <message>
      <source>Take a busy cell</source>
      <comment>the name of a lesson: a cell that many lines run through</comment>
      <translation>交差点をおさえる</translation>
    </message>
    <message>
      <source>Take a busy cell: {better} is on the most open lines.</source>
      <translation>交差点をおさえる：{better}を通るラインが最多です。</translation>
    </message>
    <message>
      <source>Take a crowded cell</source>
      <comment>the name of a lesson: a cell with many open lines and markers around it</comment>
      <translation>にぎやかなマスをおさえる</translation>
    </message>
    <message>
      <source>Take a crowded cell: add up open lines and their markers, and {better} has the most.</source>
      <translation>にぎやかなマスをおさえる：ラインとその上のコマを足すと、{better}が最多です。</translation>
    </message>
    <message>
      <source>Take a hint?</source>
      <translation>ヒントを見ますか？</translation>
    </message>
    <message>
      <source>Take busy cells: add up the open lines of each cell, and {better} has the most.</source>
      <translation>交差点をおさえる：各マスを通るラインを足すと、{better}が最多です。</translation>
    </message>
    <message>
      <source>Take corners: {better} takes the most of them.</source>
      <translation>角をおさえる：{better}なら角をいちばん多くおさえられます。</translation>
    </message>
    <message>
      <source>Take crowded cells: add up each cell’s open lines and their markers, and {better} has the most.</source>
      <translation>にぎやかなマスをおさえる：各マスのラインとその上のコマを足すと、{better}が最多です。</translation>
    </message>
    <message>
      <source>Take it back</source>
      <comment>a button: undo the move that the coach has stopped</comment>
      <translation>手を戻す</translation>
    </message>
    <message>
      <source>Take the move back, or keep it.</source>
      <translation>手を戻しますか？このままにしますか？</translation>
    </message>
    <message>
      <source>Te&amp;xt size</source>
      <translation>文字の大きさ(&amp;X)</translation>
    </message>
    <message>
      <source>Teaching</source>
      <comment>a help page for teachers and parents</comment>
      <translation>先生・保護者</translation>
    </message>
    <message>
      <source>Tell me</source>
      <comment>a button: say how many more are needed</comment>
      <translation>教えて</translation>
    </message>
    <message>
      <source>Text size: {size}</source>
      <translation>文字の大きさ：{size}</translation>
    </message>
    <message>
      <source>Thank you for the match. Another?</source>
      <translation>ありがとうございました。もう一戦いかが？</translation>
    </message>
    <message>
      <source>Thank you. Even I need the dice. Again?</source>
      <translation>ありがとう。私にも運は必要です。もう一戦？</translation>
    </message>
    <message>
      <source>That 4 was useful.</source>
      <translation>いい4でしたね。</translation>
    </message>
    <message>
      <source>That file is the one that the app is using, so there is nothing to restore.</source>
      <translation>アプリが今使っているファイルなので、復元するものはありません。</translation>
    </message>
    <message>
      <source>That file is where the app keeps its own data, so choose another name.</source>
      <translation>そのファイルはアプリがデータの保存に使っています。別の名前にしてください。</translation>
    </message>
    <message>
      <source>That grid belongs to {name}.</source>
      <translation>それは{name}のシートです。</translation>
    </message>
    <message>
      <source>That helps, but no head start is enough to make this match even.</source>
      <translation>差はちぢまりますが、どのハンデでも互角にはなりません。</translation>
    </message>
    <message numerus="yes">
      <source>That is %n of the 36 rolls.</source>
      <translation>
        <numerusform>36通りのうち%n通りです。</numerusform>
      </translation>
    </message>
    <message>
      <source>That is as near to even as it gets.</source>
      <translation>これがいちばん互角に近いハンデです。</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>まだ足りません。</translation>
    </message>
    <message>
      <source>That makes the match about even.</source>
      <translation>これでほぼ互角です。</translation>
    </message>
    <message>
      <source>That move took your chances from {best} to {played}.</source>
      <translation>今の手で、あなたの勝率が{best}から{played}に下がりました。</translation>
    </message>
    <message>
      <source>That move took {name}’s chances from {best} to {played}.</source>
      <translation>今の手で、{name}の勝率が{best}から{played}に下がりました。</translation>
    </message>
    <message>
      <source>That round was mine.</source>
      <translation>ここはいただきました。</translation>
    </message>
    <message>
      <source>That was fun. Can we go again?</source>
      <translation>楽しかった！もう1回やろう？</translation>
    </message>
    <message>
      <source>That was the best move.</source>
      <translation>これが最善手でした。</translation>
    </message>
    <message>
      <source>That was the dice, not you.</source>
      <translation>あなたのせいではありません。運がなかっただけです。</translation>
    </message>
    <message>
      <source>That’s right: {sum}.</source>
      <translation>正解！{sum}です。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record does not agree with its "{other}" field.</source>
      <translation>記録の"{field}"が"{other}"と合いません。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record is longer than the limit of {limit}.</source>
      <translation>記録の"{field}"が、長さの上限{limit}を超えています。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record needs a value such as {examples}.</source>
      <translation>記録の"{field}"には、{examples}のような値が必要です。</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>この試合の出目%n回分は、チェックに合格しました。</numerusform>
      </translation>
    </message>
    <message>
      <source>The 36 rolls</source>
      <translation>36通りの出目</translation>
    </message>
    <message>
      <source>The answers come on a page of their own.</source>
      <translation>答えは別のページに付きます。</translation>
    </message>
    <message>
      <source>The app made these copies. Restoring one adds what is missing, and removes nothing.</source>
      <translation>アプリが作ったコピーです。復元すると足りないものが加わり、何も消えません。</translation>
    </message>
    <message>
      <source>The app makes a copy whenever you close it after playing. There is none yet.</source>
      <translation>遊んだあとにアプリを閉じると、コピーが作られます。今はまだありません。</translation>
    </message>
    <message>
      <source>The app will not connect to {relay} for you. Your matches there wait until you agree again.</source>
      <translation>あなたの分は{relay}に接続しなくなります。そこでの試合は、もう一度同意するまで止まります。</translation>
    </message>
    <message>
      <source>The automatic copies still hold them. You can delete those under Restore.</source>
      <translation>自動コピーにはまだ残ります。コピーは「復元」で削除できます。</translation>
    </message>
    <message>
      <source>The backup cannot be read, so nothing was restored: {reason}.</source>
      <translation>バックアップを読み込めないため、何も復元していません（{reason}）。</translation>
    </message>
    <message>
      <source>The backup is damaged or cut off, so nothing was restored.</source>
      <translation>バックアップがこわれているか途中で切れているため、何も復元していません。</translation>
    </message>
    <message>
      <source>The backup is from a newer version of tictacdice, so update this one to restore it.</source>
      <translation>新しいバージョンのtictacdiceで作られたバックアップです。復元するにはアプリを更新してください。</translation>
    </message>
    <message>
      <source>The backup is larger than the limit of {size} GB.</source>
      <translation>バックアップの大きさが上限の{size} GBをこえています。</translation>
    </message>
    <message>
      <source>The board is full, and nobody has a line. It is a draw.</source>
      <translation>盤がうまり、ラインはそろいませんでした。引き分けです。</translation>
    </message>
    <message>
      <source>The board is full, so nobody is to move.</source>
      <translation>盤がうまっているので、次の手はありません。</translation>
    </message>
    <message>
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, each X, O or a dot, with / between rows.</source>
      <translation>盤は4マス×4行か3マス×3行にし、各マスはX、O、ピリオドのどれかで、行を/で区切ってください。</translation>
    </message>
    <message>
      <source>The cell {cell} is taken.</source>
      <translation>{cell}にはもうコマがあります。</translation>
    </message>
    <message>
      <source>The chances after each move</source>
      <translation>それぞれの手のあとの勝率</translation>
    </message>
    <message>
      <source>The chances after each roll</source>
      <translation>出目ごとの勝率</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>クラス</translation>
    </message>
    <message>
      <source>The coach is looking…</source>
      <translation>コーチが確認中…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>コーチが返事を待っています。</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>コンピューター</translation>
    </message>
    <message>
      <source>The copy cannot be deleted: {reason}.</source>
      <translation>コピーを削除できません（{reason}）。</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>{game}での{name}と{other}の成績を0に戻します。試合は削除されません。</translation>
    </message>
    <message>
      <source>The cup</source>
      <comment>the trophy</comment>
      <translation>優勝カップ</translation>
    </message>
    <message>
      <source>The cup could not be saved.</source>
      <translation>大会を保存できませんでした。</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>データベースがこわれていました。%n試合を残せました。元のファイルは{path}に移しました。</numerusform>
      </translation>
    </message>
    <message>
      <source>The database was deleted while the app was open, so it has been written again.</source>
      <translation>アプリの使用中にデータベースが削除されたため、作り直しました。</translation>
    </message>
    <message>
      <source>The dice can be harsh.</source>
      <translation>サイコロはきびしいのう。</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>運に助けられました。</translation>
    </message>
    <message>
      <source>The dice helped you a little.</source>
      <translation>運は少しあなたに味方しました。</translation>
    </message>
    <message>
      <source>The dice helped you a lot.</source>
      <translation>運は大きくあなたに味方しました。</translation>
    </message>
    <message>
      <source>The dice helped {name} a little.</source>
      <translation>運は少し{name}に味方しました。</translation>
    </message>
    <message>
      <source>The dice helped {name} a lot.</source>
      <translation>運は大きく{name}に味方しました。</translation>
    </message>
    <message>
      <source>The dice make 4. Pick the 4 to cross it out.</source>
      <translation>合計は4。4を選んで消してね。</translation>
    </message>
    <message>
      <source>The dice mattered more than the moves.</source>
      <translation>腕前より運がものを言いました。</translation>
    </message>
    <message>
      <source>The dice show {first} and {second}.</source>
      <translation>サイコロの目は{first}と{second}です。</translation>
    </message>
    <message>
      <source>The dice were about even.</source>
      <translation>運はほぼ互角でした。</translation>
    </message>
    <message>
      <source>The file is empty, or is cut off before the record ends.</source>
      <translation>ファイルが空か、記録の途中で切れています。</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>ファイルがUTF-8やUTF-16のテキストではありません。UTF-8で保存し直してください。</translation>
    </message>
    <message>
      <source>The file is not a record of one match. If it is a backup, restore it.</source>
      <translation>このファイルは1試合の記録ではありません。バックアップなら、「復元」を使ってください。</translation>
    </message>
    <message>
      <source>The file is not a tictacdice backup.</source>
      <translation>このファイルはtictacdiceのバックアップではありません。</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>このファイルはtictacdiceの記録ではありません。</translation>
    </message>
    <message>
      <source>The file is over the limits for a record: {megabytes} MB, and {depth} levels of nesting.</source>
      <translation>ファイルが記録の上限（{megabytes} MB、入れ子{depth}段）を超えています。</translation>
    </message>
    <message>
      <source>The file {name} cannot be read: {reason}.</source>
      <translation>ファイル「{name}」を読み込めません（{reason}）。</translation>
    </message>
    <message>
      <source>The file {name} cannot be written: {reason}.</source>
      <translation>ファイル「{name}」に書き込めません（{reason}）。</translation>
    </message>
    <message>
      <source>The first marker goes on {cell}. Pick the second cell.</source>
      <translation>1つ目は{cell}に置きます。2つ目のマスを選びましょう。</translation>
    </message>
    <message>
      <source>The first to cross out a whole row or column wins the round. Diagonals do not count.</source>
      <translation>たてか横の1列を先に全部消した人が、そのラウンドの勝ちです。ななめは数えません。</translation>
    </message>
    <message>
      <source>The first to fill a line wins.</source>
      <translation>先にラインをそろえた人の勝ちです。</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>ゲーム"{game}"は解析されていないため、手を評価できません。</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers, and hold each of 1 to 12 once.</source>
      <translation>シートは3つの数×4行にし、1〜12を1回ずつ入れてください。</translation>
    </message>
    <message>
      <source>The idea to practise</source>
      <translation>練習するコツ</translation>
    </message>
    <message>
      <source>The marker on {move} is still blocking or building a line. Another does less.</source>
      <translation>{move}のコマは、まだラインをふさぐか作るのに役立っています。もっと困らないコマがあります。</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as played with help.</source>
      <translation>この局面から、選んだ出目で試合を始めます。アシストありの試合になります。</translation>
    </message>
    <message>
      <source>The match is decided, but {move} is best for the round.</source>
      <translation>勝敗は決まっていますが、このラウンドの最善手は{move}です。</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>試合は終わりました。</translation>
    </message>
    <message>
      <source>The match is over. {result}.</source>
      <translation>試合終了。{result}。</translation>
    </message>
    <message>
      <source>The match is yours. Will you give me another try?</source>
      <translation>まいりました。もう一度挑戦させてくれますか？</translation>
    </message>
    <message>
      <source>The match that you left is waiting in History.</source>
      <translation>とちゅうの試合は履歴に残っています。</translation>
    </message>
    <message>
      <source>The match was exported as {name}.</source>
      <translation>試合を「{name}」に書き出しました。</translation>
    </message>
    <message>
      <source>The moves mattered more than the dice.</source>
      <translation>運より腕前がものを言いました。</translation>
    </message>
    <message>
      <source>The moves were about even.</source>
      <translation>腕前はほぼ互角でした。</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>ネットワークを使うのは、あなたが同意した中継サーバーを通して、遠くの友だちと遊ぶときだけです。</translation>
    </message>
    <message>
      <source>The numbers left are the penalty. The lower penalty wins.</source>
      <translation>残った数字が失点に。失点が少ないほうの勝ちです。</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so you pass.</source>
      <translation>残りの数字では{roll}を作れないので、パスです。</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so {name} passes.</source>
      <translation>残りの数字では{roll}を作れないので、{name}はパスです。</translation>
    </message>
    <message>
      <source>The numbers lie in a new order each match. Three rounds win it.</source>
      <translation>数字の並びは試合ごとに変わります。3ラウンド取れば勝ちです。</translation>
    </message>
    <message>
      <source>The only move is {move} ({chances}).</source>
      <translation>打てる手は{move}だけです（{chances}）。</translation>
    </message>
    <message>
      <source>The other player keeps it in their History.</source>
      <translation>相手の履歴には残ります。</translation>
    </message>
    <message>
      <source>The other side begins with this penalty.</source>
      <translation>もう一方が、この失点からスタートします。</translation>
    </message>
    <message>
      <source>The players, matches and answers are added to those on this computer. Nothing here is removed.</source>
      <translation>プレイヤー、試合、答えがこのコンピューターに加わります。今あるものは消えません。</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>この局面はもうラインがそろっているので、次の手はありません。</translation>
    </message>
    <message>
      <source>The print dialog is open.</source>
      <translation>印刷ダイアログが開いています。</translation>
    </message>
    <message>
      <source>The printer did not take the pages. You can save a PDF instead.</source>
      <translation>プリンターがページを受け取りませんでした。かわりにPDFを保存できます。</translation>
    </message>
    <message>
      <source>The printer does not answer. You can save a PDF instead.</source>
      <translation>プリンターが応答しません。かわりにPDFを保存できます。</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>この記録は形式{format}です。新しいバージョンのtictacdiceが必要です。</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>記録に"{field}"フィールドがありません。</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be used just now. The app keeps trying.</source>
      <translation>中継サーバー{relay}は今は使えません。接続を試し続けます。</translation>
    </message>
    <message>
      <source>The relay {relay} cannot carry a match, so you need another.</source>
      <translation>中継サーバー{relay}では試合ができません。別のものが必要です。</translation>
    </message>
    <message>
      <source>The rest comes from the copy of {date}. Of these, anything newer may be missing: {things}.</source>
      <translation>残りは{date}のコピーから戻しました。次のうち、それより新しいものは欠けているかもしれません：{things}。</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>ラウンド終了</translation>
    </message>
    <message>
      <source>The same five puzzles for everyone.</source>
      <translation>みんなが同じ5問に挑戦します。</translation>
    </message>
    <message>
      <source>The seed, with any unusual character written as a code:</source>
      <translation>シード（特別な文字は文字コードで表示）：</translation>
    </message>
    <message>
      <source>The seed’s fingerprint:</source>
      <translation>シードの指紋：</translation>
    </message>
    <message>
      <source>The side that you take</source>
      <translation>あなたが受け持つ側</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing or damaged, so reinstall tictacdice.</source>
      <translation>解析データ{table}がないか、こわれています。tictacdiceをインストールし直してください。</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>合計</translation>
    </message>
    <message numerus="yes">
      <source>The total {total} comes most often: in %n of the 36 rolls.</source>
      <translation>
        <numerusform>いちばんよく出る合計は{total}で、36通りのうち%n通りです。</numerusform>
      </translation>
    </message>
    <message>
      <source>The translations were made by a language model, and no native speaker has checked them.</source>
      <translation>翻訳は言語モデルによるもので、ネイティブスピーカーの確認は受けていません。</translation>
    </message>
    <message>
      <source>The window cannot open, because the display "{display}" does not answer.</source>
      <translation>ディスプレイ"{display}"が応答しないため、ウィンドウを開けません。</translation>
    </message>
    <message>
      <source>The window cannot open: {detail}.</source>
      <translation>ウィンドウを開けません（{detail}）。</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The details are in {path}.</source>
      <translation>ウィンドウを開けませんでしたが、試合は残っています。くわしくは{path}を見てください。</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The log, {path}, could not be written.</source>
      <translation>ウィンドウを開けませんでしたが、試合は残っています。ログ（{path}）は書き込めませんでした。</translation>
    </message>
    <message>
      <source>The window needs system libraries that are missing; on Debian or Ubuntu, run: {command}</source>
      <translation>ウィンドウに必要なシステムライブラリがありません。DebianやUbuntuでは次を実行してください: {command}</translation>
    </message>
    <message>
      <source>The winner’s penalty is 0. The loser adds up their numbers that are left, and that is their penalty.</source>
      <translation>勝った人の失点は0です。負けた人は、残った自分の数をたします。それが失点です。</translation>
    </message>
    <message>
      <source>Their first opponent is {name}.</source>
      <translation>最初の相手は{name}です。</translation>
    </message>
    <message>
      <source>Their matches, stars, answers and friends go with them. A match with another player here stays in that player’s History.</source>
      <translation>試合、星、答え、友だちもいっしょに消えます。ここのほかのプレイヤーとの試合は、その人の履歴に残ります。</translation>
    </message>
    <message>
      <source>There are five more tomorrow.</source>
      <translation>明日また5問届きます。</translation>
    </message>
    <message>
      <source>There goes my marker.</source>
      <translation>コマを取られましたか。</translation>
    </message>
    <message>
      <source>There is a better move: {move}.</source>
      <translation>もっといい手があります。{move}です。</translation>
    </message>
    <message>
      <source>There is already a file named {name}.</source>
      <translation>「{name}」というファイルはすでにあります。</translation>
    </message>
    <message>
      <source>There is already a player named {name}.</source>
      <translation>「{name}」というプレイヤーはすでにいます。</translation>
    </message>
    <message>
      <source>There is no display to open the window on, since neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>DISPLAYもWAYLAND_DISPLAYも設定されていないため、ウィンドウを開くディスプレイがありません。</translation>
    </message>
    <message>
      <source>There is no move to redo.</source>
      <translation>やり直せる手はありません。</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>元に戻せる手はありません。</translation>
    </message>
    <message>
      <source>There is no new name in the list.</source>
      <translation>リストに新しい名前がありません。</translation>
    </message>
    <message>
      <source>There is no room on the disk to unpack the backup, so nothing was restored.</source>
      <translation>ディスクにバックアップを展開する空きがないため、何も復元していません。</translation>
    </message>
    <message>
      <source>There is no way to make {roll} that uses {number}.</source>
      <translation>{number}を使って{roll}を作ることはできません。</translation>
    </message>
    <message>
      <source>There is no {marker} on {cell} to remove.</source>
      <translation>{cell}には取れる{marker}がありません。</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so you pass.</source>
      <translation>出目は{roll}。取れる{marker}がないので、パスです。</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so {name} passes.</source>
      <translation>出目は{roll}。取れる{marker}がないので、{name}はパスです。</translation>
    </message>
    <message>
      <source>There is nothing to clear.</source>
      <translation>まだ何も選んでいません。</translation>
    </message>
    <message>
      <source>There is only one way to make {roll}. Confirm to cross out {numbers}.</source>
      <translation>{roll}の作り方は1つだけ。「決定」で{numbers}を消します。</translation>
    </message>
    <message>
      <source>There was a better move than {move}.</source>
      <translation>{move}よりいい手がありました。</translation>
    </message>
    <message>
      <source>There was only one move to play.</source>
      <translation>この手しかありませんでした。</translation>
    </message>
    <message>
      <source>These totals finish a line: {totals}.</source>
      <translation>ラインがそろう合計：{totals}。</translation>
    </message>
    <message>
      <source>They can play for the cup, or share it.</source>
      <translation>優勝決定戦をするか、同時優勝にするかを選べます。</translation>
    </message>
    <message>
      <source>Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often.</source>
      <translation>次の出目を考えて、多くの出目でそろうラインを残しましょう。よく出るのは6、7、8です。</translation>
    </message>
    <message>
      <source>This code is not right, so check each of its 13 letters and digits.</source>
      <translation>このコードは正しくありません。13個の英字と数字を1つずつ確かめてください。</translation>
    </message>
    <message>
      <source>This code no longer works, so you and your friend need a new one.</source>
      <translation>このコードはもう使えません。新しいコードが必要です。</translation>
    </message>
    <message>
      <source>This is an older copy of the match. It lacks the turns below, which fit the rules and the dice. If you remember them, catch up.</source>
      <translation>これは試合の古いコピーで、下のターンがぬけています。どれもルールと出目に合っています。覚えがあれば「最新にする」を押しましょう。</translation>
    </message>
    <message>
      <source>This is the best move.</source>
      <translation>これが最善手です。</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>これはあなたが作った招待です。コードは友だちに送ってください。</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its code from the table after the seed.</source>
      <translation>この行で最初のサイコロの目が出ます。ほかの目は、表にある符号をシードのあとに付けて調べます。</translation>
    </message>
    <message>
      <source>This match cannot be resumed, but you can review it.</source>
      <translation>この試合は再開できませんが、ふり返ることはできます。</translation>
    </message>
    <message>
      <source>This match has had some help. It still counts, but it earns no star or feat.</source>
      <translation>この試合はアシストありになりました。成績には入りますが、星や実績はもらえません。</translation>
    </message>
    <message>
      <source>This match is not over. A review shows the best moves, so it will count as played with help.</source>
      <translation>この試合はまだ終わっていません。ふり返りでは最善手が見えるので、アシストありの試合になります。</translation>
    </message>
    <message>
      <source>This match is on hold. Open Friends to resume it.</source>
      <translation>この試合は止まっています。「友だち」から再開できます。</translation>
    </message>
    <message>
      <source>This match may be open on another computer too. Play it on only one of them.</source>
      <translation>この試合は別のコンピューターでも開かれているかもしれません。どちらか1台だけで遊んでください。</translation>
    </message>
    <message>
      <source>This match uses real dice, so they are as fair as your own.</source>
      <translation>この試合は本物のサイコロを使います。公平さは、あなたのサイコロしだいです。</translation>
    </message>
    <message>
      <source>This match uses real dice. Roll them, then give each face with the keys 1 to 6.</source>
      <translation>この試合は本物のサイコロを使います。振って、目を1～6のキーで入力しましょう。</translation>
    </message>
    <message>
      <source>This portable copy cannot write to {folder}: {reason}. Nothing will be kept until you unlock the drive, or move the program to a folder of your own.</source>
      <translation>このポータブル版は{folder}に書きこめません（{reason}）。ドライブのロックを外すか、プログラムを自分のフォルダーに移すまで、何も保存されません。</translation>
    </message>
    <message>
      <source>This result has been counted, so it cannot be undone.</source>
      <translation>この結果はもう成績に入ったので、元に戻せません。</translation>
    </message>
    <message>
      <source>This round decides the match.</source>
      <translation>このラウンドで勝負が決まります。</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>このラウンドは終わりました。</translation>
    </message>
    <message>
      <source>Those dice are rude.</source>
      <translation>失礼なサイコロだニャ。</translation>
    </message>
    <message>
      <source>Tic Tactician</source>
      <translation>まるばつ作戦</translation>
    </message>
    <message>
      <source>Tic Tactician 3×3</source>
      <translation>まるばつ作戦 3×3</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice</source>
      <translation>まるばつダイス</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.</source>
      <translation>まるばつダイスとまるばつ作戦。完全に解析された、2つのサイコロゲームです。</translation>
    </message>
    <message>
      <source>Tick the players to delete first.</source>
      <translation>先に、削除するプレイヤーに印をつけてください。</translation>
    </message>
    <message>
      <source>Tick the winner of each match. Whoever has more wins after five matches is the champion.</source>
      <translation>試合ごとに、勝った人に印をつけます。5試合で勝ちが多い人が優勝です。</translation>
    </message>
    <message>
      <source>Tick the winner of each round. The first to win three rounds wins the match.</source>
      <translation>ラウンドに勝った人に印を付けます。先に3ラウンド取った人の勝ちです。</translation>
    </message>
    <message>
      <source>Time for a nap.</source>
      <translation>お昼寝の時間ニャ。</translation>
    </message>
    <message>
      <source>Tip of {name}’s chain</source>
      <translation>{name}のチェーンの先端</translation>
    </message>
    <message>
      <source>To move</source>
      <comment>the side whose turn it is</comment>
      <translation>手番</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>今日の5問</translation>
    </message>
    <message>
      <source>Today’s five puzzles are waiting.</source>
      <translation>今日の5問が届いています。</translation>
    </message>
    <message numerus="yes">
      <source>Too few matches to tell. Finish %n more without help.</source>
      <translation>
        <numerusform>まだ試合が足りません。アシストなしで、あと%n試合終えましょう。</numerusform>
      </translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>トピック</translation>
    </message>
    <message>
      <source>Total</source>
      <comment>of two dice, before a line to write on</comment>
      <translation>合計</translation>
    </message>
    <message>
      <source>Totals that win</source>
      <translation>勝てる合計</translation>
    </message>
    <message>
      <source>Try as often as you like.</source>
      <translation>何度でも試せます。</translation>
    </message>
    <message>
      <source>Try this one next.</source>
      <translation>次はこれがおすすめ。</translation>
    </message>
    <message>
      <source>Try {move}.</source>
      <comment>a hint</comment>
      <translation>おすすめは{move}です。</translation>
    </message>
    <message>
      <source>Try {name}</source>
      <comment>a button: an opponent or a game</comment>
      <translation>{name}に挑戦</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>ターン</translation>
    </message>
    <message>
      <source>Turn on “I add up myself” for them</source>
      <translation>「自分で足し算する」をオンにする</translation>
    </message>
    <message>
      <source>Turn {number}</source>
      <translation>ターン{number}</translation>
    </message>
    <message>
      <source>Turn {number} of {turns}</source>
      <translation>ターン{number}/{turns}</translation>
    </message>
    <message>
      <source>Twins! What a trick.</source>
      <translation>ドロン！ゾロ目だよ。</translation>
    </message>
    <message>
      <source>Two at once</source>
      <comment>the name of a feat</comment>
      <translation>ダブルライン</translation>
    </message>
    <message>
      <source>Two at once!</source>
      <translation>一度に2つも！</translation>
    </message>
    <message>
      <source>Two in one pounce!</source>
      <translation>ひとっとびで2つ！</translation>
    </message>
    <message>
      <source>Two lines with one move</source>
      <translation>1手で2ラインそろえる</translation>
    </message>
    <message>
      <source>Two more for you.</source>
      <translation>2つ追加ですね。</translation>
    </message>
    <message>
      <source>Two people take turns at this screen.</source>
      <translation>この画面で、2人が交代で遊びます。</translation>
    </message>
    <message>
      <source>Two players of one backup cannot both be {name}.</source>
      <translation>同じバックアップの2人を、どちらも{name}にはできません。</translation>
    </message>
    <message>
      <source>Two rolls in three make 5, 6, 7, 8 or 9. Be ready to win with as many of those totals as you can.</source>
      <translation>3回に2回は、合計が5・6・7・8・9のどれかです。そのうち、できるだけ多くで勝てるようにしましょう。</translation>
    </message>
    <message>
      <source>Two the same!</source>
      <translation>おんなじ目だ！</translation>
    </message>
    <message>
      <source>Two treats for you!</source>
      <translation>おやつ2つ、いいな！</translation>
    </message>
    <message>
      <source>Two wise heads. Shall we try once more?</source>
      <translation>知恵くらべは互角じゃな。もう一戦どうじゃ？</translation>
    </message>
    <message>
      <source>Two? How greedy.</source>
      <translation>2つも？欲ばりニャ。</translation>
    </message>
    <message>
      <source>Type a name first.</source>
      <translation>先に名前を入力しましょう。</translation>
    </message>
    <message>
      <source>Type a name for each guest.</source>
      <translation>ゲスト全員の名前を入力しましょう。</translation>
    </message>
    <message>
      <source>Type it, or paste the whole message</source>
      <translation>入力するか、メッセージごと貼り付け</translation>
    </message>
    <message>
      <source>Type {cells}, or press Space.</source>
      <translation>{cells}を入力するか、Spaceを押しましょう。</translation>
    </message>
    <message>
      <source>Under each choice are your chances, if both sides play perfectly.</source>
      <translation>下の数字は、どちらも最善手を打った場合のあなたの勝率です。</translation>
    </message>
    <message>
      <source>Under each choice are {name}’s chances, if both sides play perfectly.</source>
      <translation>下の数字は、どちらも最善手を打った場合の{name}の勝率です。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>元に戻す</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未完了</translation>
    </message>
    <message>
      <source>Unfinished match</source>
      <translation>未完了の試合</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>別の中継サーバーを使う</translation>
    </message>
    <message>
      <source>Use few numbers</source>
      <comment>the name of a lesson</comment>
      <translation>消す数字は少なく</translation>
    </message>
    <message>
      <source>Use few numbers: {better} keeps the most for later.</source>
      <translation>消す数字は少なく：{better}なら数字がいちばん多く残ります。</translation>
    </message>
    <message>
      <source>Use the lessons up to here, and you will play about as well as {name}.</source>
      <translation>ここまでのレッスンどおりに進めれば、{name}とほぼ互角です。</translation>
    </message>
    <message>
      <source>Use this idea when the earlier lessons leave more than one move.</source>
      <translation>前のレッスンで決まらないときに使います。</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>この中継サーバーを使いますか？</translation>
    </message>
    <message>
      <source>Use this relay…</source>
      <translation>この中継サーバーを使う…</translation>
    </message>
    <message>
      <source>Use two kinds of markers on the large board, or a pencil and an eraser.</source>
      <translation>大きい盤では、2種類のコマか、えんぴつと消しゴムを使います。</translation>
    </message>
    <message>
      <source>Very easy</source>
      <comment>an opponent</comment>
      <translation>とてもやさしい</translation>
    </message>
    <message>
      <source>Waiting for the printer…</source>
      <translation>プリンターを待っています…</translation>
    </message>
    <message>
      <source>We both did it! Again?</source>
      <translation>ふたりともすごい！もう1回？</translation>
    </message>
    <message>
      <source>Well done! Roll again.</source>
      <translation>その調子！もう一度振りましょう。</translation>
    </message>
    <message>
      <source>Well played in round {round}!</source>
      <translation>ラウンド{round}がうまかった！</translation>
    </message>
    <message>
      <source>Well played in round {round}, {name}!</source>
      <translation>{name}、ラウンド{round}がうまかった！</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>うまい！</translation>
    </message>
    <message>
      <source>Well played, {name}!</source>
      <translation>{name}、うまい！</translation>
    </message>
    <message>
      <source>Well spotted!</source>
      <translation>よく見つけました！</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>サイコロの目</translation>
    </message>
    <message>
      <source>What was stored about a friend is damaged. Your matches stay in History.</source>
      <translation>友だちのデータがこわれています。試合は履歴に残ります。</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you get it right.</source>
      <translation>試合でミスした局面は、覚えるまでここに出てきます。</translation>
    </message>
    <message>
      <source>Where did it go?</source>
      <translation>どこいったの？</translation>
    </message>
    <message>
      <source>Which player do you want to change?</source>
      <translation>どのプレイヤーを編集しますか？</translation>
    </message>
    <message>
      <source>Which total comes most often?</source>
      <translation>いちばんよく出る合計は？</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>だれが遊ぶ？</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>だれがだれですか？</translation>
    </message>
    <message>
      <source>Who joins the cup?</source>
      <translation>だれが大会に加わりますか？</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>遊ぶ人</translation>
    </message>
    <message>
      <source>Who plays as {name}? The results stay.</source>
      <translation>{name}としてだれが出ますか？結果はそのままです。</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>先攻</translation>
    </message>
    <message>
      <source>Who will be added</source>
      <translation>追加される人</translation>
    </message>
    <message>
      <source>Wins</source>
      <comment>a column of a score sheet</comment>
      <translation>勝ち数</translation>
    </message>
    <message>
      <source>Wins in a row: {current}. Most ever: {longest}.</source>
      <translation>連勝：{current}。最高：{longest}。</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>勝ち – 負け – 引き分け</translation>
    </message>
    <message>
      <source>Wisely played.</source>
      <translation>かしこい手じゃ。</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>運が平均的だった場合のスコア：</translation>
    </message>
    <message>
      <source>With help</source>
      <comment>a badge on a match</comment>
      <translation>アシストあり</translation>
    </message>
    <message>
      <source>With nothing to remove, you pass.</source>
      <translation>取るコマがないときはパスです。</translation>
    </message>
    <message>
      <source>With these choices the match counts as played with help.</source>
      <translation>この設定では、アシストありの試合になります。</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <comment>a button: cancel one's own invitation</comment>
      <translation>取り消す</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>招待を取り消しますか？</translation>
    </message>
    <message>
      <source>Without this copy, you cannot go back to the older version of the app.</source>
      <translation>このコピーがないと、前のバージョンのアプリには戻れません。</translation>
    </message>
    <message>
      <source>Woof! Good one!</source>
      <translation>ワン！うまいね！</translation>
    </message>
    <message>
      <source>Woof! Play with me!</source>
      <translation>ワン！あそぼうよ！</translation>
    </message>
    <message numerus="yes">
      <source>Working it out: {done} of %n turn(s) graded…</source>
      <translation>
        <numerusform>計算中：%nターン中{done}ターンを採点…</numerusform>
      </translation>
    </message>
    <message>
      <source>Working it out…</source>
      <translation>計算中…</translation>
    </message>
    <message>
      <source>Working out the best move…</source>
      <translation>最善手を計算中…</translation>
    </message>
    <message>
      <source>Would you like a head start?</source>
      <translation>ハンデをもらいますか？</translation>
    </message>
    <message>
      <source>Would you like an easier opponent?</source>
      <translation>もう少しやさしい相手にする？</translation>
    </message>
    <message>
      <source>Would {name} like a head start?</source>
      <translation>{name}にハンデをつけますか？</translation>
    </message>
    <message>
      <source>Wow, nice line!</source>
      <translation>わあ、そろえたね！</translation>
    </message>
    <message>
      <source>Wow, you’re quick!</source>
      <translation>わあ、はやいワン！</translation>
    </message>
    <message>
      <source>Yes. Each roll is made from two secrets, one on each computer, so neither side can choose it or see it early.</source>
      <translation>はい。出目は、2台のコンピューターが1つずつ持つ秘密の値から作られます。どちらも、出目を選んだり先に見たりはできません。</translation>
    </message>
    <message>
      <source>Yes. Every face is as likely as any other, and all the rolls are fixed before the match begins. Nothing that anyone does can change them, and the computer’s players never see them early.</source>
      <translation>はい。どの目も同じ確率で出て、出目はすべて試合の前に決まっています。だれが何をしても変えられず、コンピューターの相手が先に見ることもありません。</translation>
    </message>
    <message>
      <source>You</source>
      <translation>あなた</translation>
    </message>
    <message>
      <source>You and your friend must both type the same address. Your match goes on there.</source>
      <translation>友だちと2人で、同じアドレスを入力してください。試合はそこで続きます。</translation>
    </message>
    <message>
      <source>You are X, and the die says what to do. Press Roll.</source>
      <translation>あなたはX。何をするかはサイコロが決めます。「振る」を押してね。</translation>
    </message>
    <message>
      <source>You are next.</source>
      <translation>次はあなたの番です。</translation>
    </message>
    <message>
      <source>You are ready! Who would you like to play?</source>
      <translation>準備OK！だれと対戦しますか？</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>サイコロを振っています…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>あなたのリードはもう逆転されません。このまま続けるか、すぐ終えるかを選べます。</translation>
    </message>
    <message>
      <source>You are wearing it.</source>
      <translation>いまかぶっています。</translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n marker(s) on the board.</source>
      <translation>
        <numerusform>あなたはコマを%n個置いてスタートします。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n round(s) won.</source>
      <translation>
        <numerusform>あなたは%n勝からスタートします。</numerusform>
      </translation>
    </message>
    <message>
      <source>You begin with a penalty of {penalty}.</source>
      <translation>あなたは{penalty}失点からスタートします。</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>あとからでも解けますが、連続日数には入りません。</translation>
    </message>
    <message>
      <source>You can make this roll with fewer numbers than {move}.</source>
      <translation>この出目は、{move}より少ない個数で作れます。</translation>
    </message>
    <message>
      <source>You can resume it where it stopped, or review it so far.</source>
      <translation>続きから遊ぶことも、ここまでをふり返ることもできます。</translation>
    </message>
    <message>
      <source>You can split the total. Pick 2 and 3, which make 5 too.</source>
      <translation>合計は分けてもOK。2と3でも5になります。両方選びましょう。</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>このラウンドで、あなたの勝利が決まるかも。</translation>
    </message>
    <message>
      <source>You crossed out {move}, and got ready for the totals that come most often.</source>
      <translation>{move}を消して、出やすい合計にそなえました。</translation>
    </message>
    <message>
      <source>You crossed out {move}, and kept the most numbers for later.</source>
      <translation>{move}を消して、数字をいちばん多く残しました。</translation>
    </message>
    <message>
      <source>You crossed out {move}, which left you the most winning rolls.</source>
      <translation>{move}を消して、勝てる出目をいちばん多く残しました。</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>あなたが対角線をそろえました。</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <comment>the column is now complete</comment>
      <translation>あなたが{column}列目をそろえました。</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <comment>the row is now complete</comment>
      <translation>あなたが{row}行目をそろえました。</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>正解！{move}が最善手です。</translation>
    </message>
    <message>
      <source>You found my den!</source>
      <translation>巣あながばれた！</translation>
    </message>
    <message>
      <source>You found the best move: {move}.</source>
      <translation>最善手の{move}を見つけました。</translation>
    </message>
    <message>
      <source>You gave up {move}, the marker that mattered least.</source>
      <translation>いちばん困らない{move}のコマを手放しました。</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>振れるのは1ターンに1回です。</translation>
    </message>
    <message>
      <source>You had a head start.</source>
      <translation>あなたはハンデをもらいました。</translation>
    </message>
    <message>
      <source>You have agreed to the relay {relay}.</source>
      <translation>中継サーバー{relay}の使用に同意しています。</translation>
    </message>
    <message>
      <source>You have asked {name} to play again.</source>
      <translation>{name}に、もう1試合を申しこみました。</translation>
    </message>
    <message>
      <source>You have beaten me. Congratulations.</source>
      <translation>私の負けです。おめでとうございます。</translation>
    </message>
    <message>
      <source>You have learnt this one.</source>
      <translation>この局面はマスターしました。</translation>
    </message>
    <message>
      <source>You have left this match.</source>
      <translation>あなたはこの試合をやめました。</translation>
    </message>
    <message>
      <source>You have one try.</source>
      <translation>答えられるのは1回だけです。</translation>
    </message>
    <message>
      <source>You have taught an old owl something. Well done.</source>
      <translation>この年で教わるとはのう。あっぱれじゃ。</translation>
    </message>
    <message>
      <source>You made a fork with {move}: two ways to win.</source>
      <translation>{move}でダブルリーチ。勝ち方を2つ作りました。</translation>
    </message>
    <message>
      <source>You made me think. Shall we play again?</source>
      <translation>考えさせられたわい。もう一戦どうじゃ？</translation>
    </message>
    <message>
      <source>You may cross out any numbers that add up to the total.</source>
      <translation>足してその合計になれば、どの数字を消してもかまいません。</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>あなたは{first}から{last}のラインがあと1つです。</translation>
    </message>
    <message>
      <source>You need two dice and a pencil. Take turns to roll, and to start a round.</source>
      <translation>サイコロ2つとえんぴつを使います。ふるのも、ラウンドを始めるのも交代です。</translation>
    </message>
    <message>
      <source>You outfoxed me! Another chase?</source>
      <translation>一本とられた！もうひと勝負どう？</translation>
    </message>
    <message>
      <source>You play like {level}.</source>
      <translation>あなたは{level}くらいの強さです。</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>あなたのコマは{marker}です。</translation>
    </message>
    <message>
      <source>You played {cells}.</source>
      <translation>あなたは{cells}を選びました。</translation>
    </message>
    <message>
      <source>You rolled {roll} and crossed out {numbers}.</source>
      <translation>あなたは{roll}を出して、{numbers}を消しました。</translation>
    </message>
    <message>
      <source>You rolled {roll} and placed on {cells}.</source>
      <translation>あなたは{roll}を出して、{cells}に置きました。</translation>
    </message>
    <message>
      <source>You rolled {roll} and played {cells}.</source>
      <translation>あなたは{roll}を出して、{cells}を選びました。</translation>
    </message>
    <message>
      <source>You rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>あなたは{roll}を出して、{cells}の{marker}を取りました。</translation>
    </message>
    <message>
      <source>You rolled {roll}.</source>
      <translation>あなたは{roll}を出しました。</translation>
    </message>
    <message>
      <source>You said: {remark}</source>
      <translation>あなた「{remark}」</translation>
    </message>
    <message>
      <source>You saw the win, and finished the line with {move}.</source>
      <translation>勝ちをのがさず、{move}でラインをそろえました。</translation>
    </message>
    <message>
      <source>You spoiled the other side’s line at {move}.</source>
      <translation>{move}で相手のラインをじゃましました。</translation>
    </message>
    <message numerus="yes">
      <source>You still won %n round(s).</source>
      <translation>
        <numerusform>それでも%nラウンド取りました。</numerusform>
      </translation>
    </message>
    <message>
      <source>You take a penalty of {penalty}.</source>
      <translation>あなたは{penalty}失点です。</translation>
    </message>
    <message>
      <source>You win round {round}</source>
      <translation>ラウンド{round}はあなたの勝ち</translation>
    </message>
    <message>
      <source>You win the round on {ways} of 36 rolls</source>
      <translation>あなたが勝てる出目は36通り中{ways}通り</translation>
    </message>
    <message>
      <source>You win the round with a roll of {totals}.</source>
      <translation>あなたは{totals}を出せばラウンドに勝てます。</translation>
    </message>
    <message>
      <source>You won</source>
      <translation>あなたの勝ち</translation>
    </message>
    <message>
      <source>You won round {round}.</source>
      <translation>ラウンド{round}はあなたの勝ち。</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>あなたの勝ち！</translation>
    </message>
    <message>
      <source>You won! I’m flapping my wings for you!</source>
      <translation>きみの勝ち！羽でパタパタはくしゅ！</translation>
    </message>
    <message>
      <source>You won! Will you play me again?</source>
      <translation>きみの勝ち！また遊んでくれる？</translation>
    </message>
    <message>
      <source>You won! You’re my best friend. Again?</source>
      <translation>きみの勝ち！もう親友だワン。もう1回？</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>{winner}対{loser}であなたの勝ち</translation>
    </message>
    <message>
      <source>You won. Purr. Well played.</source>
      <translation>きみの勝ちニャ。うまかったよ。</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>あなたの勝率は{chances}です。</translation>
    </message>
    <message>
      <source>Your chances went from {before} to {after}.</source>
      <translation>あなたの勝率は{before}から{after}になりました。</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>ターンごとのあなたの勝率</translation>
    </message>
    <message>
      <source>Your column needs the 1. Pick 1 and 6, which make 7.</source>
      <translation>縦一列まで、あとは1だけ。1と6で7になります。両方選びましょう。</translation>
    </message>
    <message>
      <source>Your counts against {other} in {game} start again from zero. No match is deleted.</source>
      <translation>{game}での{other}との成績を0に戻します。試合は削除されません。</translation>
    </message>
    <message>
      <source>Your files</source>
      <translation>あなたのファイル</translation>
    </message>
    <message>
      <source>Your friend has a newer version of this app, so update yours to play.</source>
      <translation>友だちのアプリのほうが新しいバージョンです。遊ぶにはアプリを更新してください。</translation>
    </message>
    <message>
      <source>Your friend is away, so that was not sent.</source>
      <translation>友だちがいないので、送りませんでした。</translation>
    </message>
    <message>
      <source>Your friend is away. The match begins when they next open the app.</source>
      <translation>友だちは今いません。友だちが次にアプリを開くと、試合が始まります。</translation>
    </message>
    <message>
      <source>Your friend is still playing. Leave the match first, under Friends.</source>
      <translation>友だちはまだ対戦中です。先に「友だち」で試合をやめてください。</translation>
    </message>
    <message>
      <source>Your friend will be told. The match stays in History as unfinished, and cannot be resumed.</source>
      <translation>友だちにも伝わります。試合は「未完了」として履歴に残り、続きはできなくなります。</translation>
    </message>
    <message>
      <source>Your friend’s app sent a turn that does not fit the rules, the dice or this match, so it was not played.</source>
      <translation>友だちのアプリから、ルール、出目、この試合のどれかに合わない手が届いたので、使いませんでした。</translation>
    </message>
    <message>
      <source>Your friend’s code</source>
      <translation>友だちのコード</translation>
    </message>
    <message>
      <source>Your friend’s invitation names the game.</source>
      <translation>ゲームは友だちの招待で決まります。</translation>
    </message>
    <message>
      <source>Your latest answers under Learn could not be saved.</source>
      <translation>「練習」の最近の解答を保存できませんでした。</translation>
    </message>
    <message>
      <source>Your marker</source>
      <translation>あなたのコマ</translation>
    </message>
    <message>
      <source>Your match with a friend is waiting in this position, so it shows no scores.</source>
      <translation>友だちとの試合がこの局面で止まっているため、評価は表示しません。</translation>
    </message>
    <message>
      <source>Your matches cannot be read just now. They will show here when they can.</source>
      <translation>今は試合を読み込めません。読み込めたら、ここに表示されます。</translation>
    </message>
    <message>
      <source>Your matches stay in History. To play each other again, you will need a new code.</source>
      <translation>試合は履歴に残ります。また対戦するには、新しいコードが必要です。</translation>
    </message>
    <message>
      <source>Your move has been sent.</source>
      <translation>あなたの手を送りました。</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>あなたの手はまだ送られていません。</translation>
    </message>
    <message>
      <source>Your move on turn {turn} cost a lot.</source>
      <translation>ターン{turn}のあなたの手が、大きくひびきました。</translation>
    </message>
    <message>
      <source>Your moves gave away far fewer chances.</source>
      <translation>ミスによる損は、あなたのほうがずっと小さくすみました。</translation>
    </message>
    <message>
      <source>Your moves gave away fewer chances.</source>
      <translation>ミスによる損は、あなたのほうが少し小さめでした。</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when the app connects. Anyone who uses it can see when you move, and when you are looking at your friends. They can hold your match up, but cannot read names or moves, or change the dice. You can stop using it under Friends.</source>
      <translation>あなたの手は、中継サーバー（{relay}にあるコンピューター）を通って届きます。運営しているのは私たちではありません。中継サーバーには、あなたのネットワークアドレスと、アプリがいつ接続したかがわかります。同じサーバーを使う人ならだれでも、あなたがいつ手を打ち、いつ友だちの画面を見ているかがわかります。試合の進行をじゃますることもできますが、名前や手を読んだり、出目を変えたりはできません。使用は「友だち」でやめられます。</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>あなたの名前</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>あなたの腕前</translation>
    </message>
    <message>
      <source>Your play is not being saved, because {reason}. You can keep playing.</source>
      <translation>遊んだ内容を保存できていません（{reason}）。このまま遊ぶことはできます。</translation>
    </message>
    <message>
      <source>Your players and matches have gone from this computer, but there are copies of them.</source>
      <translation>プレイヤーと試合がこのコンピューターから消えていますが、コピーが残っています。</translation>
    </message>
    <message>
      <source>Your rating in {game}.</source>
      <translation>「{game}」のレートです。</translation>
    </message>
    <message>
      <source>Your rating in {game}. The idea that you miss most:</source>
      <translation>「{game}」のレートです。いちばん苦手なのは：</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>レート：{rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>レート：{rating}（{change}）</translation>
    </message>
    <message>
      <source>Your round. Well done.</source>
      <translation>お見事。取られました。</translation>
    </message>
    <message>
      <source>Your settings are from a newer version, so changes last for this run only.</source>
      <translation>設定が新しいバージョンのものなので、変更はアプリを閉じるまでしか残りません。</translation>
    </message>
    <message>
      <source>Your settings are not being saved: {reason}.</source>
      <translation>設定を保存できていません（{reason}）。</translation>
    </message>
    <message>
      <source>Your settings cannot be read: {reason}.</source>
      <translation>設定を読み込めません（{reason}）。</translation>
    </message>
    <message>
      <source>Your settings file is damaged, so changes last for this run only.</source>
      <translation>設定ファイルがこわれているので、変更はアプリを閉じるまでしか残りません。</translation>
    </message>
    <message>
      <source>Your settings file was damaged: what could be read is kept, and the file is now {path}.</source>
      <translation>設定ファイルがこわれていました。読めた部分は残し、元のファイルは{path}に移しました。</translation>
    </message>
    <message>
      <source>Your shelf</source>
      <comment>where a player's hats, cups and feats stand</comment>
      <translation>あなたのたな</translation>
    </message>
    <message>
      <source>Your slips</source>
      <translation>ミスの復習</translation>
    </message>
    <message>
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>保存した試合を読み込めません（{reason}）。</translation>
    </message>
    <message>
      <source>Your turn</source>
      <comment>a button: from the example to the positions to try</comment>
      <translation>やってみる</translation>
    </message>
    <message>
      <source>Your turn is next. You can roll once {name}’s app has answered.</source>
      <translation>次はあなたの番です。{name}のアプリから返事が来たら振れます。</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <comment>Roll is the button that throws the dice</comment>
      <translation>あなたの番です。「振る」を押しましょう。</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position, so its scores are hidden. See them under Moves.</source>
      <translation>未完了の試合がこの局面で止まっているため、評価をかくしています。「候補手」で表示できます。</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position. It will count as played with help.</source>
      <translation>未完了の試合が、この局面で止まっています。表示すると、その試合はアシストありになります。</translation>
    </message>
    <message>
      <source>accuracy, down {points}</source>
      <translation>正確度、{points}ダウン</translation>
    </message>
    <message>
      <source>accuracy, steady</source>
      <translation>正確度、変化なし</translation>
    </message>
    <message>
      <source>accuracy, up {points}</source>
      <translation>正確度、{points}アップ</translation>
    </message>
    <message>
      <source>against {name}</source>
      <translation>対 {name}</translation>
    </message>
    <message>
      <source>another program is holding the database</source>
      <translation>ほかのプログラムがデータベースを使っています</translation>
    </message>
    <message>
      <source>answers to each day’s five, and your days in a row</source>
      <translation>「今日の5問」の解答と連続日数</translation>
    </message>
    <message>
      <source>answers to puzzles</source>
      <translation>パズルの解答</translation>
    </message>
    <message>
      <source>before deleting</source>
      <comment>a copy that was made before players were deleted</comment>
      <translation>削除の前</translation>
    </message>
    <message>
      <source>before the upgrade</source>
      <comment>a copy that an older version of the app can open</comment>
      <translation>更新の前</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>最善手</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>選べます</translation>
    </message>
    <message numerus="yes">
      <source>comes %n time(s) in {rolls}</source>
      <comment>how likely a roll is</comment>
      <translation>
        <numerusform>{rolls}回中%n回出る</numerusform>
      </translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>消してあります</translation>
    </message>
    <message>
      <source>cup match</source>
      <translation>大会の試合</translation>
    </message>
    <message>
      <source>cups</source>
      <comment>in a list of what is stored</comment>
      <translation>大会</translation>
    </message>
    <message>
      <source>d MMM</source>
      <comment>a day and a short month, in Qt's date format</comment>
      <translation>M月d日</translation>
    </message>
    <message>
      <source>dropped out</source>
      <comment>of a cup</comment>
      <translation>棄権</translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>%n回達成</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <comment>of a cell</comment>
      <translation>空き</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>ファイルから</translation>
    </message>
    <message>
      <source>in the winning line</source>
      <translation>そろったラインの一部</translation>
    </message>
    <message>
      <source>is a directory</source>
      <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message numerus="yes">
      <source>last %n match(es)</source>
      <translation>
        <numerusform>最近の%n試合</numerusform>
      </translation>
    </message>
    <message>
      <source>matches</source>
      <comment>in a list of what is stored</comment>
      <translation>試合</translation>
    </message>
    <message>
      <source>no space left on device</source>
      <translation>空き容量がありません</translation>
    </message>
    <message>
      <source>no such file or directory</source>
      <translation>ファイルやフォルダーが見つかりません</translation>
    </message>
    <message>
      <source>none</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>not earned yet</source>
      <translation>未達成</translation>
    </message>
    <message>
      <source>of {count}</source>
      <comment>80% of 50</comment>
      <translation>{count}問中</translation>
    </message>
    <message>
      <source>open</source>
      <comment>of a number that is not crossed out</comment>
      <translation>残っています</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>アクセスが許可されていません</translation>
    </message>
    <message>
      <source>picked</source>
      <comment>of a cell</comment>
      <translation>選択中</translation>
    </message>
    <message>
      <source>read-only file system</source>
      <translation>ファイルシステムが読み取り専用です</translation>
    </message>
    <message>
      <source>rolled {roll}, crossed {numbers}</source>
      <translation>出目{roll}、{numbers}を消した</translation>
    </message>
    <message>
      <source>rolled {roll}, passed</source>
      <translation>出目{roll}、パス</translation>
    </message>
    <message>
      <source>rolled {roll}, placed on {cells}</source>
      <translation>出目{roll}、{cells}に置いた</translation>
    </message>
    <message>
      <source>rolled {roll}, played {cells}</source>
      <translation>出目{roll}、{cells}を選んだ</translation>
    </message>
    <message>
      <source>rolled {roll}, removed the {marker} on {cells}</source>
      <translation>出目{roll}、{cells}の{marker}を取った</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>塗り：あなた · 白ぬき：相手 · 線：期待値</translation>
    </message>
    <message>
      <source>the copy cannot be read</source>
      <translation>コピーを読みこめません</translation>
    </message>
    <message>
      <source>the data folder cannot be written to</source>
      <translation>データフォルダーに書き込めません</translation>
    </message>
    <message>
      <source>the data folder is read-only</source>
      <translation>データフォルダーが読み取り専用です</translation>
    </message>
    <message>
      <source>the database is damaged</source>
      <translation>データベースがこわれています</translation>
    </message>
    <message>
      <source>the database is from a newer version of tictacdice</source>
      <translation>データベースが新しいバージョンのtictacdiceのものです</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>ディスクがいっぱいです</translation>
    </message>
    <message>
      <source>the disk is too full for a copy of the database</source>
      <translation>データベースをコピーする空きがディスクにありません</translation>
    </message>
    <message>
      <source>the disk reports a fault</source>
      <translation>ディスクでエラーが起きています</translation>
    </message>
    <message>
      <source>the players' names, pictures and choices</source>
      <translation>プレイヤーの名前、アイコン、設定</translation>
    </message>
    <message>
      <source>there is no database at {path}</source>
      <translation>{path}にデータベースがありません</translation>
    </message>
    <message>
      <source>with help</source>
      <comment>a remark on a match</comment>
      <translation>アシストあり</translation>
    </message>
    <message>
      <source>would need {sum}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>あと{sum}</translation>
    </message>
    <message>
      <source>would win on {rolls}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>{rolls}で勝ち</translation>
    </message>
    <message>
      <source>your friends elsewhere, who would need a new code</source>
      <translation>遠くの友だち（新しいコードが必要になります）</translation>
    </message>
    <message>
      <source>your progress with your slips</source>
      <translation>「ミスの復習」の進みぐあい</translation>
    </message>
    <message>
      <source>{cell} cannot be played now.</source>
      <translation>{cell}は今は選べません。</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}。左右キーでターンを移動します。</translation>
    </message>
    <message>
      <source>{feat}! {meaning}.</source>
      <comment>the name of a feat, and what it takes</comment>
      <translation>{feat}！「{meaning}」を達成。</translation>
    </message>
    <message>
      <source>{first} against {second}</source>
      <translation>{first} 対 {second}</translation>
    </message>
    <message>
      <source>{game} · {first} v {second}</source>
      <translation>{game} · {first} 対 {second}</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <comment>above a calendar</comment>
      <translation>{year}年{month}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most}か{last}</translation>
    </message>
    <message>
      <source>{names} are tied for first place</source>
      <translation>{names}が同点で1位</translation>
    </message>
    <message>
      <source>{names} share the cup!</source>
      <translation>{names}が同時優勝！</translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n marker(s) on the board.</source>
      <translation>
        <numerusform>{name}はコマを%n個置いてスタートします。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n round(s) won.</source>
      <translation>
        <numerusform>{name}は%n勝からスタートします。</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} begins with a penalty of {penalty}.</source>
      <translation>{name}は{penalty}失点からスタートします。</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>このラウンドで、{name}の勝利が決まるかも。</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>{name}が対角線をそろえました。</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>{name}が{column}列目をそろえました。</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name}が{row}行目をそろえました。</translation>
    </message>
    <message>
      <source>{name} goes first. Press Roll to begin.</source>
      <translation>{name}が先攻です。「振る」を押すと始まります。</translation>
    </message>
    <message>
      <source>{name} had a head start.</source>
      <translation>{name}はハンデをもらいました。</translation>
    </message>
    <message>
      <source>{name} has dropped out.</source>
      <translation>{name}は棄権しました。</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name}はこの試合をやめました。</translation>
    </message>
    <message>
      <source>{name} is already here.</source>
      <translation>{name}はもういます。</translation>
    </message>
    <message>
      <source>{name} is away.</source>
      <translation>{name}は今いません。</translation>
    </message>
    <message>
      <source>{name} is here.</source>
      <translation>{name}が来ています。</translation>
    </message>
    <message>
      <source>{name} is listed twice. Add an initial if there are two.</source>
      <translation>{name}が2回あります。2人いるなら、頭文字などを足してください。</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>次は{name}の番です。</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name}がサイコロを振っています…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>{name}のリードはもう逆転できません。このまま続けるか、すぐ終えるかを選べます。</translation>
    </message>
    <message>
      <source>{name} is too long for a name.</source>
      <translation>{name}は名前には長すぎます。</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>{name}は{first}から{last}のラインがあと1つです。</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name}は{cells}を選びました。</translation>
    </message>
    <message>
      <source>{name} plays like {level}.</source>
      <translation>{name}は{level}くらいの強さです。</translation>
    </message>
    <message>
      <source>{name} plays {marker}.</source>
      <translation>{name}のコマは{marker}です。</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and crossed out {numbers}.</source>
      <translation>{name}は{roll}を出して、{numbers}を消しました。</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and placed on {cells}.</source>
      <translation>{name}は{roll}を出して、{cells}に置きました。</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and played {cells}.</source>
      <translation>{name}は{roll}を出して、{cells}を選びました。</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>{name}は{roll}を出して、{cells}の{marker}を取りました。</translation>
    </message>
    <message>
      <source>{name} rolled {roll}.</source>
      <translation>{name}は{roll}を出しました。</translation>
    </message>
    <message>
      <source>{name} says: {remark}</source>
      <translation>{name}「{remark}」</translation>
    </message>
    <message>
      <source>{name} takes a penalty of {penalty}.</source>
      <translation>{name}は{penalty}失点です。</translation>
    </message>
    <message>
      <source>{name} was deleted.</source>
      <translation>{name}を削除しました。</translation>
    </message>
    <message>
      <source>{name} was not opened: {cause}</source>
      <translation>「{name}」を開けませんでした。{cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>ラウンド{round}は{name}の勝ち</translation>
    </message>
    <message>
      <source>{name} wins the cup!</source>
      <translation>{name}が優勝！</translation>
    </message>
    <message>
      <source>{name} wins the round on {ways} of 36 rolls</source>
      <translation>{name}が勝てる出目は36通り中{ways}通り</translation>
    </message>
    <message>
      <source>{name} wins the round with a roll of {totals}.</source>
      <translation>{name}は{totals}を出せばラウンドに勝てます。</translation>
    </message>
    <message>
      <source>{name} won</source>
      <translation>{name}の勝ち</translation>
    </message>
    <message>
      <source>{name} won round {round}.</source>
      <translation>ラウンド{round}は{name}の勝ち。</translation>
    </message>
    <message>
      <source>{name} won!</source>
      <translation>{name}の勝ち！</translation>
    </message>
    <message>
      <source>{name} won, {winner} to {loser}</source>
      <translation>{winner}対{loser}で{name}の勝ち</translation>
    </message>
    <message>
      <source>{name} would like a rematch.</source>
      <translation>{name}が再戦を希望しています。</translation>
    </message>
    <message>
      <source>{name} would like to play another game. You can see which under Friends.</source>
      <translation>{name}から別のゲームのおさそいです。どのゲームかは「友だち」で見られます。</translation>
    </message>
    <message>
      <source>{name} would like to play {game}.</source>
      <translation>{name}から「{game}」のおさそいです。</translation>
    </message>
    <message>
      <source>{name}, how many dots are there in all?</source>
      <translation>{name}、サイコロの目は合わせていくつ？</translation>
    </message>
    <message>
      <source>{name}, in {file}</source>
      <translation>{name}（{file}）</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}の番です。「振る」を押しましょう。</translation>
    </message>
    <message>
      <source>{name}, on this computer</source>
      <translation>{name}（このコンピューター）</translation>
    </message>
    <message>
      <source>{name}, pick a cell.</source>
      <translation>{name}の番です。マスを選びましょう。</translation>
    </message>
    <message>
      <source>{name}, pick an empty cell.</source>
      <translation>{name}の番です。空きマスを選びましょう。</translation>
    </message>
    <message>
      <source>{name}, pick an {marker} to remove.</source>
      <translation>{name}の番です。取る{marker}を選びましょう。</translation>
    </message>
    <message>
      <source>{name}, pick numbers that add up to {roll}.</source>
      <translation>{name}の番です。合計が{roll}になる数字を選びましょう。</translation>
    </message>
    <message>
      <source>{name}, pick two empty cells.</source>
      <translation>{name}の番です。空きマスを2つ選びましょう。</translation>
    </message>
    <message>
      <source>{name}, playing {marker}</source>
      <translation>{name}、コマは{marker}</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, the winner</source>
      <translation>{name}、コマは{marker}、勝者</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, to move</source>
      <translation>{name}、コマは{marker}、手番</translation>
    </message>
    <message>
      <source>{name}, roll, then pick what you rolled.</source>
      <translation>{name}の番です。振って、出た目を選びましょう。</translation>
    </message>
    <message>
      <source>{name}, row {row}, column {column}</source>
      <translation>{name}、{row}行目、{column}列目</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s).</source>
      <translation>
        <numerusform>{name}：勝ち点%n。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name}：%n勝</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}: I add up myself</source>
      <translation>{name}：自分で足し算する</translation>
    </message>
    <message>
      <source>{name}: crossed out {crossed}; open {open}.</source>
      <translation>{name}：消した数字は{crossed}、残りは{open}。</translation>
    </message>
    <message>
      <source>{name}’s chances</source>
      <translation>{name}の勝率</translation>
    </message>
    <message>
      <source>{name}’s chances are {chances}.</source>
      <translation>{name}の勝率は{chances}です。</translation>
    </message>
    <message>
      <source>{name}’s chances went from {before} to {after}.</source>
      <translation>{name}の勝率は{before}から{after}になりました。</translation>
    </message>
    <message>
      <source>{name}’s latest link</source>
      <translation>{name}の最新のリンク</translation>
    </message>
    <message>
      <source>{name}’s move on turn {turn} cost a lot.</source>
      <translation>ターン{turn}の{name}の手が、大きくひびきました。</translation>
    </message>
    <message>
      <source>{name}’s moves gave away far fewer chances.</source>
      <translation>ミスによる損は、{name}のほうがずっと小さくすみました。</translation>
    </message>
    <message>
      <source>{name}’s moves gave away fewer chances.</source>
      <translation>ミスによる損は、{name}のほうが少し小さめでした。</translation>
    </message>
    <message>
      <source>{number} is already crossed out.</source>
      <translation>{number}はもう消してあります。</translation>
    </message>
    <message>
      <source>{number} is more than the roll of {roll}.</source>
      <translation>{number}は出目の{roll}より大きい数です。</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>{number}. The best move is {move}.</source>
      <translation>{number}. 最善手は{move}です。</translation>
    </message>
    <message numerus="yes">
      <source>{number}. The total is {total}, and there are %n way(s): {ways}</source>
      <translation>
        <numerusform>{number}. 合計は{total}。作り方は%n通り：{ways}</numerusform>
      </translation>
    </message>
    <message>
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked}は{dropped}と組めないので、{picked}から選び直します。</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll}：あなた{own}回、期待値{own_due}。相手{other}回、期待値{other_due}</translation>
    </message>
    <message numerus="yes">
      <source>{share} of %n answer(s)</source>
      <translation>
        <numerusform>%n問中{share}</numerusform>
      </translation>
    </message>
    <message>
      <source>{slip}: {move} took your chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}：{move}で、あなたの勝率が{best}から{played}に下がりました。</translation>
    </message>
    <message>
      <source>{slip}: {move} took {name}’s chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}：{move}で、{name}の勝率が{best}から{played}に下がりました。</translation>
    </message>
    <message>
      <source>{sum} and {lack} more make {roll}.</source>
      <translation>{sum}に{lack}を足すと{roll}です。</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>今は{sum}。あと{lack}で{roll}になります。</translation>
    </message>
    <message>
      <source>{sum} so far. How many more make {roll}?</source>
      <translation>今は{sum}。あといくつで{roll}になるかな？</translation>
    </message>
    <message>
      <source>{sum}. Confirm to cross them out.</source>
      <translation>{sum}。「決定」で消します。</translation>
    </message>
    <message>
      <source>{title}.</source>
      <comment>a heading made into a sentence</comment>
      <translation>{title}。</translation>
    </message>
    <message>
      <source>{total} (cross out {numbers})</source>
      <translation>{total}（{numbers}を消す）</translation>
    </message>
    <message>
      <source>{ways} of 36 rolls win</source>
      <comment>they would win the round</comment>
      <translation>勝てる出目は36通り中{ways}通り</translation>
    </message>
    <message>
      <source>“Adding” shows how many of the latest {count} answers in “I add up myself” were right at the first try.</source>
      <translation>足し算は、「自分で足し算する」の最近{count}問のうち、1回目で正解した割合です。</translation>
    </message>
    <message>
      <source>“Make it even” uses this level until their matches show how well they play.</source>
      <translation>試合で強さがわかるまで、「互角にする」はこの強さを使います。</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here something else matters more.</source>
      <comment>the name of a lesson</comment>
      <translation>「{lesson}」はよく役立ちますが、ここではもっと大事なことがあります。</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here “{other}” matters more.</source>
      <comment>the names of two lessons</comment>
      <translation>「{lesson}」はよく役立ちますが、ここでは「{other}」が大事です。</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>「{name}」</translation>
    </message>
  </context>
</TS>
