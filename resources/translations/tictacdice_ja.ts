<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja">
  <context>
    <name>tictacdice</name>
    <message>
      <source>"{cell}" is not on the grid.</source>
      <translation>"{cell}"は盤面にありません。</translation>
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
      <source>%n feat(s)</source>
      <translation>
        <numerusform>実績%n個</numerusform>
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
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>%n試合を保存できませんでした。「書き出す」で、好きな場所に1試合ずつファイルとして残せます。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>5問中%n問正解。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) from your own matches to try again.</source>
      <translation>
        <numerusform>あなたの試合から、復習する局面が%n問あります。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) to try again under Learn.</source>
      <translation>
        <numerusform>「練習」で復習できる局面が%n問あります。</numerusform>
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
      <source>%n round(s) to {lost}, with the lower total: {low} to {high}</source>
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
      <source>%n solved.</source>
      <comment>puzzles</comment>
      <translation>
        <numerusform>%n問正解。</numerusform>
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
      <source>%n unfinished match(es) against the computer will then count as assisted.</source>
      <translation>
        <numerusform>コンピューターとの未完了の%n試合が、アシストありになります。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n勝</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>tictacdiceについて(&amp;A)</translation>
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
      <source>&amp;Keys</source>
      <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>言語(&amp;L)</translation>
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
      <source>&amp;Quit</source>
      <translation>終了(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Read out the position</source>
      <translation>局面を読み上げる(&amp;R)</translation>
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
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>、</translation>
    </message>
    <message>
      <source>A blunder: {move} took the chances from {best} to {played}.</source>
      <translation>大ミス：{move}で、勝率が{best}から{played}に。</translation>
    </message>
    <message>
      <source>A code has 13 letters and digits, in three groups, and there is none here.</source>
      <translation>コードが見つかりません。コードは、3つに区切られた13文字の英数字です。</translation>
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
      <source>A draw, {winner} to {loser}</source>
      <translation>{winner}対{loser}で引き分け</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>引き分けです。もう一度やりますか？</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <translation>遠くの友だち</translation>
    </message>
    <message>
      <source>A handy four, that.</source>
      <translation>いい4ですね。</translation>
    </message>
    <message>
      <source>A match that a friend or you have left cannot go on.</source>
      <translation>友だちかあなたがやめた試合は、続けられません。</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>友だちとの試合は、終わってからふり返れます。</translation>
    </message>
    <message>
      <source>A match with a friend cannot be read: {reason}.</source>
      <translation>友だちとの試合を読み込めません（{reason}）。</translation>
    </message>
    <message>
      <source>A match with a friend needs a newer version of this app, and was left as it is.</source>
      <translation>友だちとの試合に、新しいバージョンのアプリが必要なものがあります。その試合はそのままにしました。</translation>
    </message>
    <message>
      <source>A match with a friend was damaged, and its file is now {path}.</source>
      <translation>友だちとの試合のデータがこわれていました。ファイルは{path}に移しました。</translation>
    </message>
    <message>
      <source>A mistake: {move} took the chances from {best} to {played}.</source>
      <translation>ミス：{move}で、勝率が{best}から{played}に。</translation>
    </message>
    <message>
      <source>A name in the record has more characters than the limit of {limit}.</source>
      <translation>記録の中の名前が上限の{limit}文字をこえています。</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>友だちと通信するための部品がありません。アプリをインストールし直してください。</translation>
    </message>
    <message>
      <source>A pass seems to be missing between turns {after} and {before}, since "{move}" is not legal at turn {turn}.</source>
      <translation>ターン{turn}で"{move}"は打てません。ターン{after}とターン{before}の間のパスがぬけているようです。</translation>
    </message>
    <message>
      <source>A pass seems to be missing just before turn {gap}, since "{move}" is not legal at turn {turn}.</source>
      <translation>ターン{turn}で"{move}"は打てません。ターン{gap}の直前のパスがぬけているようです。</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, or as that name, a colon and a port number.</source>
      <translation>中継サーバーは、コンピューター名か「コンピューター名:ポート番号」の形で書きます。</translation>
    </message>
    <message>
      <source>A relay's port is a number from 1 to 65535.</source>
      <translation>中継サーバーのポート番号は1～65535です。</translation>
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
      <source>A roll of {roll} is impossible, since rolls run from {lowest} to {highest}.</source>
      <translation>{roll}という出目はありません。出目は{lowest}～{highest}です。</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>最初の1手でラウンドに勝つ</translation>
    </message>
    <message>
      <source>A side cannot have {wins} wins.</source>
      <translation>勝ち数を{wins}にはできません。</translation>
    </message>
    <message>
      <source>A side with {wins} wins has already won the match, so nobody is to move.</source>
      <translation>{wins}勝した側はもう試合に勝っているので、次の手はありません。</translation>
    </message>
    <message>
      <source>A slip: {move} took the chances from {best} to {played}.</source>
      <translation>小ミス：{move}で、勝率が{best}から{played}に。</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>保存した試合の1つがこわれているため、そのままにしました。{cause}</translation>
    </message>
    <message>
      <source>A total of {total} is impossible, since totals run from 0 to {limit}.</source>
      <translation>合計は{total}にはなりません。合計は0～{limit}です。</translation>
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
      <source>About</source>
      <translation>アプリについて</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>正確度</translation>
    </message>
    <message>
      <source>Accuracy {accuracy}</source>
      <translation>正確度{accuracy}</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>{better}なら、{marker}のラインがそろうマスは%nか所。{move}だと{count}か所です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>{better}なら、{marker}の作りかけでふさがれていないラインは%n本。{move}だと{count}本です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>{better}なら、{marker}が2つ以上あってふさがれていないラインは%n本。{move}だと{count}本です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>{better}なら、{marker}が勝ちをねらえる出目は6通り中%n通り。{move}だと{count}通りです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>{move}だと、次に{marker}が勝てる出目は6通り中{count}通り。{better}なら%n通りです。</numerusform>
      </translation>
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
      <source>Alden</source>
      <translation>アルデン</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>アルデンは手がたく打ちますが、すきもあります。</translation>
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
      <source>An unfinished match of yours has these same dice, so it now counts as assisted.</source>
      <translation>これと同じ出目の、終わっていない試合があります。その試合はアシストありになりました。</translation>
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
      <source>Another day’s five</source>
      <translation>ほかの日の5問</translation>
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
      <source>As many as you like, from any game, at your level.</source>
      <translation>どのゲームでも、自分のレベルで好きなだけ解けます。</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
      <source>Assisted</source>
      <translation>アシストあり</translation>
    </message>
    <message>
      <source>At line {line}, a quote is opened and not closed.</source>
      <translation>{line}行目：引用符が閉じられていません。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, "{word}" needs double quotes around it.</source>
      <translation>{line}行目の{column}文字目：「{word}」を二重引用符で囲んでください。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a backslash must be typed twice.</source>
      <translation>{line}行目の{column}文字目：バックスラッシュは2つ続けて書いてください。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a colon is missing.</source>
      <translation>{line}行目の{column}文字目：コロンがありません。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a comma is missing.</source>
      <translation>{line}行目の{column}文字目：カンマがありません。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the {word} does not match the bracket that is open.</source>
      <translation>{line}行目の{column}文字目：{word} が、開いているかっこと合いません。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comma after the last item, so remove it.</source>
      <translation>{line}行目の{column}文字目：最後の項目のあとにカンマがあります。消してください。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comma too many.</source>
      <translation>{line}行目の{column}文字目：カンマが1つ多すぎます。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comment, which a record cannot have.</source>
      <translation>{line}行目の{column}文字目：コメントがあります。記録にコメントは書けません。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a curly quote, so type a straight " in its place.</source>
      <translation>{line}行目の{column}文字目：曲がった引用符があります。半角の " に直してください。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a hidden character, {word}, so remove it.</source>
      <translation>{line}行目の{column}文字目：見えない文字{word}があります。消してください。</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a single quote, so type " in its place.</source>
      <translation>{line}行目の{column}文字目：一重引用符があります。 " に直してください。</translation>
    </message>
    <message>
      <source>At line {line}, there is text outside the brackets of the record, so remove it.</source>
      <translation>{line}行目：記録のかっこの外に文字があります。消してください。</translation>
    </message>
    <message>
      <source>At turn {turn}, "pass" is not a legal move, since a roll of {roll} can be played.</source>
      <translation>ターン{turn}では"pass"できません。出目{roll}で打てる手があります。</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move for a roll of {roll}.</source>
      <translation>ターン{turn}の"{move}"は、出目{roll}では打てません。</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} places one marker on an empty cell.</source>
      <translation>ターン{turn}の"{move}"は打てません。出目{roll}では、空きマスにコマを1つ置きます。</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} places two markers on empty cells.</source>
      <translation>ターン{turn}の"{move}"は打てません。出目{roll}では、空きマスにコマを2つ置きます。</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the mover.</source>
      <translation>ターン{turn}の"{move}"は打てません。出目{roll}では、自分のコマを1つ取ります。</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the other side.</source>
      <translation>ターン{turn}の"{move}"は打てません。出目{roll}では、相手のコマを1つ取ります。</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since it does not add up to {roll}.</source>
      <translation>ターン{turn}の"{move}"は打てません。合計が{roll}になりません。</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since it has a number that is already crossed out.</source>
      <translation>ターン{turn}の"{move}"は打てません。もう消した数字が入っています。</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a move of this game.</source>
      <translation>ターン{turn}の"{move}"は、このゲームの手ではありません。</translation>
    </message>
    <message>
      <source>At turn {turn}, a pass is missing, since the roll there is {due}, which cannot be played.</source>
      <translation>ターン{turn}のパスがぬけています。そこでの出目は{due}で、打てる手がありません。</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>ターン{turn}では、試合がもう終わっています。</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "roll" that lists the dice, and a "move".</source>
      <translation>ターン{turn}には、サイコロの目を並べた"roll"と、"move"が必要です。</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is a total of {total}, but the record needs each die, such as {example}.</source>
      <translation>ターン{turn}の出目が合計の{total}になっています。記録には{example}のように、それぞれの目が必要です。</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the seed gives {due}.</source>
      <translation>ターン{turn}の出目は{roll}ですが、シードから決まる出目は{due}です。</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the shared dice give {due}.</source>
      <translation>ターン{turn}の出目は{roll}ですが、共有サイコロの出目は{due}です。</translation>
    </message>
    <message>
      <source>At turn {turn}, {roll} is not a roll of this game's dice.</source>
      <translation>ターン{turn}の{roll}は、このゲームのサイコロでは出ません。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>戻る</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Backspace</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>ラウンドの先攻</translation>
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
      <source>Below each are your chances if nobody errs.</source>
      <translation>下の数字は、どちらもミスしない場合のあなたの勝率です。</translation>
    </message>
    <message>
      <source>Below each are {name}’s chances if nobody errs.</source>
      <translation>下の数字は、どちらもミスしない場合の{name}の勝率です。</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>最善</translation>
    </message>
    <message>
      <source>Best moves</source>
      <translation>最善手</translation>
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
      <source>Blunder</source>
      <translation>大ミス</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>盤</translation>
    </message>
    <message>
      <source>Both players have a marker on {cell}.</source>
      <translation>{cell}に両方のプレイヤーのコマがあります。</translation>
    </message>
    <message>
      <source>Both players in the record have the same marker.</source>
      <translation>記録の2人のプレイヤーが同じコマを使っています。</translation>
    </message>
    <message>
      <source>Both sides played about equally well.</source>
      <translation>腕前はほぼ互角でした。</translation>
    </message>
    <message>
      <source>Both totals are {total}</source>
      <translation>合計はどちらも{total}</translation>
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
      <source>Carry on</source>
      <translation>続ける</translation>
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
      <source>Choose a folder for the matches</source>
      <translation>試合を保存するフォルダーを選ぶ</translation>
    </message>
    <message>
      <source>Choose the roll</source>
      <translation>出目を選ぶ</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>クラシック</translation>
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
      <source>Close: {move} was nearly the best.</source>
      <translation>おしい：{move}は最善手とわずかな差でした。</translation>
    </message>
    <message>
      <source>Coach stops me at</source>
      <translation>コーチが止めるミス</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>コード</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>{column}列です。次に行の番号を入力しましょう。</translation>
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
      <source>Connecting to the relay…</source>
      <translation>中継サーバーに接続中…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>コピー済み</translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>コピーしました。答えは入っていません。</translation>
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
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>{better}を消すと、2ターン以内にラインがそろう確率は{high}。{move}だと{low}しかありません。</translation>
    </message>
    <message numerus="yes">
      <source>Crossing out {better} wins next turn on %n roll(s) of 36, but {move} on only {count} of 36.</source>
      <translation>
        <numerusform>{better}を消すと、次に勝てる出目は36通り中%n通り。{move}だと{count}通りだけです。</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Delete this match for good?</source>
      <translation>この試合を完全に削除しますか？</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>ダイス</translation>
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
      <source>Double</source>
      <translation>ダブル</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>最初に、おたがいがSHA-256ハッシュのチェーンの先端を見せ、ターンごとにリンクを1つずつ明かします。記録には先端と最新のリンクが残るので、すべての出目を計算し直せます。</translation>
    </message>
    <message>
      <source>Endings</source>
      <translation>末尾</translation>
    </message>
    <message>
      <source>Enter</source>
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
      <source>Even</source>
      <comment>the dice favoured neither side</comment>
      <translation>互角</translation>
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
      <source>Every round of a match won</source>
      <translation>1試合の全ラウンドに勝つ</translation>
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
      <translation>実績</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal. The die says what to do.</source>
      <translation>縦・横・対角線のどれかをそろえましょう。何をするかはサイコロが決めます。</translation>
    </message>
    <message>
      <source>Find the best move in five positions, from easy to hard. The same for everyone.</source>
      <translation>やさしい順に5つの局面で、最善手を見つけましょう。問題はみんな同じです。</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>最善手を見つけましょう。</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>すぐ終える</translation>
    </message>
    <message>
      <source>First add up the pips on both dice, and pick the total.</source>
      <translation>まず2つの目を足して、合計を選びましょう。</translation>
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
      <source>Five choices or more, all best</source>
      <translation>5回以上選んで、すべて最善手</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>ノーミス</translation>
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
      <source>Friend</source>
      <translation>友だち</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>友だち</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>ゲーム</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>大金星</translation>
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
      <translation>幸運を祈ります。</translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>以前の%n試合を採点中…</numerusform>
      </translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>{name}のシート</translation>
    </message>
    <message>
      <source>H&amp;int</source>
      <translation>ヒント(&amp;I)</translation>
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
      <source>Hey, I liked that one!</source>
      <translation>お気に入りだったのに！</translation>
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
      <source>How many pips are there in all?</source>
      <translation>目は合わせていくつ？</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>ハンデの量</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>自分で足し算する</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>コードを入力</translation>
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
      <source>I send a code</source>
      <translation>コードを送る</translation>
    </message>
    <message>
      <source>If you roll {roll} next, playing {better} gives {high}, but {move} gives {low}.</source>
      <translation>次にあなたが{roll}を出した場合、{better}なら勝率は{high}、{move}だと{low}です。</translation>
    </message>
    <message>
      <source>If {name} rolls {roll} next, playing {better} gives {high}, but {move} gives {low}.</source>
      <translation>次に{name}が{roll}を出した場合、{better}なら勝率は{high}、{move}だと{low}です。</translation>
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
      <source>In the match you played {move}.</source>
      <translation>試合では{move}を選びました。</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>招待</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>招待する</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>招待する・参加する</translation>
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
      <source>It is {name}’s move.</source>
      <translation>{name}の番です。</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>{name}の番です。「振る」を押すと{name}が打ちます。</translation>
    </message>
    <message>
      <source>It was not the dice this time.</source>
      <translation>今回はサイコロのせいではありません。</translation>
    </message>
    <message>
      <source>It will no longer be counted.</source>
      <translation>成績にも数えられなくなります。</translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>コードは使えなくなります。</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>参加</translation>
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
      <source>Kind</source>
      <comment>of the dice</comment>
      <translation>幸運</translation>
    </message>
    <message>
      <source>Latest link: {name}</source>
      <translation>最新のリンク：{name}</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>練習</translation>
    </message>
    <message>
      <source>Leave it</source>
      <translation>中断する</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>試合をやめる</translation>
    </message>
    <message>
      <source>Leave the match in progress?</source>
      <translation>対戦中の試合を中断しますか？</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>この試合をやめますか？</translation>
    </message>
    <message>
      <source>Level {level} of {top}</source>
      <translation>レベル{level}/{top}</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>ライセンス</translation>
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
      <source>Looking for your friend…</source>
      <translation>友だちを探しています…</translation>
    </message>
    <message>
      <source>Lowest total wins</source>
      <translation>失点が少ないと勝ち</translation>
    </message>
    <message>
      <source>Luck counted for more than play.</source>
      <translation>腕前より運がものを言いました。</translation>
    </message>
    <message>
      <source>Luck: {luck}</source>
      <translation>運：{luck}</translation>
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
      <source>Match records ({pattern})</source>
      <translation>試合の記録 ({pattern})</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>試合</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>メニュー</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>ミス</translation>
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
      <source>Neither side can play, so each takes its open numbers as a penalty.</source>
      <translation>どちらも打てないので、それぞれ残りの数字が失点になります。</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>なし</translation>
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
      <source>Next</source>
      <comment>a button: the next puzzle</comment>
      <translation>次へ</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <translation>次にいい手：{move}（{chances}）。</translation>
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
      <source>Nicely done.</source>
      <translation>お見事です。</translation>
    </message>
    <message>
      <source>No hard choices</source>
      <translation>迷う場面なし</translation>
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
      <source>No move gave anything away that is worth a second look.</source>
      <translation>見直すほどのミスはありませんでした。</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll} with {number}.</source>
      <translation>{number}を使うと、残りの数字で{roll}を作れません。</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll}, so you pass.</source>
      <translation>残りの数字で{roll}を作れないので、パスです。</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll}, so {name} passes.</source>
      <translation>残りの数字で{roll}を作れないので、{name}はパスです。</translation>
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
      <source>Nobody</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>Nobody has answered this code yet. Check that your friend has all of it. It still works later.</source>
      <translation>このコードにはまだ返事がありません。友だちにコードが全部届いているか確かめてください。コードはあとでも使えます。</translation>
    </message>
    <message>
      <source>Nobody has answered this code. It may be old or cut short, or your friend may need to open the app so that the invitation is sent again.</source>
      <translation>このコードには返事がありません。コードが古いか、途中で切れているかもしれません。友だちがアプリを開いて、招待を送り直す必要がある場合もあります。</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>今は使えません</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <translation>残念。数えてみましょう。{first}、続けて{second}。</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>残念。最善手は{move}です。</translation>
    </message>
    <message>
      <source>Not quite: the best move is {best}.</source>
      <translation>残念。最善手は{best}です。</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>しかたありません。</translation>
    </message>
    <message>
      <source>Nothing between us. Shall we settle it?</source>
      <translation>互角ですね。決着をつけましょうか？</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved: {reason}.</source>
      <translation>この試合を保存できるまで、友だちには何も送れません（{reason}）。</translation>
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
      <source>Nothing was changed, because {reason}.</source>
      <translation>何も変更されませんでした（{reason}）。</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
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
      <source>One is down on {cell}. Pick the second.</source>
      <translation>1つ目は{cell}。2つ目を選びましょう。</translation>
    </message>
    <message>
      <source>One move took you from {best} to {played}.</source>
      <translation>1手で、あなたの勝率が{best}から{played}に下がりました。</translation>
    </message>
    <message>
      <source>One move took you from {best} to {played}. Review shows it.</source>
      <translation>1手で、あなたの勝率が{best}から{played}に下がりました。「ふり返り」で見られます。</translation>
    </message>
    <message>
      <source>One move took {name} from {best} to {played}.</source>
      <translation>1手で、{name}の勝率が{best}から{played}に下がりました。</translation>
    </message>
    <message>
      <source>One move took {name} from {best} to {played}. Review shows it.</source>
      <translation>1手で、{name}の勝率が{best}から{played}に下がりました。「ふり返り」で見られます。</translation>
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
      <source>Only an unfinished match with a person at this screen in it can be resumed.</source>
      <translation>再開できるのは、この画面で人が遊んでいた未完了の試合だけです。</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>あれ、打てないや。</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a button: open this page</comment>
      <translation>開く</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>試合を開く</translation>
    </message>
    <message>
      <source>Open sum {sum}</source>
      <translation>残り合計{sum}</translation>
    </message>
    <message>
      <source>Open sum {sum}, total penalty {total}.</source>
      <translation>残りの合計は{sum}、失点の合計は{total}。</translation>
    </message>
    <message>
      <source>Open the analysis board?</source>
      <translation>検討盤を開きますか？</translation>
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
      <source>Ouch!</source>
      <translation>あちゃー！</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>パス</translation>
    </message>
    <message>
      <source>Penalties</source>
      <translation>失点</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>{name}の失点</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>カンペキ</translation>
    </message>
    <message>
      <source>Perfect never makes a mistake. Only the dice can beat it.</source>
      <translation>カンペキは決してミスしません。勝つにはサイコロの運が必要です。</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>人</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>マスを選ぶと、コマが変わります。</translation>
    </message>
    <message>
      <source>Pick a cell, or press an arrow key to show the cursor.</source>
      <translation>マスを選びましょう。矢印キーでカーソルも出せます。</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>マスを選びましょう。</translation>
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
      <source>Pick an empty cell to put a marker there.</source>
      <translation>空きマスを選んで、コマを置きましょう。</translation>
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
      <source>Pick numbers that add up to {roll}.</source>
      <translation>合計が{roll}になる数字を選びましょう。</translation>
    </message>
    <message>
      <source>Pick one or more outlined numbers that add up to the roll, then Confirm.</source>
      <translation>わく付きの数字を、合計が出目になるように選んで「決定」。1つでもOKです。</translation>
    </message>
    <message>
      <source>Pick the number that is to change places with {number}.</source>
      <translation>{number}と入れかえる数字を選びましょう。</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>続きを選びましょう。</translation>
    </message>
    <message>
      <source>Pick two cells. Clear takes the first one back.</source>
      <translation>マスを2つ選びます。「選び直す」で1つ目を戻せます。</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>空きマスを2つ選びましょう。</translation>
    </message>
    <message>
      <source>Place one</source>
      <translation>1つ置く</translation>
    </message>
    <message>
      <source>Place two</source>
      <translation>2つ置く</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>遠くの友だちと、リアルタイムでも1日1手でも遊べます。1人がコードを送り、もう1人が入力します。</translation>
    </message>
    <message>
      <source>Play counted for more than luck.</source>
      <translation>運より腕前がものを言いました。</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>続きを打つ</translation>
    </message>
    <message>
      <source>Play on</source>
      <comment>a tab: start a match from here</comment>
      <translation>続きを打つ</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>1問解く</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>この手を打つ</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>実戦</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>プレイヤー</translation>
    </message>
    <message>
      <source>Player 1</source>
      <translation>プレイヤー1</translation>
    </message>
    <message>
      <source>Player 2</source>
      <translation>プレイヤー2</translation>
    </message>
    <message>
      <source>Playing {better} finishes a line at once, and playing {move} does not.</source>
      <translation>{better}ならすぐにラインがそろいますが、{move}ではそろいません。</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>{better}なら勝率は{high}、{move}だと{low}です。</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>復習する</translation>
    </message>
    <message>
      <source>Press Next round to go on.</source>
      <translation>「次へ」で次のラウンドに進みます。</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>「再戦」でもう一度、「ふり返り」で試合を見直せます。</translation>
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
      <source>Puzzle {number}</source>
      <translation>第{number}問</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>第{number}問、正解</translation>
    </message>
    <message>
      <source>Puzzle {number}, wrong</source>
      <translation>第{number}問、不正解</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>パズル</translation>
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
      <source>Re&amp;do</source>
      <translation>やり直す(&amp;D)</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>次は「シャッフル」はいかが？試合ごとに数字の並びが変わるので、もっと頭を使います。</translation>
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
      <source>Remove one of theirs</source>
      <translation>相手のコマを取る</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <translation>自分のコマを取る</translation>
    </message>
    <message>
      <source>Remove one’s own marker</source>
      <translation>自分のコマを取る</translation>
    </message>
    <message>
      <source>Remove the other side’s marker</source>
      <translation>相手のコマを取る</translation>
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
      <source>Result</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Resume</source>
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
      <translation>{name}の分を振って、出た目を選びましょう。</translation>
    </message>
    <message>
      <source>Roll your own dice, then pick what you rolled.</source>
      <translation>あなたの番です。振って、出た目を選びましょう。</translation>
    </message>
    <message>
      <source>Rolls</source>
      <translation>出目</translation>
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
      <source>Row {number}: {cells}.</source>
      <translation>{number}行目：{cells}。</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>ルールですからね。</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>ひとこと…</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>2人目</translation>
    </message>
    <message>
      <source>See the board</source>
      <translation>盤を見る</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>シード</translation>
    </message>
    <message>
      <source>Send this code to your friend, who joins with it under New match. You can go on playing.</source>
      <translation>このコードを友だちに送りましょう。友だちは「新しい試合」から参加できます。待つ間も遊べます。</translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>配置</translation>
    </message>
    <message>
      <source>Set up any position and see what every move is worth.</source>
      <translation>好きな局面を作って、すべての手のよしあしを見られます。</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <translation>始めましょうか。</translation>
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
      <source>Shutout</source>
      <translation>完封</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a small mistake</comment>
      <translation>小ミス</translation>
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
      <translation>Space</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>スタート</translation>
    </message>
    <message>
      <source>Start</source>
      <comment>a button: begin</comment>
      <translation>スタート</translation>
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
      <source>Stored matches</source>
      <translation>保存した試合</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>数字を2つ選んで入れかえ</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>作戦</translation>
    </message>
    <message>
      <source>Take it back</source>
      <translation>手を戻す</translation>
    </message>
    <message>
      <source>Take it back, or play on.</source>
      <translation>手を戻しますか？このまま続けますか？</translation>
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
      <source>That grid belongs to {name}.</source>
      <translation>それは{name}のシートです。</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>まだ足りません。</translation>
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
      <source>That one fell my way.</source>
      <translation>今のはいただきです。</translation>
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
      <translation>あなたではなく、サイコロのせいです。</translation>
    </message>
    <message>
      <source>That’s right: {sum}.</source>
      <translation>正解！{sum}です。</translation>
    </message>
    <message>
      <source>The "players" field of the record must list two players, each with a "name" and a "kind".</source>
      <translation>記録の"players"フィールドには、"name"と"kind"のあるプレイヤーを2人書いてください。</translation>
    </message>
    <message>
      <source>The "shared_dice" of the record must have "links" once a turn is played, and none before.</source>
      <translation>記録の"shared_dice"には、1ターンでも進んだら"links"が必要です。その前には書けません。</translation>
    </message>
    <message>
      <source>The "start.marks" field of the record has "{cell}", which is not on the grid or is there twice.</source>
      <translation>記録の"start.marks"フィールドの"{cell}"は、盤面にないか、2回書かれています。</translation>
    </message>
    <message>
      <source>The "start.marks" field of the record must list the marks of each player, such as ["2 6", ""].</source>
      <translation>記録の"start.marks"フィールドには、["2 6", ""]のように各プレイヤーの印を書いてください。</translation>
    </message>
    <message>
      <source>The "tips" and the "links" of the record must each be two hashes of 64 hex digits.</source>
      <translation>記録の"tips"と"links"には、それぞれ16進数64けたのハッシュが2つ必要です。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record holds a value that it cannot have.</source>
      <translation>記録の"{field}"フィールドに、使えない値が入っています。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be "X" or "O".</source>
      <translation>記録の"{field}"フィールドは、"X"か"O"にしてください。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be "human", "beginner", "alden", "perfect" or "random".</source>
      <translation>記録の"{field}"フィールドは、"human"、"beginner"、"alden"、"perfect"、"random"のどれかにしてください。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be 0 for the first player listed, or 1 for the second.</source>
      <translation>記録の"{field}"フィールドは、1人目のプレイヤーなら0、2人目なら1にしてください。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be a whole number, from 1 up.</source>
      <translation>記録の"{field}"フィールドは、1以上の整数にしてください。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be text in double quotes.</source>
      <translation>記録の"{field}"フィールドは、二重引用符で囲んだテキストにしてください。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must list two whole numbers, one for each player.</source>
      <translation>記録の"{field}"フィールドには、プレイヤーごとに1つずつ、整数を2つ書いてください。</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>この試合の出目%n回分は、チェックに合格しました。</numerusform>
      </translation>
    </message>
    <message>
      <source>The analysis board is closed until your match with a friend ends.</source>
      <translation>友だちとの試合が終わるまで、検討盤は使えません。</translation>
    </message>
    <message>
      <source>The board holds "{marker}", but a cell must be X, O or a dot.</source>
      <translation>盤に"{marker}"がありますが、マスに書けるのはX、O、ピリオドだけです。</translation>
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
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, with / between rows.</source>
      <translation>盤は4マス×4行か3マス×3行にして、行の間を / で区切ってください。</translation>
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
      <source>The coach is looking…</source>
      <translation>コーチが確認中…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>コーチが返事を待っています。</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>{game}での{name}と{other}の成績を0に戻します。試合は削除されません。</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>データベースがこわれていました。%n試合を残せました。元のファイルは{path}に移しました。</numerusform>
      </translation>
    </message>
    <message>
      <source>The dice</source>
      <translation>サイコロ</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>運に助けられました。</translation>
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
      <source>The dice were against you, but that was not all.</source>
      <translation>運は悪かったけれど、それだけではありません。</translation>
    </message>
    <message>
      <source>The dice were against you.</source>
      <translation>あなたは運に恵まれませんでした。</translation>
    </message>
    <message>
      <source>The dice were against {name}.</source>
      <translation>{name}は運に恵まれませんでした。</translation>
    </message>
    <message>
      <source>The dice were with you.</source>
      <translation>運はあなたに味方しました。</translation>
    </message>
    <message>
      <source>The dice were with {name}.</source>
      <translation>運は{name}に味方しました。</translation>
    </message>
    <message>
      <source>The die must be obeyed: pick an outlined marker to take it off.</source>
      <translation>サイコロの指示は絶対です。わく付きのコマを選んで取りましょう。</translation>
    </message>
    <message>
      <source>The file is cut off before the record ends.</source>
      <translation>ファイルが記録の途中で切れています。</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>ファイルが空です。</translation>
    </message>
    <message>
      <source>The file is larger than {megabytes} MB, the limit for a record.</source>
      <translation>ファイルの大きさが、記録の上限の{megabytes} MBをこえています。</translation>
    </message>
    <message>
      <source>The file is nested more than {limit} levels deep, the limit for a record.</source>
      <translation>ファイルの入れ子の深さが、記録の上限の{limit}段をこえています。</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>ファイルがUTF-8やUTF-16のテキストではありません。UTF-8で保存し直してください。</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>このファイルはtictacdiceの記録ではありません。</translation>
    </message>
    <message>
      <source>The file is not valid JSON at line {line}.</source>
      <translation>ファイルの{line}行目が正しいJSONではありません。</translation>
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
      <source>The first to cross out a whole row or column of their own grid wins the round.</source>
      <translation>自分のシートの横一列か縦一列を先に消せば、ラウンドの勝ちです。</translation>
    </message>
    <message>
      <source>The game "{game}" does not count rounds won, so it cannot start with "wins".</source>
      <translation>ゲーム"{game}"は勝ったラウンドを数えないので、開始時の"wins"は指定できません。</translation>
    </message>
    <message>
      <source>The game "{game}" has a fixed layout, so it cannot have a "grid".</source>
      <translation>ゲーム"{game}"は並びが決まっているので、"grid"は指定できません。</translation>
    </message>
    <message>
      <source>The game "{game}" has no penalties, so it cannot start with "totals".</source>
      <translation>ゲーム"{game}"には失点がないので、開始時の"totals"は指定できません。</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>ゲーム"{game}"は解析されていないため、手を評価できません。</translation>
    </message>
    <message>
      <source>The grid lacks the number {number}, and must hold each of 1 to 12 once.</source>
      <translation>シートに{number}がありません。1～12が1つずつ必要です。</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers.</source>
      <translation>シートは、数字3つの行が4行必要です。</translation>
    </message>
    <message>
      <source>The grid of the record is not the one that the shared dice deal.</source>
      <translation>記録のシートが、共有サイコロで決まる並びとちがいます。</translation>
    </message>
    <message>
      <source>The link of player {player} does not lead to that player's tip, so the dice or the number of turns were changed.</source>
      <translation>プレイヤー{player}のリンクが、そのチェーンの先端につながりません。出目かターン数が変えられています。</translation>
    </message>
    <message>
      <source>The loser’s open numbers are a penalty. The lower total after five rounds wins.</source>
      <translation>負けた側は残りの数字が失点に。5ラウンドの合計が少ないほうの勝ちです。</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as assisted.</source>
      <translation>この局面と、選んだ出目から試合を始めます。アシストありの試合になります。</translation>
    </message>
    <message>
      <source>The match in progress stays in History, and counts as unfinished until you resume it.</source>
      <translation>対戦中の試合は履歴に残り、再開するまで「未完了」として数えます。</translation>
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
      <source>The match was exported as {name}.</source>
      <translation>試合を「{name}」に書き出しました。</translation>
    </message>
    <message>
      <source>The move was forced.</source>
      <translation>この手しかありませんでした。</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>ネットワークを使うのは、あなたが同意した中継サーバーを通して、遠くの友だちと遊ぶときだけです。</translation>
    </message>
    <message>
      <source>The number {cell} is given twice.</source>
      <translation>数字の{cell}が2回出てきます。</translation>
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
      <source>The other side begins with this penalty.</source>
      <translation>もう一方が、この失点からスタートします。</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>この局面はもうラインがそろっているので、次の手はありません。</translation>
    </message>
    <message>
      <source>The record has "shared_dice", so both of its players must be of the kind "human".</source>
      <translation>"shared_dice"のある記録では、プレイヤーの種類は2人とも"human"にしてください。</translation>
    </message>
    <message>
      <source>The record has both a "seed" and "shared_dice", but its dice can come from only one.</source>
      <translation>記録に"seed"と"shared_dice"の両方があります。出目を決められるのは片方だけです。</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>この記録は形式{format}です。新しいバージョンのtictacdiceが必要です。</translation>
    </message>
    <message>
      <source>The record has more turns than the limit of {limit}.</source>
      <translation>記録のターン数が上限の{limit}をこえています。</translation>
    </message>
    <message>
      <source>The record has player {first} start, but the shared dice pick player {due}.</source>
      <translation>記録ではプレイヤー{first}が先攻ですが、共有サイコロではプレイヤー{due}が先攻です。</translation>
    </message>
    <message>
      <source>The record is of "{game}", a game that this version does not know.</source>
      <translation>この記録のゲーム"{game}"は、このバージョンにはありません。</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>記録に"{field}"フィールドがありません。</translation>
    </message>
    <message>
      <source>The record needs a "grid" and format 2, since it has no seed to deal one.</source>
      <translation>並びを決めるシードがないため、この記録には"grid"と形式2が必要です。</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be reached. The app keeps trying.</source>
      <translation>中継サーバー{relay}につながりません。接続を試し続けます。</translation>
    </message>
    <message>
      <source>The relay {relay} refuses this match. The app keeps trying.</source>
      <translation>中継サーバー{relay}がこの試合を受け付けません。接続を試し続けます。</translation>
    </message>
    <message>
      <source>The relay {relay} sends too much, so the app takes a break.</source>
      <translation>中継サーバー{relay}からのデータが多すぎるため、通信を少し休みます。</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>ラウンド終了</translation>
    </message>
    <message>
      <source>The seed has more characters than the limit of {limit}.</source>
      <translation>シードが上限の{limit}文字をこえています。</translation>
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
      <source>The solver's table {table} is damaged, so reinstall tictacdice to mend it.</source>
      <translation>解析データ{table}がこわれています。tictacdiceをインストールし直してください。</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing, so reinstall tictacdice to get it back.</source>
      <translation>解析データ{table}がありません。tictacdiceをインストールし直してください。</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>合計</translation>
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
      <source>The wins so far make this round {due}, not round {round}.</source>
      <translation>ここまでの勝ち数だと、ラウンド{round}ではなくラウンド{due}になります。</translation>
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
      <source>There is already a file named {name}.</source>
      <translation>「{name}」というファイルはすでにあります。</translation>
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
      <source>There is no round {round}, since the rounds run from 1 to {rounds}.</source>
      <translation>ラウンド{round}はありません。ラウンドは1～{rounds}です。</translation>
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
      <translation>選び直すものはありません。</translation>
    </message>
    <message>
      <source>There is only one way to make {roll}. Confirm to cross out {numbers}.</source>
      <translation>{roll}の作り方は1つだけ。「決定」で{numbers}を消します。</translation>
    </message>
    <message>
      <source>This code has a mistake in it, so check each letter and digit.</source>
      <translation>コードにまちがいがあります。1文字ずつ確かめてください。</translation>
    </message>
    <message>
      <source>This friend could not be forgotten: {reason}.</source>
      <translation>この友だちを削除できませんでした（{reason}）。</translation>
    </message>
    <message>
      <source>This invitation was taken by someone else, so ask your friend for a new code.</source>
      <translation>この招待はほかの人が使いました。友だちに新しいコードをもらってください。</translation>
    </message>
    <message>
      <source>This invitation was withdrawn, so ask your friend for a new code.</source>
      <translation>この招待は取り消されました。友だちに新しいコードをもらってください。</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>これはあなたが作った招待です。コードは友だちに送ってください。</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its ending from the table after the seed.</source>
      <translation>次の行で、最初のサイコロの目が出ます。ほかの目は、表の「末尾」をシードのあとに付けてください。</translation>
    </message>
    <message>
      <source>This match is assisted: it has had some help, so it goes in a count of its own.</source>
      <translation>手助けがあったので、この試合はアシストありです。成績は別に数えます。</translation>
    </message>
    <message>
      <source>This match is not over, so reviewing it has made it assisted.</source>
      <translation>試合の途中でふり返りを見たため、この試合はアシストありになりました。</translation>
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
      <source>Tip of the chain: {name}</source>
      <translation>チェーンの先端：{name}</translation>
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
      <source>Today’s five are waiting.</source>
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
      <translation>合計</translation>
    </message>
    <message>
      <source>Total {total}</source>
      <translation>合計{total}</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>試す</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>ターン</translation>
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
      <source>Two at once!</source>
      <translation>一度に2つも！</translation>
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
      <source>Type it, or paste the whole message</source>
      <translation>入力するか、メッセージごと貼り付け</translation>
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
      <source>Unkind</source>
      <comment>of the dice</comment>
      <translation>不運</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>別の中継サーバーを使う</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>この中継サーバーを使いますか？</translation>
    </message>
    <message>
      <source>We tied! One more?</source>
      <translation>引き分けだ！もう1回？</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>うまい！</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>サイコロの目</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you have it.</source>
      <translation>試合でミスした局面は、覚えるまでここに出てきます。</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>先攻</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>連勝</translation>
    </message>
    <message>
      <source>Wins on {ways} of 36</source>
      <translation>勝てる目 {ways}/36</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>勝ち – 負け – 引き分け</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>運が平均的だった場合のスコア：</translation>
    </message>
    <message>
      <source>With these choices the match is assisted, so it goes in a count of its own.</source>
      <translation>この設定ではアシストありの試合になり、成績は別に数えます。</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>取り消す</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>招待を取り消しますか？</translation>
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
      <source>Wow, nice line!</source>
      <translation>わあ、そろえたね！</translation>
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
      <source>You are next.</source>
      <translation>次はあなたの番です。</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>サイコロを振っています…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Play on, or finish now.</source>
      <translation>あなたのリードはもう逆転されません。続けても、すぐ終えてもOKです。</translation>
    </message>
    <message>
      <source>You began with chances of {start}.</source>
      <translation>あなたの最初の勝率は{start}でした。</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>あとからでも解けますが、連続日数には入りません。</translation>
    </message>
    <message>
      <source>You can play on from where it stopped, or look at it so far.</source>
      <translation>続きから遊ぶことも、ここまでをふり返ることもできます。</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>このラウンドで、あなたの勝利が決まるかも。</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>あなたが対角線をそろえました。</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <translation>あなたが第{column}列をそろえました。</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <translation>あなたが第{row}行をそろえました。</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>正解！{move}が最善手です。</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>振れるのは1ターンに1回です。</translation>
    </message>
    <message>
      <source>You have asked {name} for a rematch.</source>
      <translation>{name}に再戦を申しこみました。</translation>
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
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>あなたは{first}から{last}のラインがあと1つです。</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>あなたのコマは{marker}です。</translation>
    </message>
    <message>
      <source>You played better.</source>
      <translation>腕前はあなたが上でした。</translation>
    </message>
    <message>
      <source>You played well, but began too far behind.</source>
      <translation>いいプレイでしたが、最初の差が大きすぎました。</translation>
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
      <source>You won! Will you play me again?</source>
      <translation>きみの勝ち！また遊んでくれる？</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>{winner}対{loser}であなたの勝ち</translation>
    </message>
    <message>
      <source>Your answers are not being saved, because {reason}. You can play on.</source>
      <translation>解答を保存できていません（{reason}）。このまま遊ぶことはできます。</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>あなたの勝率は{chances}です。</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>ターンごとのあなたの勝率</translation>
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
      <source>Your friend will be told. The match stays in History as unfinished, and cannot go on.</source>
      <translation>友だちにも伝わります。試合は「未完了」として履歴に残り、続きはできなくなります。</translation>
    </message>
    <message>
      <source>Your friend's app sent a move that the rules do not allow, so it was not played.</source>
      <translation>友だちのアプリからルールに合わない手が届いたため、受け付けませんでした。</translation>
    </message>
    <message>
      <source>Your friend's app sent dice that do not pass the check, so they were not used.</source>
      <translation>友だちのアプリから届いた出目は、チェックに通らなかったため使いませんでした。</translation>
    </message>
    <message>
      <source>Your friend's app tells this match differently, so yours has kept it as it was.</source>
      <translation>友だちのアプリと試合の内容が食いちがっています。こちらの記録はそのままにしました。</translation>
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
      <source>Your matches are not being saved, because {reason}. You can play on.</source>
      <translation>試合を保存できていません（{reason}）。このまま遊ぶことはできます。</translation>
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
      <source>Your mistakes</source>
      <translation>ミスの復習</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>あなたの手はまだ送られていません。</translation>
    </message>
    <message>
      <source>Your move has reached the relay.</source>
      <translation>あなたの手は中継サーバーに届きました。</translation>
    </message>
    <message>
      <source>Your moves</source>
      <translation>あなたの手</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when you play. It cannot read names or moves, or change the dice.</source>
      <translation>あなたの手は、中継サーバー（{relay}のコンピューター）を通って届きます。私たちが運営するものではありません。中継サーバーには、あなたのネットワークアドレスと、いつ遊んだかがわかります。名前や手を読んだり、出目を変えたりはできません。</translation>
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
      <source>Your round. Well done.</source>
      <translation>あなたの勝ち。見事。</translation>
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
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>保存した試合を読み込めません（{reason}）。</translation>
    </message>
    <message>
      <source>Your turn is next. The dice need a word from {name}’s app first.</source>
      <translation>次はあなたの番です。振る前に、{name}のアプリの返事を待っています。</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <translation>あなたの番です。「振る」をどうぞ。</translation>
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
      <source>assisted</source>
      <translation>アシストあり</translation>
    </message>
    <message>
      <source>assisted {wins}–{losses}–{draws}</source>
      <translation>アシストあり {wins}–{losses}–{draws}</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>最善手</translation>
    </message>
    <message>
      <source>best moves; accuracy {accuracy}</source>
      <translation>最善手、正確度{accuracy}</translation>
    </message>
    <message>
      <source>best: {longest}</source>
      <translation>最高：{longest}</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>選べます</translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>消してあります</translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>%n回達成</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <translation>空き</translation>
    </message>
    <message>
      <source>given away</source>
      <translation>失った分</translation>
    </message>
    <message>
      <source>handed to you</source>
      <translation>もらった分</translation>
    </message>
    <message>
      <source>handed to {name}</source>
      <translation>{name}が得た分</translation>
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
      <source>luck, on both sides</source>
      <translation>両者の運</translation>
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
      <source>open</source>
      <translation>残っています</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>アクセスが許可されていません</translation>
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
      <source>selected</source>
      <translation>選択中</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>塗り：あなた · 白ぬき：相手 · 線：期待値</translation>
    </message>
    <message>
      <source>still open</source>
      <translation>未達成</translation>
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
      <source>{cell} cannot be played now.</source>
      <translation>{cell}は今は選べません。</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}。左右キーでターンを移動します。</translation>
    </message>
    <message>
      <source>{found} of {choices}</source>
      <translation>{found}/{choices}</translation>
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
      <source>{most} and {last}</source>
      <translation>{most}と{last}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most}か{last}</translation>
    </message>
    <message>
      <source>{name} began with chances of {start}.</source>
      <translation>{name}の最初の勝率は{start}でした。</translation>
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
      <translation>{name}が第{column}列をそろえました。</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name}が第{row}行をそろえました。</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name}はこの試合をやめました。</translation>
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
      <source>{name} is next.</source>
      <translation>次は{name}の番です。</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name}が振っています…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Play on, or finish now.</source>
      <translation>{name}のリードはもう逆転できません。続けても、すぐ終えてもOKです。</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>{name}は{first}から{last}のラインがあと1つです。</translation>
    </message>
    <message>
      <source>{name} played better.</source>
      <translation>腕前は{name}が上でした。</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name}は{cells}を選びました。</translation>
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
      <source>{name} was not opened: {cause}</source>
      <translation>「{name}」を開けませんでした。{cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>ラウンド{round}は{name}の勝ち</translation>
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
      <source>{name}, how many pips are there in all?</source>
      <translation>{name}の番です。目は合わせていくつ？</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}の番です。「振る」をどうぞ。</translation>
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
      <source>{name}: rounds won {rounds}; total {total}</source>
      <translation>{name}：勝ったラウンド {rounds}、合計{total}</translation>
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
      <source>{name}’s moves</source>
      <translation>{name}の手</translation>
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
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked}は{dropped}と組めないので、{picked}から選び直します。</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll}：あなた{own}回、期待値{own_due}。相手{other}回、期待値{other_due}</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>今は{sum}。あと{lack}で{roll}になります。</translation>
    </message>
    <message>
      <source>{sum}, so {lack} more.</source>
      <translation>{sum}なので、あと{lack}です。</translation>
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
  </context>
</TS>
