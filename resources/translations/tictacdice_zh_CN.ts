<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n answer(s)</source>
      <comment>to puzzles</comment>
      <translation>
        <numerusform>%n 条答题记录</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cup(s)</source>
      <translation>
        <numerusform>%n 座奖杯</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n damaged item(s) had to be left out.</source>
      <translation>
        <numerusform>有 %n 项已损坏，只好略过。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>连续 %n 天</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n draw(s)</source>
      <translation>
        <numerusform>%n 平</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s)</source>
      <translation>
        <numerusform>%n 位朋友</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s) waiting for you.</source>
      <translation>
        <numerusform>有 %n 位朋友在等你。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n learnt.</source>
      <comment>positions from the player's matches</comment>
      <translation>
        <numerusform>已掌握 %n 题。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n loss(es)</source>
      <translation>
        <numerusform>%n 负</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n marker(s)</source>
      <translation>
        <numerusform>%n 枚棋子</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n 场比赛</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>有 %n 场比赛未能保存。用“导出”可以把每场存成文件，位置由你选。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 3 done.</source>
      <comment>the positions of a lesson</comment>
      <translation>
        <numerusform>3 题完成 %n 题。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>5 题答对 %n 题。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n 位玩家</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) deleted.</source>
      <translation>
        <numerusform>已删除 %n 位玩家。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n 局</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}</source>
      <translation>
        <numerusform>局数 %n 比 {lost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}, with the lower penalty: {low} to {high}</source>
      <translation>
        <numerusform>局数 %n 比 {lost}，罚分更低：{low} 比 {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) won.</source>
      <translation>
        <numerusform>已赢 %n 局。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n 颗星星</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s) won.</source>
      <translation>
        <numerusform>已得 %n 颗星。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ticked</source>
      <comment>players</comment>
      <translation>
        <numerusform>已勾选 %n 位</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n to go</source>
      <translation>
        <numerusform>还剩 %n 题</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n turn(s)</source>
      <translation>
        <numerusform>%n 回合</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n unfinished</source>
      <translation>
        <numerusform>%n 场未完成</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n 胜</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with help</source>
      <comment>how many of these matches</comment>
      <translation>
        <numerusform>%n 场有辅助</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>关于 tictacdice(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Back up…</source>
      <translation>备份(&amp;B)…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>教练(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>深色(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>导出(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>快(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Friends</source>
      <translation>朋友(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>全屏(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>游戏(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;High contrast</source>
      <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Instant</source>
      <translation>瞬间(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;Keep it simple</source>
      <comment>a setting: hide percentages and other figures</comment>
      <translation>简洁模式(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>语言(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Larger</source>
      <comment>text</comment>
      <translation>放大(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>学习(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>浅色(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;More</source>
      <comment>a submenu: files, players and backups</comment>
      <translation>更多(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;New match…</source>
      <translation>新比赛(&amp;N)…</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>正常(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Opponents talk</source>
      <translation>对手说话(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Print…</source>
      <translation>打印(&amp;P)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Read aloud</source>
      <translation>朗读(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Reset the counts…</source>
      <translation>重置战绩(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>慢(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Smaller</source>
      <comment>text</comment>
      <translation>缩小(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Speed</source>
      <translation>速度(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>主题(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Who is playing?</source>
      <translation>谁来玩？(&amp;W)</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>、</translation>
    </message>
    <message>
      <source>1. Two dice can land in 36 ways. Write each total in its box.</source>
      <translation>1. 两颗骰子有 36 种掷法。把每种的总点数填进方格。</translation>
    </message>
    <message>
      <source>2. This is your grid. Which totals let you finish a row or a column? Colour their boxes in the table.</source>
      <translation>2. 这是你的数字盘。哪些总点数能让你划完一行或一列？在表中给它们的方格涂色。</translation>
    </message>
    <message>
      <source>; </source>
      <comment>between the items of a list, when each has several parts</comment>
      <translation>；</translation>
    </message>
    <message>
      <source>A 1, a 3 or a 5 places one marker. Pick the cell with the dot.</source>
      <translation>掷出 1、3 或 5，放一枚棋子。选有小圆点的格子。</translation>
    </message>
    <message>
      <source>A 2 or a 6 removes a marker from the board.</source>
      <translation>掷出 2 或 6，要从棋盘上拿走一枚棋子。</translation>
    </message>
    <message>
      <source>A 4 can finish any line that has a marker of yours and none of theirs. Begin as many of those lines as you can.</source>
      <translation>有你的棋子、没有对方棋子的线，掷出 4 就能连成。这样的线越多越好。</translation>
    </message>
    <message>
      <source>A 4 places two markers. Pick both cells with a dot.</source>
      <translation>掷出 4，放两枚棋子。两个有小圆点的格子都要选。</translation>
    </message>
    <message>
      <source>A 6 removes one of mine. Pick the outlined O.</source>
      <translation>掷出 6 要拿走我的一枚。选带框的 O。</translation>
    </message>
    <message>
      <source>A cup</source>
      <comment>a small tournament</comment>
      <translation>杯赛</translation>
    </message>
    <message>
      <source>A cup is under way for {names}.</source>
      <translation>{names}的杯赛正在进行。</translation>
    </message>
    <message>
      <source>A day’s five</source>
      <comment>the five puzzles of one day</comment>
      <translation>某天的五题</translation>
    </message>
    <message>
      <source>A die shows 1 to 6. Give one die at a time.</source>
      <translation>骰子只有 1 到 6 点。一次输入一颗。</translation>
    </message>
    <message>
      <source>A double for me.</source>
      <translation>我掷了个对子。</translation>
    </message>
    <message>
      <source>A double: one in six.</source>
      <translation>对子，六分之一。</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>平局</translation>
    </message>
    <message>
      <source>A draw! Let’s play some more!</source>
      <translation>打平啦！再玩一会儿吧！</translation>
    </message>
    <message>
      <source>A draw! Shall we play one more?</source>
      <translation>平局！要不要再来一场？</translation>
    </message>
    <message>
      <source>A draw, {winner} to {loser}</source>
      <translation>{winner}:{loser} 战平</translation>
    </message>
    <message>
      <source>A draw. One more before my nap?</source>
      <translation>平局。趁我还没睡，再来一场？</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>平局。再试一场吗？</translation>
    </message>
    <message>
      <source>A fine chase! Will you try to catch me again?</source>
      <translation>追得真起劲！还想再来抓我吗？</translation>
    </message>
    <message>
      <source>A first star from {name}</source>
      <translation>从{name}那里赢得第一颗星</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <comment>one who is at another computer</comment>
      <translation>远方的朋友</translation>
    </message>
    <message>
      <source>A friend is waiting for another player.</source>
      <translation>有朋友在等另一位玩家。</translation>
    </message>
    <message>
      <source>A friend is waiting for this player.</source>
      <translation>有朋友在等这位玩家。</translation>
    </message>
    <message>
      <source>A full column! You win the round.</source>
      <translation>一整列都划掉了！这局你赢了。</translation>
    </message>
    <message>
      <source>A full line wins.</source>
      <comment>under a picture of a board</comment>
      <translation>连成一线就获胜。</translation>
    </message>
    <message>
      <source>A full row or column wins the round. Roll!</source>
      <translation>划掉一整行或一整列，就赢得本局。掷吧！</translation>
    </message>
    <message>
      <source>A line! Wag, wag!</source>
      <translation>连成啦！摇尾巴！</translation>
    </message>
    <message>
      <source>A lit number under a grid is a roll that would win the round.</source>
      <translation>掷出数字盘下面亮起的数，就能赢得本局。</translation>
    </message>
    <message>
      <source>A marker counts 1 for each line of its own that is not blocked, and 1 for each marker that it alone blocks. On a 6, remove the one that counts most. On a 2, remove the one that counts least.</source>
      <translation>一枚棋子每有一条没被堵的线算 1，每独自堵住一枚棋子再算 1。掷出 6，拿走最多的那枚；掷出 2，拿走最少的那枚。</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>和朋友的比赛结束后才能复盘。</translation>
    </message>
    <message>
      <source>A match won without losing a round</source>
      <translation>赢得比赛，一局都没输</translation>
    </message>
    <message>
      <source>A new hat: {hat}!</source>
      <translation>新帽子：{hat}！</translation>
    </message>
    <message>
      <source>A new match brings new dice. Try again!</source>
      <translation>换一场，换个手气。再试试吧！</translation>
    </message>
    <message>
      <source>A new player</source>
      <translation>新玩家</translation>
    </message>
    <message>
      <source>A pair, like my ears!</source>
      <translation>一对，像我的耳朵！</translation>
    </message>
    <message>
      <source>A pair. Purr.</source>
      <translation>一对，喵。</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>缺少用来联系朋友的组件，请重新安装应用。</translation>
    </message>
    <message>
      <source>A player’s name or choices could not be saved.</source>
      <translation>玩家的名字或选项未能保存。</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, and may end with a colon and a port from 1 to 65535.</source>
      <translation>中继服务器要写成电脑的名称，后面可以加冒号和 1 到 65535 的端口号。</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so you pass.</source>
      <translation>掷出 {roll} 无棋可走，你只好跳过。</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so {name} passes.</source>
      <translation>掷出 {roll} 无棋可走，{name}只好跳过。</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>只走一步就赢得一局</translation>
    </message>
    <message>
      <source>A second star from {name}</source>
      <translation>从{name}那里赢得第二颗星</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>有一场保存的比赛已损坏，已原样保留。{cause}</translation>
    </message>
    <message>
      <source>A table kit</source>
      <comment>rules, boards and a score sheet</comment>
      <translation>纸上游戏套装</translation>
    </message>
    <message>
      <source>A threat is a line with two markers or more, all of one side. Make yours and break theirs, as many as you can. On a 2, try not to lose yours or unblock theirs.</source>
      <translation>一条线上有两枚或更多棋子，而且都是同一方的，就是威胁。制造或化解得越多越好。掷出 2 时，丢掉或放开的越少越好。</translation>
    </message>
    <message>
      <source>A win against Perfect</source>
      <translation>战胜完美大师</translation>
    </message>
    <message>
      <source>A win from two rounds down</source>
      <translation>落后两局后获胜</translation>
    </message>
    <message>
      <source>A win is 2 points, and a draw is 1. Pick a square or a name to change it.</source>
      <translation>胜得 2 分，平得 1 分。选一个方格或名字就能修改。</translation>
    </message>
    <message>
      <source>A win with a head start earns no star. A win against an easier opponent does.</source>
      <translation>靠开局优势获胜得不到星星，战胜弱一些的对手则可以。</translation>
    </message>
    <message>
      <source>A win without help earns a star. With a hint, this match earns none.</source>
      <translation>不用辅助获胜能得到一颗星星。用了提示，这场比赛就得不到星星。</translation>
    </message>
    <message>
      <source>About</source>
      <translation>关于</translation>
    </message>
    <message>
      <source>About your strength</source>
      <comment>of an opponent who plays about as well as the player</comment>
      <translation>和你水平相当</translation>
    </message>
    <message>
      <source>About your strength: {name}</source>
      <translation>和你水平相当：{name}</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>准确度</translation>
    </message>
    <message>
      <source>Accuracy: {figures}. Perfect play is 100.</source>
      <comment>each is a name and a number</comment>
      <translation>准确度：{figures}。步步最佳是 100。</translation>
    </message>
    <message numerus="yes">
      <source>Add %n player(s)</source>
      <translation>
        <numerusform>添加 %n 位玩家</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>添加玩家</translation>
    </message>
    <message>
      <source>Add names</source>
      <translation>添加名单</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>添加名单…</translation>
    </message>
    <message>
      <source>Add someone</source>
      <comment>a button: to a cup that has begun</comment>
      <translation>加人</translation>
    </message>
    <message>
      <source>Add up here</source>
      <translation>在这里计算</translation>
    </message>
    <message>
      <source>Add up the dice. Write down every way to make that total from numbers that are not crossed out.</source>
      <translation>把骰子的点数加起来。用没划掉的数字凑出这个总数，写出所有的凑法。</translation>
    </message>
    <message>
      <source>Add up the penalties of all five rounds. The lower penalty wins the match.</source>
      <translation>把五局的罚分加起来，少的一方赢得比赛。</translation>
    </message>
    <message>
      <source>Adding</source>
      <comment>a column: how well a pupil adds up</comment>
      <translation>加法</translation>
    </message>
    <message>
      <source>After that: {match}.</source>
      <comment>Ann against Bo</comment>
      <translation>再下一场：{match}。</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.</source>
      <translation>
        <numerusform>走 {better}，有 %n 个格子能让 {marker} 连成一线；走 {move} 一个也没有。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>走 {better}，有 %n 个格子能让 {marker} 连成一线；走 {move} 则有 {count} 个。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</source>
      <translation>
        <numerusform>走 {better}，下回合 36 种掷法中有 %n 种能赢；走 {move} 一种也没有。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</source>
      <translation>
        <numerusform>走 {better}，下回合 36 种掷法中有 %n 种能赢；走 {move} 只有 {count} 种。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>走 {better}，{marker} 有 %n 条已起头且没被堵的线；走 {move} 则有 {count} 条。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>走 {better}，{marker} 有 %n 条至少两子且没被堵的线；走 {move} 则有 {count} 条。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</source>
      <translation>
        <numerusform>走 {better}，{marker} 在 6 种点数中有 %n 种可望获胜；走 {move} 一种也没有。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>走 {better}，{marker} 在 6 种点数中有 %n 种可望获胜；走 {move} 则有 {count} 种。</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, fewer of the totals from 5 to 9 would win than after another move.</source>
      <translation>走 {move} 后，5 到 9 里能赢的点数比另一步少。</translation>
    </message>
    <message>
      <source>After {move}, fewer rolls would win for you than after another move.</source>
      <translation>走 {move} 后，能赢的掷法不如另一种走法多。</translation>
    </message>
    <message>
      <source>After {move}, the other side could still finish a line next turn.</source>
      <translation>走 {move} 后，对方下回合仍可能连成一线。</translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>走 {move} 后，{marker} 下次掷骰有 {count} 种点数能赢（共 6 种）；走 {better} 后是 %n 种。</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on none.</source>
      <translation>走 {move} 后，{marker} 下次掷骰有 {count} 种点数能赢（共 6 种）；走 {better} 后一种也没有。</translation>
    </message>
    <message>
      <source>Against</source>
      <comment>whom to play</comment>
      <translation>和谁玩</translation>
    </message>
    <message>
      <source>Against each other</source>
      <translation>交手战绩</translation>
    </message>
    <message>
      <source>Against {name}: too few matches to tell.</source>
      <translation>对{name}：场数太少，还看不出来。</translation>
    </message>
    <message>
      <source>Against {name}: {score}, give or take {margin}.</source>
      <translation>对{name}：{score}，误差 ±{margin}。</translation>
    </message>
    <message>
      <source>Aim for 5 to 9</source>
      <comment>the name of a lesson: be ready to win with these totals</comment>
      <translation>瞄准 5 到 9</translation>
    </message>
    <message>
      <source>Aim for 5 to 9: after {better}, the most of those totals would win.</source>
      <translation>瞄准 5 到 9：走 {better} 后，这些点数里能赢的最多。</translation>
    </message>
    <message>
      <source>Alden</source>
      <translation>奥尔登</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>奥尔登下得很稳，但并非不可战胜。</translation>
    </message>
    <message>
      <source>Alden’s top hat</source>
      <translation>奥尔登的礼帽</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message numerus="yes">
      <source>All done. The next comes back in %n day(s).</source>
      <translation>
        <numerusform>全做完了。下一题 %n 天后出现。</numerusform>
      </translation>
    </message>
    <message>
      <source>All done. The next comes back in a few minutes.</source>
      <translation>全做完了。下一题几分钟后出现。</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>所有文件 (*)</translation>
    </message>
    <message>
      <source>All licences</source>
      <translation>所有许可证</translation>
    </message>
    <message>
      <source>All opponents</source>
      <translation>所有对手</translation>
    </message>
    <message>
      <source>All three stars from {name}</source>
      <translation>集齐了{name}的三颗星</translation>
    </message>
    <message>
      <source>An arrow key shows the cursor.</source>
      <translation>按方向键可以显示光标。</translation>
    </message>
    <message>
      <source>An idea to practise in {game}:</source>
      <translation>{game}里值得练练的技巧：</translation>
    </message>
    <message>
      <source>An outlined line needs just one more marker to win.</source>
      <translation>带框的线只差一枚棋子就能赢。</translation>
    </message>
    <message>
      <source>An unkind roll.</source>
      <translation>这点数不给面子。</translation>
    </message>
    <message>
      <source>Analyse</source>
      <comment>a button: open this turn on the analysis board</comment>
      <translation>分析</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>分析棋盘</translation>
    </message>
    <message>
      <source>Another game…</source>
      <comment>a button: offer a friend a rematch at another game</comment>
      <translation>换个游戏…</translation>
    </message>
    <message>
      <source>Another move leaves more lines begun and not blocked than {move} does.</source>
      <translation>有一步比 {move} 留下更多已起头又没被堵的线。</translation>
    </message>
    <message>
      <source>Answers</source>
      <comment>to a worksheet</comment>
      <translation>答案</translation>
    </message>
    <message>
      <source>Any idea</source>
      <comment>puzzles on whatever idea</comment>
      <translation>不限技巧</translation>
    </message>
    <message>
      <source>Are the dice &amp;fair?</source>
      <translation>骰子公平吗？(&amp;F)</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>骰子公平吗？</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the file is not valid JSON, so look for a curly quote, a missing or extra comma, or stray text.</source>
      <translation>第 {line} 行第 {column} 列不是有效的 JSON，请检查是否有弯引号、缺少或多出的逗号，或多余的文字。</translation>
    </message>
    <message>
      <source>At most {limit} players can be added at once.</source>
      <translation>一次最多添加 {limit} 位玩家。</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is mistyped or a pass is missing before it.</source>
      <translation>第 {turn} 回合掷出 {roll}，可以走 {moves}，所以 "{move}" 写错了，或者前面漏记了一次跳过。</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is not a legal move.</source>
      <translation>第 {turn} 回合掷出 {roll}，可以走 {moves}，所以 "{move}" 不合规则。</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>第 {turn} 回合：比赛已经结束了。</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "move", and a "roll" that lists each die of the game, from 1 to 6.</source>
      <translation>第 {turn} 回合需要 "move"，以及列出每颗骰子点数（1 到 6）的 "roll"。</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the "{field}" field gives {due}.</source>
      <translation>第 {turn} 回合的点数是 {roll}，但 "{field}" 字段给出的是 {due}。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <comment>paper size</comment>
      <translation>自动</translation>
    </message>
    <message>
      <source>Aw, next time!</source>
      <translation>呜，下次加油！</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Back to the cup</source>
      <translation>回到杯赛</translation>
    </message>
    <message>
      <source>Back to what was played (R)</source>
      <comment>to the real moves of the match; R is its key</comment>
      <translation>回到实战走法 (R)</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>备份全部内容</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>备份…</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>正在备份…</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>退格键</translation>
    </message>
    <message>
      <source>Backups ({pattern})</source>
      <translation>备份 ({pattern})</translation>
    </message>
    <message>
      <source>Bad luck: a 2 removes one of yours. Pick the outlined X.</source>
      <translation>真不巧，掷出 2 要拿走自己的一枚。选带框的 X。</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>小熊</translation>
    </message>
    <message>
      <source>Beat an opponent to win its hat. Pick one to wear.</source>
      <translation>战胜对手就能赢得它的帽子。选一顶戴上吧。</translation>
    </message>
    <message>
      <source>Beat {name} without help to win this hat.</source>
      <translation>不用辅助战胜{name}，就能赢得这顶帽子。</translation>
    </message>
    <message>
      <source>Beat {name}.</source>
      <translation>战胜了{name}。</translation>
    </message>
    <message>
      <source>Before anything else, look for a move that finishes a line. It wins at once.</source>
      <translation>先找找有没有能连成一线的走法，有的话马上就赢。</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>本局先手</translation>
    </message>
    <message>
      <source>Begin many lines</source>
      <comment>the name of a lesson</comment>
      <translation>多起几条线</translation>
    </message>
    <message>
      <source>Begin many lines: {better} leaves the most that are not blocked.</source>
      <translation>多起几条线：走 {better} 后没被堵的最多。</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>新手</translation>
    </message>
    <message>
      <source>Beginner takes a win when there is one, and is careless otherwise.</source>
      <translation>新手能赢时不会错过，其他时候很马虎。</translation>
    </message>
    <message>
      <source>Beginner’s cap</source>
      <translation>新手的鸭舌帽</translation>
    </message>
    <message>
      <source>Best</source>
      <comment>the best move</comment>
      <translation>最佳</translation>
    </message>
    <message>
      <source>Best game ever! Again, again?</source>
      <translation>太好玩啦！再来，再来！</translation>
    </message>
    <message>
      <source>Best move</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>最佳走法</translation>
    </message>
    <message>
      <source>Best moves only</source>
      <comment>the name of a feat</comment>
      <translation>步步最佳</translation>
    </message>
    <message>
      <source>Best, played</source>
      <translation>最佳，实战</translation>
    </message>
    <message>
      <source>Best: {move} ({chances}).</source>
      <translation>最佳：{move}（{chances}）。</translation>
    </message>
    <message>
      <source>Between friends there are no hints, and no move is taken back.</source>
      <translation>和朋友比赛时没有提示，也不能悔棋。</translation>
    </message>
    <message>
      <source>Blank backs in a PDF, for two-sided printing</source>
      <translation>PDF 中背面留白，便于双面打印</translation>
    </message>
    <message>
      <source>Blank backs keep the sheets apart in two-sided printing.</source>
      <translation>背面留白，双面打印时每份练习纸各占一张。</translation>
    </message>
    <message>
      <source>Block</source>
      <comment>the name of a lesson, a verb: get in the way of the other side's line</comment>
      <translation>堵住对方</translation>
    </message>
    <message>
      <source>Block and threaten: of the best blocks, {better} leaves the most winning rolls.</source>
      <translation>边堵边威胁：在堵得最好的走法里，{better} 能赢的掷法最多。</translation>
    </message>
    <message>
      <source>Block: {better} leaves the other side the fewest winning rolls.</source>
      <translation>堵住对方：走 {better} 后对方能赢的掷法最少。</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>蓝色</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>大失误</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>棋盘</translation>
    </message>
    <message>
      <source>Both have a penalty of {penalty}</source>
      <translation>双方罚分都是 {penalty}</translation>
    </message>
    <message>
      <source>Break two threats: removing {better} spoils two lines at once.</source>
      <translation>化解两个威胁：拿走 {better} 能同时破坏两条线。</translation>
    </message>
    <message>
      <source>Bringing your matches up to date. This happens only once.</source>
      <translation>正在更新你的比赛数据，只需这一次。</translation>
    </message>
    <message>
      <source>Bye-bye, marker.</source>
      <translation>拜拜，小棋子。</translation>
    </message>
    <message>
      <source>Can you find a better move? Try it on the board.</source>
      <translation>你能找到更好的走法吗？在棋盘上试试。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cat</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>小猫</translation>
    </message>
    <message>
      <source>Cat has a plan, but forgets it now and then.</source>
      <translation>小猫心里有计划，只是有时会忘。</translation>
    </message>
    <message>
      <source>Catch up</source>
      <comment>a button: add the missing turns</comment>
      <translation>补齐回合</translation>
    </message>
    <message>
      <source>Cat’s bow</source>
      <translation>小猫的蝴蝶结</translation>
    </message>
    <message>
      <source>Chance</source>
      <comment>decides who starts</comment>
      <translation>随机</translation>
    </message>
    <message>
      <source>Chances &amp;bar</source>
      <translation>胜率条(&amp;B)</translation>
    </message>
    <message>
      <source>Chances: {first}, {second}</source>
      <translation>胜率：{first}，{second}</translation>
    </message>
    <message>
      <source>Change a player</source>
      <translation>编辑玩家</translation>
    </message>
    <message>
      <source>Change picture or name</source>
      <translation>更改头像或名字</translation>
    </message>
    <message>
      <source>Cheep cheep! Shall we play again?</source>
      <translation>叽叽叽！再玩一次好吗？</translation>
    </message>
    <message>
      <source>Cheep! Let’s play!</source>
      <translation>叽叽！来玩吧！</translation>
    </message>
    <message>
      <source>Cheep? I’m stuck.</source>
      <translation>叽？我走不了啦。</translation>
    </message>
    <message>
      <source>Chick</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>小鸡</translation>
    </message>
    <message>
      <source>Chick has only just hatched. It picks any move, and often misses a win.</source>
      <translation>小鸡刚出壳，想到哪走到哪，常常错过赢的机会。</translation>
    </message>
    <message>
      <source>Chick’s eggshell</source>
      <translation>小鸡的蛋壳</translation>
    </message>
    <message>
      <source>Choose a folder for the matches</source>
      <translation>选择存放比赛的文件夹</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>重选</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>清空棋盘</translation>
    </message>
    <message>
      <source>Close enough. The best is {move}.</source>
      <translation>也算对。最佳走法是 {move}。</translation>
    </message>
    <message>
      <source>Close! The best is {move}.</source>
      <comment>nearly right</comment>
      <translation>很接近！最佳走法是 {move}。</translation>
    </message>
    <message>
      <source>Close! Try again.</source>
      <comment>nearly right</comment>
      <translation>很接近！再试试。</translation>
    </message>
    <message>
      <source>Close: {move} was nearly the best.</source>
      <translation>很接近：{move} 只比最佳走法差一点。</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>邀请码</translation>
    </message>
    <message>
      <source>Code of each die</source>
      <comment>a heading: the text that follows the seed</comment>
      <translation>各骰子的编号</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>颜色</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>{column} 列：现在输入行号。</translation>
    </message>
    <message>
      <source>Come back</source>
      <comment>a button: into the cup</comment>
      <translation>重新参赛</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>大逆转</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>确认</translation>
    </message>
    <message>
      <source>Confirm to cross out {sum}.</source>
      <translation>按“确认”划掉 {sum}。</translation>
    </message>
    <message>
      <source>Confirm to play {move}.</source>
      <translation>按“确认”走 {move}。</translation>
    </message>
    <message>
      <source>Connect</source>
      <translation>连接</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>正在连接…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>已复制</translation>
    </message>
    <message numerus="yes">
      <source>Copied %n player(s). Paste the table into a spreadsheet.</source>
      <translation>
        <numerusform>已复制 %n 位玩家。请粘贴到电子表格里。</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>已复制，不会泄露答案。</translation>
    </message>
    <message>
      <source>Copies</source>
      <comment>how many sheets to print</comment>
      <translation>份数</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>复制成绩</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>复制邀请码</translation>
    </message>
    <message>
      <source>Count again: another move counts more than {move}.</source>
      <translation>再数一数：有一步比 {move} 数出来更多。</translation>
    </message>
    <message>
      <source>Count again: {move} is not the marker to remove.</source>
      <translation>再数一数：该拿走的不是 {move}。</translation>
    </message>
    <message>
      <source>Count the lines through a cell that somebody can still win. Take the cell that has the most.</source>
      <translation>数一数经过每个格子、还有人能连成的线，占住线最多的那一格。</translation>
    </message>
    <message>
      <source>Count the threats again: another move does better than {move}.</source>
      <translation>再数数威胁：有一步比 {move} 更好。</translation>
    </message>
    <message>
      <source>Cross out a whole row or column to win the round.</source>
      <translation>划掉一整行或一整列，就赢得本局。</translation>
    </message>
    <message>
      <source>Cross out as few numbers as you can. Those that you keep help you to make later rolls.</source>
      <translation>划掉的数字越少越好。留下的数字能帮你凑出后面的点数。</translation>
    </message>
    <message>
      <source>Cross out numbers that add up to the roll. The first to fill a row or a column wins.</source>
      <translation>划掉加起来等于点数的数字。先连成一行或一列的人获胜。</translation>
    </message>
    <message>
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>划掉 {better}，两回合内连成一线的概率是 {high}；划掉 {move} 只有 {low}。</translation>
    </message>
    <message>
      <source>Cup match</source>
      <comment>a badge on a match</comment>
      <translation>杯赛</translation>
    </message>
    <message>
      <source>Cups</source>
      <translation>奖杯</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n player(s)?</source>
      <translation>
        <numerusform>删除 %n 位玩家吗？</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete this copy forever?</source>
      <translation>永久删除这份副本吗？</translation>
    </message>
    <message>
      <source>Delete this match from your History?</source>
      <translation>从你的历史里删除这场比赛吗？</translation>
    </message>
    <message>
      <source>Delete {name}?</source>
      <translation>删除{name}吗？</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>骰子棋</translation>
    </message>
    <message>
      <source>Dice against moves</source>
      <comment>luck compared with skill</comment>
      <translation>运气与棋艺</translation>
    </message>
    <message>
      <source>Die {number} shows {face}</source>
      <translation>第 {number} 颗骰子是 {face} 点</translation>
    </message>
    <message>
      <source>Die {number}, not rolled</source>
      <translation>第 {number} 颗骰子，还没掷</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Drew with {name}.</source>
      <translation>和{name}打平。</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>退赛</translation>
    </message>
    <message>
      <source>Each name can be in the cup only once.</source>
      <translation>杯赛里的名字不能重复。</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>双方先各自亮出一条 SHA-256 哈希链的链头，之后每回合再公开一个链环。记录里存有链头和最新的链环，用它们可以重新算出每次的点数。</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>a worksheet</comment>
      <translation>简单</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>an opponent</comment>
      <translation>简单</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>大象</translation>
    </message>
    <message>
      <source>End the cup</source>
      <translation>结束杯赛</translation>
    </message>
    <message>
      <source>End this cup now?</source>
      <translation>现在结束杯赛吗？</translation>
    </message>
    <message>
      <source>Enter</source>
      <comment>the key</comment>
      <translation>回车键</translation>
    </message>
    <message>
      <source>Esc</source>
      <translation>Esc</translation>
    </message>
    <message>
      <source>Escape goes back.</source>
      <translation>按 Esc 返回。</translation>
    </message>
    <message>
      <source>Every move has the same chances.</source>
      <translation>每种走法的胜率都一样。</translation>
    </message>
    <message>
      <source>Every roll</source>
      <translation>所有点数</translation>
    </message>
    <message>
      <source>Every roll follows from one secret text, the seed. Its SHA-256 is a fingerprint that no other seed would give. This guards you against the program, not against yourself: the seed is in your own files all along.</source>
      <translation>所有点数都由一段叫“种子”的秘密文字算出。它的 SHA-256 就像指纹，别的种子都得不出。这防的是程序作弊，防不了你自己：种子一直就在你的文件里。</translation>
    </message>
    <message>
      <source>Every roll in this game</source>
      <translation>这款游戏掷出的所有点数</translation>
    </message>
    <message>
      <source>Every round</source>
      <comment>the name of a feat</comment>
      <translation>局局全胜</translation>
    </message>
    <message>
      <source>Everyone</source>
      <comment>a box that ticks all players</comment>
      <translation>全部</translation>
    </message>
    <message>
      <source>Everyone plays everyone once. Players, guests and computers can all take part.</source>
      <translation>每两人之间比一场。玩家、访客和电脑都能参加。</translation>
    </message>
    <message>
      <source>Everything in it was here already.</source>
      <translation>备份里的内容这里都已经有了。</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>导出比赛</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Feats</source>
      <comment>achievements</comment>
      <translation>成就</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win.</source>
      <translation>连成一行、一列或一条对角线就获胜。</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A 1, 3 or 5 places one marker, and a 4 places two.</source>
      <translation>连成一行、一列或一条对角线就获胜。掷出 1、3、5 放一枚棋子，掷出 4 放两枚。</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A full board with no line is a draw.</source>
      <translation>连成一行、一列或一条对角线就获胜。棋盘满了还没人连成，就是平局。</translation>
    </message>
    <message>
      <source>Find every way</source>
      <translation>找出所有凑法</translation>
    </message>
    <message>
      <source>Find the best move in {game}.</source>
      <translation>找出{game}的最佳走法。</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>找出最佳走法。</translation>
    </message>
    <message>
      <source>Find the lines through a cell that somebody can still win. Count 1 for each line, and 1 for each marker on it. Take the cell that counts most.</source>
      <translation>找出经过一个格子、还有人能连成的线。每条线算 1，线上每枚棋子再算 1。占住数出来最多的那一格。</translation>
    </message>
    <message numerus="yes">
      <source>Finish %n more match(es) of {game} without help to see which opponent you play like.</source>
      <translation>
        <numerusform>不用辅助再完成 %n 场{game}，就知道你的水平像谁了。</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>直接结束</translation>
    </message>
    <message>
      <source>Finish the line</source>
      <comment>the name of a lesson</comment>
      <translation>连成一线</translation>
    </message>
    <message>
      <source>Finish the line: {better} wins at once.</source>
      <translation>连成一线：走 {better} 马上就赢。</translation>
    </message>
    <message>
      <source>First add up the dots on both dice, and pick the total.</source>
      <translation>先把两颗骰子的点数加起来，再选出总点数。</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>第一位玩家</translation>
    </message>
    <message>
      <source>First to 3 wins</source>
      <translation>先赢 3 局者胜</translation>
    </message>
    <message>
      <source>Five choices or more, and the best each time</source>
      <translation>至少做五次选择，次次都是最佳</translation>
    </message>
    <message>
      <source>Five puzzles for {date}</source>
      <translation>{date}的五道谜题</translation>
    </message>
    <message>
      <source>Forget</source>
      <comment>a button: this friend</comment>
      <translation>移除</translation>
    </message>
    <message>
      <source>Forget this friend?</source>
      <translation>移除这位朋友吗？</translation>
    </message>
    <message>
      <source>Four in a line win, but my O is in your way. Roll!</source>
      <translation>四枚连成一线就赢，可我的 O 挡着你呢。掷吧！</translation>
    </message>
    <message>
      <source>Four in a row: you win! A column or a long diagonal wins too.</source>
      <translation>四枚连成一行，你赢了！连成一列或一条对角线也能赢。</translation>
    </message>
    <message>
      <source>Fox</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>狐狸</translation>
    </message>
    <message>
      <source>Fox is clever. It often misses the best move, but seldom by much.</source>
      <translation>狐狸很机灵，常常错过最佳走法，但差得不多。</translation>
    </message>
    <message>
      <source>Fox’s feathered hat</source>
      <translation>狐狸的羽毛帽</translation>
    </message>
    <message>
      <source>Friend</source>
      <translation>朋友</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>朋友</translation>
    </message>
    <message>
      <source>Frog</source>
      <translation>青蛙</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>从文件…</translation>
    </message>
    <message>
      <source>From your own matches, to try again.</source>
      <comment>stands under a number of positions</comment>
      <translation>来自你的比赛，再试一次吧。</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>游戏</translation>
    </message>
    <message>
      <source>Get ready to win</source>
      <comment>the name of a lesson</comment>
      <translation>为获胜做准备</translation>
    </message>
    <message>
      <source>Get ready to win: {better} leaves the most winning rolls.</source>
      <translation>为获胜做准备：走 {better} 后能赢的掷法最多。</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>以弱胜强</translation>
    </message>
    <message>
      <source>Give up the least</source>
      <comment>the name of a lesson: remove the own marker that matters least</comment>
      <translation>把损失降到最小</translation>
    </message>
    <message>
      <source>Give up the least: {better} is needed least to block or to build.</source>
      <translation>把损失降到最小：不管堵线还是连线，{better} 都最用不上。</translation>
    </message>
    <message>
      <source>Go for the cheapest line: after {better}, a line needs the smallest sum.</source>
      <translation>选最省力的线：走 {better} 后剩得最少。</translation>
    </message>
    <message>
      <source>Go to the match</source>
      <translation>进入比赛</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>这场真精彩！</translation>
    </message>
    <message>
      <source>Good luck.</source>
      <comment>a greeting as a match begins</comment>
      <translation>祝你好运。</translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>正在给以前的 %n 场比赛评分…</numerusform>
      </translation>
    </message>
    <message>
      <source>Green</source>
      <translation>绿色</translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>{name}的数字盘</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>访客</translation>
    </message>
    <message>
      <source>Guest’s name</source>
      <translation>访客的名字</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>a worksheet</comment>
      <translation>困难</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>an opponent</comment>
      <translation>困难</translation>
    </message>
    <message>
      <source>Hats</source>
      <translation>帽子</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>开局优势</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>你好！</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>帮助</translation>
    </message>
    <message>
      <source>Here is an example.</source>
      <translation>先看一个例子。</translation>
    </message>
    <message>
      <source>Here the numbers lie in a new order.</source>
      <translation>这里的数字换了顺序。</translation>
    </message>
    <message>
      <source>Hey, I liked that one!</source>
      <translation>喂，我喜欢那枚！</translation>
    </message>
    <message>
      <source>Hey, that’s my toy!</source>
      <translation>那是我的玩具！</translation>
    </message>
    <message>
      <source>Hi! I’m new at this.</source>
      <translation>嗨！我刚学会呢。</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Histor&amp;y</source>
      <translation>历史(&amp;Y)</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史</translation>
    </message>
    <message>
      <source>Hoo! In one swoop!</source>
      <translation>咕！一击即中！</translation>
    </message>
    <message>
      <source>Hoo! My marker!</source>
      <translation>咕！我的棋子！</translation>
    </message>
    <message>
      <source>Hoo! Two at once.</source>
      <translation>咕！一次两枚。</translation>
    </message>
    <message>
      <source>Hoo! Two the same!</source>
      <translation>咕！两颗一样！</translation>
    </message>
    <message>
      <source>Hoo. Let us begin.</source>
      <translation>咕。我们开始吧。</translation>
    </message>
    <message>
      <source>Hooray for you!</source>
      <translation>你真棒！</translation>
    </message>
    <message>
      <source>How hard</source>
      <translation>难度</translation>
    </message>
    <message>
      <source>How many dots are there in all?</source>
      <translation>一共有几个点？</translation>
    </message>
    <message>
      <source>How many of the 36 rolls win?</source>
      <translation>36 种掷法中有几种能赢？</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>优势大小</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>怎么玩</translation>
    </message>
    <message>
      <source>How well do you play?</source>
      <translation>你玩得怎么样？</translation>
    </message>
    <message>
      <source>How well does {name} play?</source>
      <translation>{name}玩得怎么样？</translation>
    </message>
    <message>
      <source>How well they play</source>
      <translation>水平</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>我自己算总和</translation>
    </message>
    <message>
      <source>I did it! Cheep!</source>
      <translation>我成功啦！叽叽！</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>我有邀请码</translation>
    </message>
    <message>
      <source>I lost, so the numbers I have left are my penalty. After five rounds, the lower penalty wins.</source>
      <translation>我输了，剩余数字就是我的罚分。五局之后，罚分低的人获胜。</translation>
    </message>
    <message>
      <source>I must let this one go.</source>
      <translation>这枚只好舍弃了。</translation>
    </message>
    <message>
      <source>I must pass.</source>
      <translation>我只能跳过。</translation>
    </message>
    <message>
      <source>I obey the die.</source>
      <translation>我听骰子的。</translation>
    </message>
    <message>
      <source>I pecked my own!</source>
      <translation>啄到自己的啦！</translation>
    </message>
    <message>
      <source>I send a code</source>
      <translation>我发邀请码</translation>
    </message>
    <message>
      <source>I shall watch and wait.</source>
      <translation>我且静观其变。</translation>
    </message>
    <message>
      <source>I sneaked in a line!</source>
      <translation>我悄悄连成啦！</translation>
    </message>
    <message>
      <source>I was sitting there!</source>
      <translation>那是我的位子！</translation>
    </message>
    <message>
      <source>Idea</source>
      <translation>技巧</translation>
    </message>
    <message>
      <source>If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers.</source>
      <translation>如果对方下回合可能连成一线，就去挡住。别忘了，掷出 4 能放两枚。</translation>
    </message>
    <message>
      <source>If you can cross out something, you must. If you cannot, you pass.</source>
      <translation>能划就必须划。不能划就跳过。</translation>
    </message>
    <message>
      <source>In a shell, this line gives the fingerprint again:</source>
      <translation>在终端运行这行命令，可以再算出指纹：</translation>
    </message>
    <message>
      <source>In one go? Wow!</source>
      <translation>一次就成？哇！</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>进行中</translation>
    </message>
    <message>
      <source>In the match you played {move}, and this time {now}.</source>
      <translation>比赛中你走的是 {move}，这次走的是 {now}。</translation>
    </message>
    <message>
      <source>In the match you played {move}.</source>
      <translation>比赛中你走的是 {move}。</translation>
    </message>
    <message>
      <source>In the position, "{cell}" is not on the grid, or is given twice.</source>
      <translation>局面中的 "{cell}" 不在盘上，或者出现了两次。</translation>
    </message>
    <message>
      <source>In the position, "{field}" must be from {lowest} to {highest}, and not {value}.</source>
      <translation>局面中的 "{field}" 必须在 {lowest} 到 {highest} 之间，不能是 {value}。</translation>
    </message>
    <message>
      <source>In {game} you play about like {name}.</source>
      <translation>你的{game}水平和{name}差不多。</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>邀请</translation>
    </message>
    <message>
      <source>Invite</source>
      <comment>a button: make a code to send to a friend</comment>
      <translation>邀请</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>邀请朋友或加入比赛</translation>
    </message>
    <message>
      <source>It cannot be read.</source>
      <comment>a copy</comment>
      <translation>无法读取。</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>%n 天后会再出现。</numerusform>
      </translation>
    </message>
    <message>
      <source>It comes back in a few minutes.</source>
      <translation>几分钟后会再出现。</translation>
    </message>
    <message>
      <source>It is built on Python {python}, NumPy, Qt {qt} and PySide6. The last two are under the GNU LGPL 3. The typeface is Inter, under the SIL Open Font License.</source>
      <translation>本应用基于 Python {python}、NumPy、Qt {qt} 和 PySide6，后两者采用 GNU LGPL 3 许可证。字体为 Inter，采用 SIL Open Font License 许可证。</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>还没轮到你。</translation>
    </message>
    <message>
      <source>It is your move.</source>
      <translation>轮到你了。</translation>
    </message>
    <message>
      <source>It is your turn, and you have rolled. Find the best move.</source>
      <translation>轮到你了，骰子已经掷好。请找出最佳走法。</translation>
    </message>
    <message>
      <source>It is {name}’s move.</source>
      <translation>轮到{name}了。</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>轮到{name}了，帮{name}掷骰子吧！</translation>
    </message>
    <message>
      <source>It matters most if you roll {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>你接下来掷出 {roll} 时差别最大：那时 {better} 的胜率比 {move} 高 {gap}。</translation>
    </message>
    <message>
      <source>It matters most if {name} rolls {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>{name}接下来掷出 {roll} 时差别最大：那时 {better} 的胜率比 {move} 高 {gap}。</translation>
    </message>
    <message>
      <source>It was a close match.</source>
      <translation>这场比赛难分高下。</translation>
    </message>
    <message numerus="yes">
      <source>It will wait in History, but leaving it ends your run of %n win(s).</source>
      <translation>
        <numerusform>比赛会留在“历史”里，但离开会中断你的 %n 连胜。</numerusform>
      </translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>邀请码将会失效。</translation>
    </message>
    <message>
      <source>Its own colour</source>
      <comment>of an animal</comment>
      <translation>本来的颜色</translation>
    </message>
    <message>
      <source>It’s a draw! One more?</source>
      <translation>打平啦！再来一场？</translation>
    </message>
    <message>
      <source>I’ll bury this one.</source>
      <translation>这枚我埋起来。</translation>
    </message>
    <message>
      <source>I’ll hide my tracks.</source>
      <translation>我得藏好脚印。</translation>
    </message>
    <message>
      <source>I’ll sit and stay.</source>
      <translation>我乖乖坐着等。</translation>
    </message>
    <message>
      <source>I’m awake. Let’s play.</source>
      <translation>睡醒了，来玩吧。</translation>
    </message>
    <message>
      <source>Join</source>
      <comment>a button: accept a friend's invitation</comment>
      <translation>加入</translation>
    </message>
    <message>
      <source>Just starting</source>
      <comment>how well someone plays</comment>
      <translation>刚开始玩</translation>
    </message>
    <message>
      <source>Keep it</source>
      <comment>a button: keep the move that the coach has stopped</comment>
      <translation>就这样走</translation>
    </message>
    <message>
      <source>Keep it simple: no percentages, grades or streaks</source>
      <translation>简洁模式：不显示百分比、评分和连续纪录</translation>
    </message>
    <message>
      <source>Keep this fingerprint. When the match ends, this page shows the seed.</source>
      <translation>请记下这个指纹。比赛结束后，本页会显示种子。</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>按键</translation>
    </message>
    <message>
      <source>Knows the rules</source>
      <comment>how well someone plays</comment>
      <translation>懂规则</translation>
    </message>
    <message>
      <source>Ladybird</source>
      <translation>瓢虫</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>学习</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>退出比赛</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>退出这场比赛吗？</translation>
    </message>
    <message>
      <source>Lesson: {idea}</source>
      <translation>课程：{idea}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Let’s try it together. Press Roll.</source>
      <translation>我们一起试试。先掷骰子吧！</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>许可证</translation>
    </message>
    <message>
      <source>Lion</source>
      <translation>狮子</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>日志</translation>
    </message>
    <message>
      <source>Look, I rolled twins!</source>
      <translation>看，一对双胞胎！</translation>
    </message>
    <message>
      <source>Losing costs {sum}</source>
      <comment>the penalty for losing this round now</comment>
      <translation>输了罚 {sum} 分</translation>
    </message>
    <message>
      <source>Losing this round costs {sum}. The penalties so far add up to {total}.</source>
      <translation>输掉本局要罚 {sum} 分。目前共罚了 {total} 分。</translation>
    </message>
    <message>
      <source>Lost to {name}.</source>
      <translation>输给了{name}。</translation>
    </message>
    <message>
      <source>Lower penalty wins</source>
      <translation>罚分低者胜</translation>
    </message>
    <message>
      <source>Lucky you!</source>
      <translation>运气真好！</translation>
    </message>
    <message>
      <source>M&amp;ute</source>
      <translation>静音(&amp;U)</translation>
    </message>
    <message>
      <source>Make a fork: {better} leaves two ways to win.</source>
      <translation>制造双重威胁：走 {better} 后有两处能赢。</translation>
    </message>
    <message>
      <source>Make a threat: {better} leaves the most winning rolls.</source>
      <translation>制造威胁：走 {better} 后能赢的掷法最多。</translation>
    </message>
    <message>
      <source>Make and break threats</source>
      <comment>the name of a lesson</comment>
      <translation>制造和化解威胁</translation>
    </message>
    <message>
      <source>Make and break threats: removing {better} loses or unblocks the fewest threats.</source>
      <translation>制造和化解威胁：拿走 {better}，丢掉或放开的威胁最少。</translation>
    </message>
    <message>
      <source>Make and break threats: {better} makes or breaks the most of them.</source>
      <translation>制造和化解威胁：走 {better} 制造或化解的最多。</translation>
    </message>
    <message>
      <source>Make each copy different</source>
      <translation>每份内容都不同</translation>
    </message>
    <message>
      <source>Make it even</source>
      <comment>with a head start for the weaker side</comment>
      <translation>拉平差距</translation>
    </message>
    <message>
      <source>Making the sheets…</source>
      <translation>正在生成练习纸…</translation>
    </message>
    <message>
      <source>Match records ({pattern})</source>
      <translation>比赛记录 ({pattern})</translation>
    </message>
    <message>
      <source>Match {number} of {matches}.</source>
      <translation>第 {number} 场，共 {matches} 场。</translation>
    </message>
    <message>
      <source>Match {round}</source>
      <comment>the first match, the second and so on</comment>
      <translation>第 {round} 场</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>比赛</translation>
    </message>
    <message>
      <source>Matches and friends</source>
      <translation>比赛和朋友</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>a worksheet</comment>
      <translation>中等</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>菜单</translation>
    </message>
    <message>
      <source>Monkey</source>
      <translation>猴子</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More ways to play</source>
      <translation>更多玩法</translation>
    </message>
    <message>
      <source>Mouse</source>
      <comment>the animal</comment>
      <translation>老鼠</translation>
    </message>
    <message>
      <source>Moves</source>
      <comment>a tab: the possible moves</comment>
      <translation>走法</translation>
    </message>
    <message>
      <source>Moves will be listed here.</source>
      <translation>走法会列在这里。</translation>
    </message>
    <message>
      <source>Moves, newest first</source>
      <translation>走法，最新的在前</translation>
    </message>
    <message>
      <source>My whiskers! Already?</source>
      <translation>喵呀！这么快？</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名字</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>姓名</translation>
    </message>
    <message>
      <source>Neck and neck! One more run?</source>
      <translation>不相上下！再跑一趟？</translation>
    </message>
    <message>
      <source>Neither side can play, so each takes the numbers that it has left as a penalty.</source>
      <translation>双方都走不了，各自的剩余数字记为罚分。</translation>
    </message>
    <message>
      <source>New</source>
      <comment>a button: a new match</comment>
      <translation>新比赛</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>新比赛</translation>
    </message>
    <message>
      <source>New ones</source>
      <comment>a button: other puzzles or grids of the same kind</comment>
      <translation>换一批</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>a button: to the next step</comment>
      <translation>继续</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <comment>the second best move</comment>
      <translation>其次：{move}（{chances}）。</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>下个月</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>下一局</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>下一回合</translation>
    </message>
    <message>
      <source>Next: {match}</source>
      <comment>Ann against Bo</comment>
      <translation>下一场：{match}</translation>
    </message>
    <message>
      <source>Nicely done.</source>
      <translation>下得不错。</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>还没有答题</translation>
    </message>
    <message>
      <source>No backup was made, because {reason}.</source>
      <translation>未能备份，因为{reason}。</translation>
    </message>
    <message>
      <source>No head start is needed. This match is about even already.</source>
      <translation>不需要开局优势，双方已经差不多了。</translation>
    </message>
    <message>
      <source>No head start: even the smallest would tip the match too far the other way.</source>
      <translation>不设开局优势：哪怕最小的一档，也会让比赛太偏向另一方。</translation>
    </message>
    <message>
      <source>No matches here yet. Each is stored from its first roll.</source>
      <translation>还没有比赛。每场比赛从第一次掷骰起就会保存。</translation>
    </message>
    <message>
      <source>No move for me.</source>
      <translation>我没棋可走了。</translation>
    </message>
    <message>
      <source>No program here opens PDF files. It is saved as {path}.</source>
      <translation>这台电脑没有能打开 PDF 的程序。文件已保存为 {path}。</translation>
    </message>
    <message>
      <source>No roll wins the round yet</source>
      <translation>还没有能赢得本局的点数</translation>
    </message>
    <message>
      <source>No turn has been played yet.</source>
      <translation>还没有走过任何回合。</translation>
    </message>
    <message>
      <source>No way through.</source>
      <translation>没路可钻了。</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>不设</translation>
    </message>
    <message>
      <source>Nobody has answered yet. Check that you both have the same code, and that you both have the app open.</source>
      <translation>还没有人回应。请确认你们的邀请码一样，而且都开着应用。</translation>
    </message>
    <message>
      <source>Nobody will win it. To resume it later instead, just leave this page: it waits under New match.</source>
      <translation>这样就没有冠军了。如果想以后再比，直接离开本页就行，在“新比赛”里可以继续。</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>现在不可用</translation>
    </message>
    <message>
      <source>Not bad at all.</source>
      <translation>还真不赖。</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>以后再说</translation>
    </message>
    <message>
      <source>Not played yet.</source>
      <translation>还没比。</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <comment>each is a run, as 1, 2, 3</comment>
      <translation>不太对。一起数一数：{first}，接着数 {second}。</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>不太对。最佳走法是 {move}。</translation>
    </message>
    <message>
      <source>Not quite. Try again.</source>
      <translation>不太对，再试试。</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>不是你的错。</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved.</source>
      <translation>要等这场比赛能保存了，才能给朋友发送内容。</translation>
    </message>
    <message>
      <source>Nothing could be played.</source>
      <translation>当时无棋可走。</translation>
    </message>
    <message>
      <source>Nothing is picked yet.</source>
      <translation>还没有选数字。</translation>
    </message>
    <message>
      <source>Nothing is sent or received until you agree to the relay {relay}.</source>
      <translation>在你同意使用中继服务器 {relay} 之前，不会收发任何内容。</translation>
    </message>
    <message>
      <source>Nothing was changed, because {reason}.</source>
      <translation>没有做任何更改，因为{reason}。</translation>
    </message>
    <message>
      <source>Nothing was lost.</source>
      <translation>没有丢失任何内容。</translation>
    </message>
    <message>
      <source>Nothing was restored, because {reason}.</source>
      <translation>没有恢复任何内容，因为{reason}。</translation>
    </message>
    <message>
      <source>Now press Confirm.</source>
      <translation>现在按“确认”。</translation>
    </message>
    <message>
      <source>Now your row is free. Roll!</source>
      <translation>这一行没人挡了。掷吧！</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>好</translation>
    </message>
    <message>
      <source>Octopus</source>
      <translation>章鱼</translation>
    </message>
    <message>
      <source>Off the table it goes.</source>
      <translation>把它拨下桌去。</translation>
    </message>
    <message>
      <source>Oh no, poor you!</source>
      <translation>哎呀，好可惜！</translation>
    </message>
    <message>
      <source>Oh! I could have won.</source>
      <translation>啊！我本来能赢的。</translation>
    </message>
    <message>
      <source>Oh! I got a line!</source>
      <translation>哇！我连成啦！</translation>
    </message>
    <message>
      <source>Oh, bad luck!</source>
      <translation>哎，真不巧！</translation>
    </message>
    <message>
      <source>Oh, that was clever.</source>
      <translation>哟，这招真妙。</translation>
    </message>
    <message>
      <source>On a 2, keep the markers that block a line or build one. Remove the one that does least.</source>
      <translation>掷出 2 时，留下正在堵线或连线的棋子，拿走最没用的那枚。</translation>
    </message>
    <message>
      <source>On your own grid, cross out one, two, three or four numbers that add up to your roll. For an 8, that could be 8, or 3 and 5, or 1, 2 and 5.</source>
      <translation>在自己的数字盘上划掉一到四个数，加起来要等于掷出的点数。比如掷出 8，可以划 8，或 3 和 5，或 1、2 和 5。</translation>
    </message>
    <message>
      <source>One at a time, please.</source>
      <translation>请一句一句来。</translation>
    </message>
    <message>
      <source>One die shows {face}. What does the other show?</source>
      <translation>一颗是 {face} 点，另一颗呢？</translation>
    </message>
    <message>
      <source>One fewer for me.</source>
      <translation>我少了一枚。</translation>
    </message>
    <message>
      <source>One less</source>
      <translation>减一</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>加一</translation>
    </message>
    <message>
      <source>One number alone counts too. Use no number twice in one sum.</source>
      <translation>只用一个数字也算。同一个算式里，数字不能重复。</translation>
    </message>
    <message>
      <source>One of you is X and the other is O. Take turns to roll one die, and do what it says.</source>
      <translation>一人执 X，一人执 O。轮流掷一颗骰子，按点数行动。</translation>
    </message>
    <message>
      <source>One on each line, or with commas between them</source>
      <translation>每行一个，或用逗号隔开</translation>
    </message>
    <message>
      <source>One roll</source>
      <translation>一掷制胜</translation>
    </message>
    <message>
      <source>One roll! Goodness.</source>
      <translation>一掷就赢！好家伙。</translation>
    </message>
    <message>
      <source>One roll. Remarkable.</source>
      <translation>一掷制胜，了不起。</translation>
    </message>
    <message>
      <source>One side begins with markers already on the board.</source>
      <translation>一方开局时棋盘上就已有棋子。</translation>
    </message>
    <message>
      <source>One side begins with rounds already won.</source>
      <translation>一方开局时就已有胜局。</translation>
    </message>
    <message>
      <source>One, two! Cheep!</source>
      <translation>一枚，两枚！叽！</translation>
    </message>
    <message>
      <source>Oops! I missed a win.</source>
      <translation>哎呀，刚才能赢的！</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>哎呀，走不了。</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>打开比赛</translation>
    </message>
    <message>
      <source>Open the PDF</source>
      <translation>打开 PDF</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>对手</translation>
    </message>
    <message>
      <source>Optional: same seed, same dice</source>
      <translation>选填：种子相同，点数就相同</translation>
    </message>
    <message>
      <source>Orange</source>
      <comment>the colour</comment>
      <translation>橙色</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>哎呀！</translation>
    </message>
    <message>
      <source>Owl</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>猫头鹰</translation>
    </message>
    <message>
      <source>Owl sees nearly everything, and is hard to beat.</source>
      <translation>猫头鹰几乎什么都看得透，很难赢它。</translation>
    </message>
    <message>
      <source>Owl’s scholar’s cap</source>
      <translation>猫头鹰的博士帽</translation>
    </message>
    <message>
      <source>PDF files ({pattern})</source>
      <translation>PDF 文件 ({pattern})</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>熊猫</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>纸张大小</translation>
    </message>
    <message>
      <source>Paper: {size}</source>
      <translation>纸张：{size}</translation>
    </message>
    <message>
      <source>Paper: {size}, or {other} in a PDF</source>
      <translation>纸张：{size}，PDF 用 {other}</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a turn without a move</comment>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Past days</source>
      <comment>the calendar of the daily puzzles</comment>
      <translation>往日题目</translation>
    </message>
    <message>
      <source>Paste</source>
      <comment>a button: take the code from the clipboard</comment>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Paste or type the names</source>
      <translation>粘贴或输入名字</translation>
    </message>
    <message>
      <source>Patience pays.</source>
      <translation>耐心总有回报。</translation>
    </message>
    <message>
      <source>Penalties</source>
      <comment>points against a player; not a punishment</comment>
      <translation>罚分</translation>
    </message>
    <message>
      <source>Penalties: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>罚分：{first}，{second}</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>{name}的罚分</translation>
    </message>
    <message>
      <source>Penalty: {penalty}.</source>
      <translation>罚分：{penalty}。</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>企鹅</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>完美大师</translation>
    </message>
    <message>
      <source>Perfect always plays the best move. Only the dice can beat it.</source>
      <translation>完美大师步步最佳，想赢只能靠骰子。</translation>
    </message>
    <message>
      <source>Perfect’s crown</source>
      <translation>完美大师的王冠</translation>
    </message>
    <message>
      <source>Person</source>
      <comment>an opponent who is not a computer</comment>
      <translation>真人</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>选一个格子，更换上面的棋子。</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>选一个格子。</translation>
    </message>
    <message>
      <source>Pick a feat to see how it is earned.</source>
      <translation>选一项成就，看看怎样得到它。</translation>
    </message>
    <message>
      <source>Pick a move first, or press an arrow key to show the cursor.</source>
      <translation>先选一种走法，或按方向键显示光标。</translation>
    </message>
    <message>
      <source>Pick a number to cross it out, or to open it again.</source>
      <translation>选一个数字把它划掉，再选一次就还原。</translation>
    </message>
    <message>
      <source>Pick a number to swap with {number}.</source>
      <translation>选一个数字，和 {number} 交换位置。</translation>
    </message>
    <message>
      <source>Pick an empty cell.</source>
      <translation>选一个空位。</translation>
    </message>
    <message>
      <source>Pick an {marker} to remove.</source>
      <translation>选一枚 {marker} 拿走。</translation>
    </message>
    <message>
      <source>Pick how well they play. You can change it for each one later.</source>
      <translation>请选择他们的水平。以后可以逐个修改。</translation>
    </message>
    <message>
      <source>Pick how well {name} plays.</source>
      <translation>请选择{name}的水平。</translation>
    </message>
    <message>
      <source>Pick it to wear it.</source>
      <translation>选它就能戴上。</translation>
    </message>
    <message>
      <source>Pick numbers that add up to {roll}.</source>
      <translation>选出加起来等于 {roll} 的数字。</translation>
    </message>
    <message>
      <source>Pick someone, or type a guest’s name.</source>
      <translation>选一个人，或输入访客的名字。</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>请把这一步选完。</translation>
    </message>
    <message>
      <source>Pick the roll</source>
      <translation>选择点数</translation>
    </message>
    <message>
      <source>Pick three to six faces.</source>
      <translation>请选三到六个头像。</translation>
    </message>
    <message>
      <source>Pick two different people.</source>
      <translation>请选两个不同的人。</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>选两个空位。</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>头像</translation>
    </message>
    <message>
      <source>Pig</source>
      <translation>小猪</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>粉色</translation>
    </message>
    <message>
      <source>Place one</source>
      <comment>one marker</comment>
      <translation>放一枚</translation>
    </message>
    <message>
      <source>Place one of your markers on an empty cell.</source>
      <translation>在空位上放一枚自己的棋子。</translation>
    </message>
    <message>
      <source>Place two</source>
      <comment>two markers</comment>
      <translation>放两枚</translation>
    </message>
    <message>
      <source>Place two of your markers.</source>
      <translation>放两枚自己的棋子。</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a button or a tab: begin a match</comment>
      <translation>对战</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>和远方的朋友玩，可以实时对战，也可以一天一步。一人发邀请码，另一人输入。</translation>
    </message>
    <message>
      <source>Play a match</source>
      <comment>a button: go to the game</comment>
      <translation>去比赛</translation>
    </message>
    <message>
      <source>Play for a cup under New match. Those that you win stand here.</source>
      <translation>在“新比赛”里打一场杯赛吧。赢得的奖杯会摆在这里。</translation>
    </message>
    <message>
      <source>Play here</source>
      <comment>a button: resume the match on this computer</comment>
      <translation>在这里玩</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>现在就比</translation>
    </message>
    <message>
      <source>Play off</source>
      <comment>a button: play for the cup</comment>
      <translation>加赛</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>做一题</translation>
    </message>
    <message>
      <source>Play someone here, or a friend elsewhere.</source>
      <translation>和身边的人或远方的朋友玩一场吧。</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>走这一步</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <comment>a button: start a match against</comment>
      <translation>挑战{name}</translation>
    </message>
    <message>
      <source>Play-off</source>
      <translation>加赛</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>the move that was made</comment>
      <translation>实战</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>玩家</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>玩家 {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>玩家</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>走 {better} 的胜率是 {high}，走 {move} 则是 {low}。</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line, but another move does.</source>
      <translation>走 {move} 连不成线，但另一种走法可以。</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line.</source>
      <translation>走 {move} 连不成线。</translation>
    </message>
    <message>
      <source>Plays like {name}</source>
      <translation>和{name}相当</translation>
    </message>
    <message>
      <source>Plays well</source>
      <comment>how well someone plays</comment>
      <translation>玩得很好</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>积分</translation>
    </message>
    <message>
      <source>Practice dice</source>
      <translation>练习用骰子</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>Press Next round.</source>
      <translation>按“下一局”继续。</translation>
    </message>
    <message>
      <source>Press Next, or Review to see how it went.</source>
      <translation>按“继续”，或按“复盘”回顾比赛。</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>按“再来一场”接着玩，或按“复盘”回顾比赛。</translation>
    </message>
    <message>
      <source>Preview: {sheet}</source>
      <translation>预览：{sheet}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>上个月</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>上一回合</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>打印</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>打印…</translation>
    </message>
    <message>
      <source>Pup</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>小狗</translation>
    </message>
    <message>
      <source>Pup is keen, but looks away now and then and misses a win.</source>
      <translation>小狗劲头十足，但有时会走神，错过赢的机会。</translation>
    </message>
    <message>
      <source>Pup’s party hat</source>
      <translation>小狗的派对帽</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>紫色</translation>
    </message>
    <message>
      <source>Purr. Just as planned.</source>
      <translation>喵，如我所料。</translation>
    </message>
    <message>
      <source>Purr. That was nice. Stay for another?</source>
      <translation>呼噜，真舒服。再陪我玩一场？</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>第 {number} 题</translation>
    </message>
    <message>
      <source>Puzzle {number}, not solved</source>
      <translation>第 {number} 题，未答对</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>第 {number} 题，答对</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>谜题</translation>
    </message>
    <message>
      <source>Puzzles on this</source>
      <comment>a button: puzzles on the idea of this lesson</comment>
      <translation>做这类谜题</translation>
    </message>
    <message>
      <source>Puzzles: {game}</source>
      <translation>谜题：{game}</translation>
    </message>
    <message>
      <source>Quicker than a fox!</source>
      <translation>比狐狸还快！</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>不保存就退出吗？</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>兔子</translation>
    </message>
    <message>
      <source>Re&amp;do</source>
      <translation>重做(&amp;D)</translation>
    </message>
    <message>
      <source>Re&amp;store…</source>
      <translation>恢复(&amp;S)…</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>朗读</translation>
    </message>
    <message>
      <source>Read aloud is on, but Mute keeps it silent.</source>
      <translation>朗读已开启，但现在是静音。</translation>
    </message>
    <message>
      <source>Read aloud keeps silent while a screen reader is running.</source>
      <translation>屏幕阅读器运行时，朗读不会出声。</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install one in the system’s settings for speech.</source>
      <translation>朗读需要{language}语音：请在系统的语音设置中安装。</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install {packages}.</source>
      <translation>朗读需要{language}语音：请安装 {packages}。</translation>
    </message>
    <message>
      <source>Read as</source>
      <comment>how a line with a comma is understood</comment>
      <translation>识别为</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Ready for a harder opponent?</source>
      <translation>想挑战更强的对手吗？</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>想再挑战一下吗？“乱序”每场都会打乱数字，更要动脑筋。</translation>
    </message>
    <message>
      <source>Ready for my tricks?</source>
      <translation>准备好接招了吗？</translation>
    </message>
    <message>
      <source>Real dice: we roll, and type in what they show</source>
      <translation>真骰子：自己掷，再输入点数</translation>
    </message>
    <message>
      <source>Reduced &amp;motion</source>
      <translation>减少动画(&amp;M)</translation>
    </message>
    <message>
      <source>Relay</source>
      <translation>中继服务器</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>再来一场</translation>
    </message>
    <message>
      <source>Remove an {marker}</source>
      <translation>拿走一枚 {marker}</translation>
    </message>
    <message>
      <source>Remove one of the other player’s markers.</source>
      <translation>拿走对方的一枚棋子。</translation>
    </message>
    <message>
      <source>Remove one of theirs</source>
      <comment>one of the other side's markers</comment>
      <translation>拿走对方一枚</translation>
    </message>
    <message>
      <source>Remove one of your own markers.</source>
      <translation>拿走自己的一枚棋子。</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <comment>one of your own markers</comment>
      <translation>拿走自己一枚</translation>
    </message>
    <message>
      <source>Remove the right marker</source>
      <comment>the name of a lesson: right means correct</comment>
      <translation>拿对棋子</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the least.</source>
      <translation>拿对棋子：{better} 连线和堵线的作用最小。</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the most.</source>
      <translation>拿对棋子：{better} 连线和堵线的作用最大。</translation>
    </message>
    <message>
      <source>Remove this guest</source>
      <translation>移除这位访客</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace the file?</source>
      <translation>替换这个文件吗？</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Reset the counts?</source>
      <translation>重置战绩吗？</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message numerus="yes">
      <source>Restore %n backup(s)?</source>
      <translation>
        <numerusform>从 %n 份备份恢复吗？</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>从备份恢复</translation>
    </message>
    <message>
      <source>Restore {name}?</source>
      <translation>从 {name} 恢复吗？</translation>
    </message>
    <message>
      <source>Restored: {counts}.</source>
      <translation>已恢复：{counts}。</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>恢复…</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>正在恢复…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Resume</source>
      <comment>a button: take up what was left unfinished</comment>
      <translation>继续</translation>
    </message>
    <message>
      <source>Resume this unfinished match?</source>
      <translation>继续这场未完成的比赛吗？</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>a button: look back at the match</comment>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>the page that looks back at a match</comment>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Review it now?</source>
      <translation>现在就复盘吗？</translation>
    </message>
    <message>
      <source>Right!</source>
      <comment>the answer is correct</comment>
      <translation>答对了！</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a button: throw the dice</comment>
      <translation>掷骰子</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a heading: what was rolled</comment>
      <translation>点数</translation>
    </message>
    <message>
      <source>Roll first.</source>
      <translation>先掷骰子吧。</translation>
    </message>
    <message>
      <source>Roll for {name}, then pick what you rolled.</source>
      <translation>帮{name}掷骰子，再选出掷到的点数。</translation>
    </message>
    <message>
      <source>Roll your own dice, then pick what you rolled.</source>
      <translation>掷一下你手里的骰子，再选出掷到的点数。</translation>
    </message>
    <message>
      <source>Roll {roll}</source>
      <comment>a noun: a roll of 7</comment>
      <translation>掷出 {roll}</translation>
    </message>
    <message>
      <source>Round</source>
      <comment>which round of the match</comment>
      <translation>第几局</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>第 {round} 局</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>第 {round}/{rounds} 局</translation>
    </message>
    <message>
      <source>Round {round}.</source>
      <translation>第 {round} 局。</translation>
    </message>
    <message>
      <source>Rounds won</source>
      <translation>胜局</translation>
    </message>
    <message>
      <source>Rounds won by {name}</source>
      <translation>{name}的胜局</translation>
    </message>
    <message>
      <source>Rounds won: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>胜局：{first}，{second}</translation>
    </message>
    <message>
      <source>Row {number}: {cells}.</source>
      <translation>第 {number} 行：{cells}。</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>规矩就是规矩。</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>另存为 PDF</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>另存为 PDF…</translation>
    </message>
    <message>
      <source>Save low numbers: {better} keeps more of them for later.</source>
      <translation>留着小数字：走 {better} 能多留下一些。</translation>
    </message>
    <message numerus="yes">
      <source>Saved %n page(s) as {name}.</source>
      <translation>
        <numerusform>已将 %n 页保存为 {name}。</numerusform>
      </translation>
    </message>
    <message>
      <source>Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends.</source>
      <translation>已保存到 {name}：{counts}。里面有你和朋友比赛的密钥，请不要给别人。</translation>
    </message>
    <message>
      <source>Say whether each of these players is new, or is someone who is here already.</source>
      <translation>请指明每位玩家是新玩家，还是这里已有的某个人。</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>说句话…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>记分表</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>第二位玩家</translation>
    </message>
    <message>
      <source>See how</source>
      <comment>a button: show the figures of one's own play</comment>
      <translation>查看详情</translation>
    </message>
    <message>
      <source>Seed</source>
      <comment>a text that fixes the dice</comment>
      <translation>种子</translation>
    </message>
    <message>
      <source>Send this code to your friend, who types it in under New match. You can play while you wait.</source>
      <translation>把邀请码发给朋友，对方在“新比赛”里输入就能加入。你可以先接着玩。</translation>
    </message>
    <message>
      <source>Sending the sheets to the printer…</source>
      <translation>正在把练习纸发送到打印机…</translation>
    </message>
    <message numerus="yes">
      <source>Sent %n page(s) to {printer}.</source>
      <translation>
        <numerusform>已将 %n 页发送到 {printer}。</numerusform>
      </translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>摆棋</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <comment>a greeting as a match begins</comment>
      <translation>咱们开始吧！</translation>
    </message>
    <message>
      <source>Share the cup</source>
      <translation>并列夺冠</translation>
    </message>
    <message>
      <source>Sheet</source>
      <comment>a worksheet</comment>
      <translation>练习纸</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <comment>a worksheet</comment>
      <translation>练习纸 {number}</translation>
    </message>
    <message>
      <source>Show me</source>
      <comment>a button: show the answer</comment>
      <translation>看答案</translation>
    </message>
    <message>
      <source>Show me how</source>
      <comment>a button: teach me the game</comment>
      <translation>教我玩</translation>
    </message>
    <message>
      <source>Show me how to check</source>
      <translation>教我怎么验证</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>显示答案</translation>
    </message>
    <message>
      <source>Show the figures</source>
      <translation>显示数据</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>显示提示</translation>
    </message>
    <message>
      <source>Show the scores</source>
      <translation>显示评分</translation>
    </message>
    <message>
      <source>Show the scores?</source>
      <translation>显示评分吗？</translation>
    </message>
    <message>
      <source>Show what &amp;wins next</source>
      <translation>显示制胜机会(&amp;W)</translation>
    </message>
    <message>
      <source>Shuffle the grid</source>
      <translation>打乱数字</translation>
    </message>
    <message>
      <source>Shuffled</source>
      <translation>乱序</translation>
    </message>
    <message>
      <source>Shuffled Dice</source>
      <translation>乱序骰子棋</translation>
    </message>
    <message>
      <source>Skip</source>
      <comment>a button: leave the tutorial</comment>
      <translation>跳过教程</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a move that costs 5% or more</comment>
      <translation>失误</translation>
    </message>
    <message>
      <source>Sly dice, those.</source>
      <translation>这骰子真狡猾。</translation>
    </message>
    <message>
      <source>So fast! Cheep!</source>
      <translation>好快呀！叽叽！</translation>
    </message>
    <message>
      <source>Some or all of these may be lost: {things}.</source>
      <translation>以下内容可能部分或全部丢失：{things}。</translation>
    </message>
    <message>
      <source>Someone here</source>
      <comment>an opponent: another person at this computer</comment>
      <translation>身边的人</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The details are in {path}.</source>
      <translation>出了点问题，但你的比赛还在。详情见 {path}。</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The log, {path}, could not be written.</source>
      <translation>出了点问题，但你的比赛还在。日志 {path} 无法写入。</translation>
    </message>
    <message>
      <source>Sound is off.</source>
      <translation>声音已关闭。</translation>
    </message>
    <message>
      <source>Sound is on.</source>
      <translation>声音已开启。</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the key</comment>
      <translation>空格键</translation>
    </message>
    <message>
      <source>Space ticks a player. Enter sorts by this column.</source>
      <translation>按空格键勾选玩家。按回车键按这一列排序。</translation>
    </message>
    <message>
      <source>Spend low numbers: {better} fills more of the first column.</source>
      <translation>先用小数字：走 {better} 能在第一列划掉更多。</translation>
    </message>
    <message>
      <source>Split the roll: {better} crosses out more numbers.</source>
      <translation>拆开点数：走 {better} 能划掉更多数字。</translation>
    </message>
    <message>
      <source>Stars in {game}</source>
      <translation>星星：{game}</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Start the cup</source>
      <translation>开始杯赛</translation>
    </message>
    <message>
      <source>Stay with one line: {better} goes into the nearest line that you have begun.</source>
      <translation>认准一条线：{better} 全在已起头、差得最少的那条线上。</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>前进一步</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>第 {number}/{count} 步</translation>
    </message>
    <message>
      <source>Stop using it</source>
      <comment>a button: this relay</comment>
      <translation>停用</translation>
    </message>
    <message>
      <source>Stop using this relay?</source>
      <translation>停用这台中继服务器吗？</translation>
    </message>
    <message>
      <source>Stored matches</source>
      <translation>保存的比赛</translation>
    </message>
    <message>
      <source>Sum</source>
      <comment>of the penalties, on a score sheet</comment>
      <translation>合计</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>交换数字：选两个</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>积分表</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>战术棋</translation>
    </message>
    <message>
      <source>Take a busy cell</source>
      <comment>the name of a lesson: a cell that many lines run through</comment>
      <translation>抢占交叉点</translation>
    </message>
    <message>
      <source>Take a busy cell: {better} is on the most open lines.</source>
      <translation>抢占交叉点：经过 {better} 的活线最多。</translation>
    </message>
    <message>
      <source>Take a crowded cell</source>
      <comment>the name of a lesson: a cell with many open lines and markers around it</comment>
      <translation>抢占热闹的格子</translation>
    </message>
    <message>
      <source>Take a crowded cell: add up open lines and their markers, and {better} has the most.</source>
      <translation>抢占热闹的格子：把活线和线上的棋子加起来，{better} 最多。</translation>
    </message>
    <message>
      <source>Take a hint?</source>
      <translation>要看提示吗？</translation>
    </message>
    <message>
      <source>Take busy cells: add up the open lines of each cell, and {better} has the most.</source>
      <translation>抢占交叉点：把每格的活线加起来，{better} 最多。</translation>
    </message>
    <message>
      <source>Take corners: {better} takes the most of them.</source>
      <translation>抢占角落：走 {better} 占的角最多。</translation>
    </message>
    <message>
      <source>Take crowded cells: add up each cell’s open lines and their markers, and {better} has the most.</source>
      <translation>抢占热闹的格子：把每格的活线和线上的棋子加起来，{better} 最多。</translation>
    </message>
    <message>
      <source>Take it back</source>
      <comment>a button: undo the move that the coach has stopped</comment>
      <translation>收回这步</translation>
    </message>
    <message>
      <source>Take the move back, or keep it.</source>
      <translation>收回这步，还是就这样走？</translation>
    </message>
    <message>
      <source>Te&amp;xt size</source>
      <translation>文字大小(&amp;X)</translation>
    </message>
    <message>
      <source>Teaching</source>
      <comment>a help page for teachers and parents</comment>
      <translation>教学</translation>
    </message>
    <message>
      <source>Tell me</source>
      <comment>a button: say how many more are needed</comment>
      <translation>告诉我</translation>
    </message>
    <message>
      <source>Text size: {size}</source>
      <translation>文字大小：{size}</translation>
    </message>
    <message>
      <source>Thank you for the match. Another?</source>
      <translation>多谢赐教。再来一场？</translation>
    </message>
    <message>
      <source>Thank you. Even I need the dice. Again?</source>
      <translation>谢谢。就连我也得靠骰子。再来？</translation>
    </message>
    <message>
      <source>That 4 was useful.</source>
      <translation>这个 4 来得正好。</translation>
    </message>
    <message>
      <source>That file is the one that the app is using, so there is nothing to restore.</source>
      <translation>这就是应用正在使用的文件，不需要恢复。</translation>
    </message>
    <message>
      <source>That file is where the app keeps its own data, so choose another name.</source>
      <translation>应用自己的数据就存在这个文件里，请换个名字。</translation>
    </message>
    <message>
      <source>That grid belongs to {name}.</source>
      <translation>那是{name}的数字盘。</translation>
    </message>
    <message>
      <source>That helps, but no head start is enough to make this match even.</source>
      <translation>这样能缩小差距，但最大的开局优势也不够拉平。</translation>
    </message>
    <message numerus="yes">
      <source>That is %n of the 36 rolls.</source>
      <translation>
        <numerusform>在 36 种掷法中占 %n 种。</numerusform>
      </translation>
    </message>
    <message>
      <source>That is as near to even as it gets.</source>
      <translation>这已经是最接近势均力敌的了。</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>还不够呢。</translation>
    </message>
    <message>
      <source>That makes the match about even.</source>
      <translation>这样双方就差不多了。</translation>
    </message>
    <message>
      <source>That move took your chances from {best} to {played}.</source>
      <translation>这一步让你的胜率从 {best} 降到 {played}。</translation>
    </message>
    <message>
      <source>That move took {name}’s chances from {best} to {played}.</source>
      <translation>这一步让{name}的胜率从 {best} 降到 {played}。</translation>
    </message>
    <message>
      <source>That round was mine.</source>
      <translation>这局归我了。</translation>
    </message>
    <message>
      <source>That was fun. Can we go again?</source>
      <translation>真好玩！再来一场好吗？</translation>
    </message>
    <message>
      <source>That was the best move.</source>
      <translation>这就是最佳走法。</translation>
    </message>
    <message>
      <source>That was the dice, not you.</source>
      <translation>这得怪骰子，不怪你。</translation>
    </message>
    <message>
      <source>That’s right: {sum}.</source>
      <translation>答对了：{sum}。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record does not agree with its "{other}" field.</source>
      <translation>记录的 "{field}" 字段与 "{other}" 字段不符。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record is longer than the limit of {limit}.</source>
      <translation>记录的 "{field}" 字段超过了长度上限 {limit}。</translation>
    </message>
    <message>
      <source>The "{field}" field of the record needs a value such as {examples}.</source>
      <translation>记录的 "{field}" 字段需要类似 {examples} 的值。</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>这场比赛的 %n 次掷骰已通过校验。</numerusform>
      </translation>
    </message>
    <message>
      <source>The 36 rolls</source>
      <translation>36 种掷法</translation>
    </message>
    <message>
      <source>The answers come on a page of their own.</source>
      <translation>答案另附一页。</translation>
    </message>
    <message>
      <source>The app made these copies. Restoring one adds what is missing, and removes nothing.</source>
      <translation>这些是应用自动保存的副本。恢复只会补上缺少的内容，不会删除任何东西。</translation>
    </message>
    <message>
      <source>The app makes a copy whenever you close it after playing. There is none yet.</source>
      <translation>每次玩过之后关闭应用，它都会保存一份副本。现在还没有副本。</translation>
    </message>
    <message>
      <source>The app will not connect to {relay} for you. Your matches there wait until you agree again.</source>
      <translation>应用将不再为你连接 {relay}。你在那里的比赛会等到你再次同意。</translation>
    </message>
    <message>
      <source>The automatic copies still hold them. You can delete those under Restore.</source>
      <translation>自动副本里仍然保留着这些内容。你可以在“恢复”里删除副本。</translation>
    </message>
    <message>
      <source>The backup cannot be read, so nothing was restored: {reason}.</source>
      <translation>无法读取备份，没有恢复任何内容：{reason}。</translation>
    </message>
    <message>
      <source>The backup is damaged or cut off, so nothing was restored.</source>
      <translation>备份已损坏或不完整，没有恢复任何内容。</translation>
    </message>
    <message>
      <source>The backup is from a newer version of tictacdice, so update this one to restore it.</source>
      <translation>这份备份来自新版的 tictacdice，请先升级再恢复。</translation>
    </message>
    <message>
      <source>The backup is larger than the limit of {size} GB.</source>
      <translation>备份大小超过了 {size} GB 的上限。</translation>
    </message>
    <message>
      <source>The board is full, and nobody has a line. It is a draw.</source>
      <translation>棋盘满了，谁也没连成一线。平局。</translation>
    </message>
    <message>
      <source>The board is full, so nobody is to move.</source>
      <translation>棋盘已满，不能再走了。</translation>
    </message>
    <message>
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, each X, O or a dot, with / between rows.</source>
      <translation>棋盘必须是 4 行 4 格或 3 行 3 格，每格是 X、O 或句点，行之间用 / 分隔。</translation>
    </message>
    <message>
      <source>The cell {cell} is taken.</source>
      <translation>{cell} 上已经有棋子了。</translation>
    </message>
    <message>
      <source>The chances after each move</source>
      <translation>每种走法之后的胜率</translation>
    </message>
    <message>
      <source>The chances after each roll</source>
      <translation>掷出各点数后的胜率</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>班级</translation>
    </message>
    <message>
      <source>The coach is looking…</source>
      <translation>教练正在看…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>教练在等你回答。</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>电脑</translation>
    </message>
    <message>
      <source>The copy cannot be deleted: {reason}.</source>
      <translation>无法删除副本：{reason}。</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>{name}和{other}在{game}中的战绩将清零。比赛不会被删除。</translation>
    </message>
    <message>
      <source>The cup</source>
      <comment>the trophy</comment>
      <translation>奖杯</translation>
    </message>
    <message>
      <source>The cup could not be saved.</source>
      <translation>杯赛未能保存。</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>数据库已损坏：保住了 %n 场比赛，原文件已移到 {path}。</numerusform>
      </translation>
    </message>
    <message>
      <source>The database was deleted while the app was open, so it has been written again.</source>
      <translation>数据库在应用运行时被删除了，现已重新写入。</translation>
    </message>
    <message>
      <source>The dice can be harsh.</source>
      <translation>骰子有时很无情。</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>骰子帮了我。</translation>
    </message>
    <message>
      <source>The dice helped you a little.</source>
      <translation>你的运气稍好一些。</translation>
    </message>
    <message>
      <source>The dice helped you a lot.</source>
      <translation>你的运气好得多。</translation>
    </message>
    <message>
      <source>The dice helped {name} a little.</source>
      <translation>{name}的运气稍好一些。</translation>
    </message>
    <message>
      <source>The dice helped {name} a lot.</source>
      <translation>{name}的运气好得多。</translation>
    </message>
    <message>
      <source>The dice make 4. Pick the 4 to cross it out.</source>
      <translation>加起来是 4。选 4，把它划掉。</translation>
    </message>
    <message>
      <source>The dice mattered more than the moves.</source>
      <translation>运气比棋艺更关键。</translation>
    </message>
    <message>
      <source>The dice show {first} and {second}.</source>
      <translation>骰子是 {first} 点和 {second} 点。</translation>
    </message>
    <message>
      <source>The dice were about even.</source>
      <translation>双方运气差不多。</translation>
    </message>
    <message>
      <source>The file is empty, or is cut off before the record ends.</source>
      <translation>文件是空的，或者在记录结束前就中断了。</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>文件不是 UTF-8 或 UTF-16 文本，请另存为 UTF-8 后再试。</translation>
    </message>
    <message>
      <source>The file is not a record of one match. If it is a backup, restore it.</source>
      <translation>这个文件不是单场比赛的记录。如果是备份，请用“恢复”。</translation>
    </message>
    <message>
      <source>The file is not a tictacdice backup.</source>
      <translation>这个文件不是 tictacdice 的备份。</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>这个文件不是 tictacdice 的记录。</translation>
    </message>
    <message>
      <source>The file is over the limits for a record: {megabytes} MB, and {depth} levels of nesting.</source>
      <translation>文件超出了记录的上限：{megabytes} MB，嵌套 {depth} 层。</translation>
    </message>
    <message>
      <source>The file {name} cannot be read: {reason}.</source>
      <translation>无法读取文件 {name}：{reason}。</translation>
    </message>
    <message>
      <source>The file {name} cannot be written: {reason}.</source>
      <translation>无法写入文件 {name}：{reason}。</translation>
    </message>
    <message>
      <source>The first marker goes on {cell}. Pick the second cell.</source>
      <translation>第一枚放在 {cell}。再选一个格子。</translation>
    </message>
    <message>
      <source>The first to cross out a whole row or column wins the round. Diagonals do not count.</source>
      <translation>先划完一整行或一整列的人赢得这一局。斜线不算。</translation>
    </message>
    <message>
      <source>The first to fill a line wins.</source>
      <translation>先连成一线的人获胜。</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>游戏“{game}”还没有被求解，无法给走法评分。</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers, and hold each of 1 to 12 once.</source>
      <translation>数字盘必须是 4 行、每行 3 个数，1 到 12 各出现一次。</translation>
    </message>
    <message>
      <source>The idea to practise</source>
      <translation>要练的技巧</translation>
    </message>
    <message>
      <source>The marker on {move} is still blocking or building a line. Another does less.</source>
      <translation>{move} 上的棋子还在堵线或连线，有一枚比它作用更小。</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as played with help.</source>
      <translation>比赛从这个局面开始，用你选的点数，算作有辅助。</translation>
    </message>
    <message>
      <source>The match is decided, but {move} is best for the round.</source>
      <translation>比赛胜负已定，不过这一局走 {move} 最好。</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>比赛结束了。</translation>
    </message>
    <message>
      <source>The match is over. {result}.</source>
      <translation>比赛结束。{result}。</translation>
    </message>
    <message>
      <source>The match is yours. Will you give me another try?</source>
      <translation>这场你赢了。再给我一次机会？</translation>
    </message>
    <message>
      <source>The match that you left is waiting in History.</source>
      <translation>没下完的比赛在“历史”里等你。</translation>
    </message>
    <message>
      <source>The match was exported as {name}.</source>
      <translation>比赛已导出为 {name}。</translation>
    </message>
    <message>
      <source>The moves mattered more than the dice.</source>
      <translation>棋艺比运气更关键。</translation>
    </message>
    <message>
      <source>The moves were about even.</source>
      <translation>双方棋艺不相上下。</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>只有和远方的朋友玩时才会联网，并且只通过你同意使用的中继服务器。</translation>
    </message>
    <message>
      <source>The numbers left are the penalty. The lower penalty wins.</source>
      <translation>剩余数字就是罚分，罚分低者胜。</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so you pass.</source>
      <translation>剩余数字凑不出 {roll}，你只好跳过。</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so {name} passes.</source>
      <translation>剩余数字凑不出 {roll}，{name}只好跳过。</translation>
    </message>
    <message>
      <source>The numbers lie in a new order each match. Three rounds win it.</source>
      <translation>每场比赛的数字排列都不同。先赢三局者获胜。</translation>
    </message>
    <message>
      <source>The only move is {move} ({chances}).</source>
      <translation>只能走 {move}（{chances}）。</translation>
    </message>
    <message>
      <source>The other player keeps it in their History.</source>
      <translation>它仍会留在另一位玩家的历史里。</translation>
    </message>
    <message>
      <source>The other side begins with this penalty.</source>
      <translation>另一方开局就带着这些罚分。</translation>
    </message>
    <message>
      <source>The players, matches and answers are added to those on this computer. Nothing here is removed.</source>
      <translation>玩家、比赛和答题记录会添加到这台电脑上。这里原有的内容不会被删除。</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>这个局面已经连成一线，不能再走了。</translation>
    </message>
    <message>
      <source>The print dialog is open.</source>
      <translation>打印对话框已打开。</translation>
    </message>
    <message>
      <source>The printer did not take the pages. You can save a PDF instead.</source>
      <translation>打印机没有接收这些页面。你可以改为保存 PDF。</translation>
    </message>
    <message>
      <source>The printer does not answer. You can save a PDF instead.</source>
      <translation>打印机没有响应。你可以改为保存 PDF。</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>这份记录的格式为 {format}，需要新版的 tictacdice。</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>记录缺少“{field}”字段。</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be used just now. The app keeps trying.</source>
      <translation>中继服务器 {relay} 暂时用不了。应用会继续尝试。</translation>
    </message>
    <message>
      <source>The relay {relay} cannot carry a match, so you need another.</source>
      <translation>中继服务器 {relay} 无法传送比赛，需要换一台。</translation>
    </message>
    <message>
      <source>The rest comes from the copy of {date}. Of these, anything newer may be missing: {things}.</source>
      <translation>其余内容来自 {date} 的副本。以下内容中，在那之后的部分可能缺失：{things}。</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>本局结束</translation>
    </message>
    <message>
      <source>The same five puzzles for everyone.</source>
      <translation>大家做的都是这五道题。</translation>
    </message>
    <message>
      <source>The seed, with any unusual character written as a code:</source>
      <translation>种子（特殊字符以编码显示）：</translation>
    </message>
    <message>
      <source>The seed’s fingerprint:</source>
      <translation>种子的指纹：</translation>
    </message>
    <message>
      <source>The side that you take</source>
      <translation>你执哪一方</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing or damaged, so reinstall tictacdice.</source>
      <translation>求解数据表 {table} 缺失或已损坏，请重新安装 tictacdice。</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>总点数</translation>
    </message>
    <message numerus="yes">
      <source>The total {total} comes most often: in %n of the 36 rolls.</source>
      <translation>
        <numerusform>总点数 {total} 最常出现，在 36 种掷法中占 %n 种。</numerusform>
      </translation>
    </message>
    <message>
      <source>The translations were made by a language model, and no native speaker has checked them.</source>
      <translation>译文由语言模型生成，未经母语者校对。</translation>
    </message>
    <message>
      <source>The window cannot open, because the display "{display}" does not answer.</source>
      <translation>无法打开窗口，因为显示器“{display}”没有响应。</translation>
    </message>
    <message>
      <source>The window cannot open: {detail}.</source>
      <translation>无法打开窗口：{detail}。</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The details are in {path}.</source>
      <translation>窗口无法打开，但你的比赛都还在。详情见 {path}。</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The log, {path}, could not be written.</source>
      <translation>窗口无法打开，但你的比赛都还在。日志 {path} 无法写入。</translation>
    </message>
    <message>
      <source>The window needs system libraries that are missing; on Debian or Ubuntu, run: {command}</source>
      <translation>缺少窗口所需的系统库。在 Debian 或 Ubuntu 上请运行：{command}</translation>
    </message>
    <message>
      <source>The winner’s penalty is 0. The loser adds up their numbers that are left, and that is their penalty.</source>
      <translation>赢家的罚分是 0。输家把自己剩下的数加起来，就是罚分。</translation>
    </message>
    <message>
      <source>Their first opponent is {name}.</source>
      <translation>第一位对手是{name}。</translation>
    </message>
    <message>
      <source>Their matches, stars, answers and friends go with them. A match with another player here stays in that player’s History.</source>
      <translation>比赛、星星、答案和朋友也会一起删除。和这里其他玩家的比赛会留在对方的历史记录里。</translation>
    </message>
    <message>
      <source>There are five more tomorrow.</source>
      <translation>明天还有五题。</translation>
    </message>
    <message>
      <source>There goes my marker.</source>
      <translation>我的棋子没喽。</translation>
    </message>
    <message>
      <source>There is a better move: {move}.</source>
      <translation>有更好的走法：{move}。</translation>
    </message>
    <message>
      <source>There is already a file named {name}.</source>
      <translation>已经有名为 {name} 的文件了。</translation>
    </message>
    <message>
      <source>There is already a player named {name}.</source>
      <translation>已经有叫“{name}”的玩家了。</translation>
    </message>
    <message>
      <source>There is no display to open the window on, since neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>DISPLAY 和 WAYLAND_DISPLAY 都没有设置，没有可用来打开窗口的显示器。</translation>
    </message>
    <message>
      <source>There is no move to redo.</source>
      <translation>没有可重做的走法。</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>没有可撤销的走法。</translation>
    </message>
    <message>
      <source>There is no new name in the list.</source>
      <translation>名单里没有新的名字。</translation>
    </message>
    <message>
      <source>There is no room on the disk to unpack the backup, so nothing was restored.</source>
      <translation>磁盘空间不够解压备份，没有恢复任何内容。</translation>
    </message>
    <message>
      <source>There is no way to make {roll} that uses {number}.</source>
      <translation>用上 {number} 就凑不出 {roll} 了。</translation>
    </message>
    <message>
      <source>There is no {marker} on {cell} to remove.</source>
      <translation>{cell} 上没有 {marker} 可拿。</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so you pass.</source>
      <translation>掷出 {roll}，但没有 {marker} 可拿，你只好跳过。</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so {name} passes.</source>
      <translation>掷出 {roll}，但没有 {marker} 可拿，{name}只好跳过。</translation>
    </message>
    <message>
      <source>There is nothing to clear.</source>
      <translation>还没有选，不用重选。</translation>
    </message>
    <message>
      <source>There is only one way to make {roll}. Confirm to cross out {numbers}.</source>
      <translation>只有一种办法凑出 {roll}。按“确认”划掉 {numbers}。</translation>
    </message>
    <message>
      <source>There was a better move than {move}.</source>
      <translation>当时有比 {move} 更好的走法。</translation>
    </message>
    <message>
      <source>There was only one move to play.</source>
      <translation>当时只有这一种走法。</translation>
    </message>
    <message>
      <source>These totals finish a line: {totals}.</source>
      <translation>能连成一线的总点数：{totals}。</translation>
    </message>
    <message>
      <source>They can play for the cup, or share it.</source>
      <translation>可以加赛争夺奖杯，也可以并列夺冠。</translation>
    </message>
    <message>
      <source>Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often.</source>
      <translation>想想下次会掷出什么。留一条很多掷法都能连成的线：6、7、8 最常出现。</translation>
    </message>
    <message>
      <source>This code is not right, so check each of its 13 letters and digits.</source>
      <translation>邀请码不对，请逐个核对这 13 个字母和数字。</translation>
    </message>
    <message>
      <source>This code no longer works, so you and your friend need a new one.</source>
      <translation>这个邀请码已经失效，你和朋友需要一个新的。</translation>
    </message>
    <message>
      <source>This is an older copy of the match. It lacks the turns below, which fit the rules and the dice. If you remember them, catch up.</source>
      <translation>这是比赛的旧副本，少了下面这些回合，它们都符合规则和点数。如果你记得这样走过，就按“补齐回合”。</translation>
    </message>
    <message>
      <source>This is the best move.</source>
      <translation>这就是最佳走法。</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>这是你自己的邀请，请把邀请码发给朋友。</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its code from the table after the seed.</source>
      <translation>这行命令算出第一颗骰子的点数。要算其他的，就把表中对应的编号接在种子后面。</translation>
    </message>
    <message>
      <source>This match cannot be resumed, but you can review it.</source>
      <translation>这场比赛不能继续了，但可以复盘。</translation>
    </message>
    <message>
      <source>This match has had some help. It still counts, but it earns no star or feat.</source>
      <translation>这场比赛用了辅助，仍计入战绩，但得不到星星和成就。</translation>
    </message>
    <message>
      <source>This match is not over. A review shows the best moves, so it will count as played with help.</source>
      <translation>这场比赛还没结束。复盘会显示最佳走法，所以比赛将算作有辅助。</translation>
    </message>
    <message>
      <source>This match is on hold. Open Friends to resume it.</source>
      <translation>这场比赛已暂停。打开“朋友”就能继续。</translation>
    </message>
    <message>
      <source>This match may be open on another computer too. Play it on only one of them.</source>
      <translation>这场比赛可能也在另一台电脑上开着。请只在其中一台上玩。</translation>
    </message>
    <message>
      <source>This match uses real dice, so they are as fair as your own.</source>
      <translation>这场比赛用的是真骰子，公不公平就看你的骰子了。</translation>
    </message>
    <message>
      <source>This match uses real dice. Roll them, then give each face with the keys 1 to 6.</source>
      <translation>这场比赛用真骰子。掷好后，用 1 到 6 键输入每颗的点数。</translation>
    </message>
    <message>
      <source>This portable copy cannot write to {folder}: {reason}. Nothing will be kept until you unlock the drive, or move the program to a folder of your own.</source>
      <translation>这个便携版无法写入 {folder}：{reason}。在解除驱动器的写保护，或把程序移到你自己的文件夹之前，什么都不会保存。</translation>
    </message>
    <message>
      <source>This result has been counted, so it cannot be undone.</source>
      <translation>这个结果已计入战绩，不能撤销。</translation>
    </message>
    <message>
      <source>This round decides the match.</source>
      <translation>这一局决定比赛胜负。</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>这一局结束了。</translation>
    </message>
    <message>
      <source>Those dice are rude.</source>
      <translation>这骰子真没礼貌。</translation>
    </message>
    <message>
      <source>Tic Tactician</source>
      <translation>战术井字棋</translation>
    </message>
    <message>
      <source>Tic Tactician 3×3</source>
      <translation>战术井字棋 3×3</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice</source>
      <translation>骰子井字棋</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.</source>
      <translation>骰子井字棋和战术井字棋：两款已被精确求解的骰子游戏。</translation>
    </message>
    <message>
      <source>Tick the players to delete first.</source>
      <translation>请先勾选要删除的玩家。</translation>
    </message>
    <message>
      <source>Tick the winner of each match. Whoever has more wins after five matches is the champion.</source>
      <translation>每场给赢家打勾。五场后，赢得多的人是冠军。</translation>
    </message>
    <message>
      <source>Tick the winner of each round. The first to win three rounds wins the match.</source>
      <translation>给每局的赢家打个钩。先赢三局的人赢得比赛。</translation>
    </message>
    <message>
      <source>Time for a nap.</source>
      <translation>正好打个盹。</translation>
    </message>
    <message>
      <source>Tip of {name}’s chain</source>
      <translation>{name}的链头</translation>
    </message>
    <message>
      <source>To move</source>
      <comment>the side whose turn it is</comment>
      <translation>轮到谁</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>今日五题</translation>
    </message>
    <message>
      <source>Today’s five puzzles are waiting.</source>
      <translation>今日五题在等你。</translation>
    </message>
    <message numerus="yes">
      <source>Too few matches to tell. Finish %n more without help.</source>
      <translation>
        <numerusform>场数太少，还看不出来。请不用辅助再完成 %n 场。</numerusform>
      </translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>栏目</translation>
    </message>
    <message>
      <source>Total</source>
      <comment>of two dice, before a line to write on</comment>
      <translation>点数和</translation>
    </message>
    <message>
      <source>Totals that win</source>
      <translation>能赢的总点数</translation>
    </message>
    <message>
      <source>Try as often as you like.</source>
      <translation>想试几次都可以。</translation>
    </message>
    <message>
      <source>Try this one next.</source>
      <translation>接下来学这个吧。</translation>
    </message>
    <message>
      <source>Try {move}.</source>
      <comment>a hint</comment>
      <translation>试试 {move}。</translation>
    </message>
    <message>
      <source>Try {name}</source>
      <comment>a button: an opponent or a game</comment>
      <translation>试试{name}</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>回合</translation>
    </message>
    <message>
      <source>Turn on “I add up myself” for them</source>
      <translation>为他们开启“我自己算总和”</translation>
    </message>
    <message>
      <source>Turn {number}</source>
      <translation>第 {number} 回合</translation>
    </message>
    <message>
      <source>Turn {number} of {turns}</source>
      <translation>第 {number}/{turns} 回合</translation>
    </message>
    <message>
      <source>Twins! What a trick.</source>
      <translation>变出一对！妙吧？</translation>
    </message>
    <message>
      <source>Two at once</source>
      <comment>the name of a feat</comment>
      <translation>一箭双雕</translation>
    </message>
    <message>
      <source>Two at once!</source>
      <translation>一次放两枚！</translation>
    </message>
    <message>
      <source>Two in one pounce!</source>
      <translation>一扑就是两枚！</translation>
    </message>
    <message>
      <source>Two lines with one move</source>
      <translation>一步连成两条线</translation>
    </message>
    <message>
      <source>Two more for you.</source>
      <translation>你多了两枚。</translation>
    </message>
    <message>
      <source>Two people take turns at this screen.</source>
      <translation>两个人在这个屏幕前轮流玩。</translation>
    </message>
    <message>
      <source>Two players of one backup cannot both be {name}.</source>
      <translation>同一份备份里的两位玩家不能都是{name}。</translation>
    </message>
    <message>
      <source>Two rolls in three make 5, 6, 7, 8 or 9. Be ready to win with as many of those totals as you can.</source>
      <translation>每三次有两次会掷出 5、6、7、8 或 9。让这些点数里能赢的越多越好。</translation>
    </message>
    <message>
      <source>Two the same!</source>
      <translation>两个一样的！</translation>
    </message>
    <message>
      <source>Two treats for you!</source>
      <translation>你有两块零食啦！</translation>
    </message>
    <message>
      <source>Two wise heads. Shall we try once more?</source>
      <translation>棋逢对手。再比一场如何？</translation>
    </message>
    <message>
      <source>Two? How greedy.</source>
      <translation>两枚？真贪心。</translation>
    </message>
    <message>
      <source>Type a name first.</source>
      <translation>请先输入名字。</translation>
    </message>
    <message>
      <source>Type a name for each guest.</source>
      <translation>请给每位访客输入名字。</translation>
    </message>
    <message>
      <source>Type it, or paste the whole message</source>
      <translation>输入邀请码，或粘贴整条消息</translation>
    </message>
    <message>
      <source>Type {cells}, or press Space.</source>
      <translation>输入 {cells}，或按空格键。</translation>
    </message>
    <message>
      <source>Under each choice are your chances, if both sides play perfectly.</source>
      <translation>每档下面是双方都不失误时你的胜率。</translation>
    </message>
    <message>
      <source>Under each choice are {name}’s chances, if both sides play perfectly.</source>
      <translation>每档下面是双方都不失误时{name}的胜率。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>Unfinished match</source>
      <translation>未完成的比赛</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>使用其他中继服务器</translation>
    </message>
    <message>
      <source>Use few numbers</source>
      <comment>the name of a lesson</comment>
      <translation>少用数字</translation>
    </message>
    <message>
      <source>Use few numbers: {better} keeps the most for later.</source>
      <translation>少用数字：走 {better} 留下的数字最多。</translation>
    </message>
    <message>
      <source>Use the lessons up to here, and you will play about as well as {name}.</source>
      <translation>照着学到这里的课来走，你就和{name}差不多强了。</translation>
    </message>
    <message>
      <source>Use this idea when the earlier lessons leave more than one move.</source>
      <translation>前面几课定不下来时，再用这一招。</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>使用这台中继服务器吗？</translation>
    </message>
    <message>
      <source>Use this relay…</source>
      <translation>使用这台中继服务器…</translation>
    </message>
    <message>
      <source>Use two kinds of markers on the large board, or a pencil and an eraser.</source>
      <translation>在大棋盘上用两种棋子来玩，也可以用铅笔和橡皮。</translation>
    </message>
    <message>
      <source>Very easy</source>
      <comment>an opponent</comment>
      <translation>很简单</translation>
    </message>
    <message>
      <source>Waiting for the printer…</source>
      <translation>正在等待打印机…</translation>
    </message>
    <message>
      <source>We both did it! Again?</source>
      <translation>我们都很棒！再来？</translation>
    </message>
    <message>
      <source>Well done! Roll again.</source>
      <translation>真棒！再掷一次。</translation>
    </message>
    <message>
      <source>Well played in round {round}!</source>
      <translation>第 {round} 局走得漂亮！</translation>
    </message>
    <message>
      <source>Well played in round {round}, {name}!</source>
      <translation>{name}，第 {round} 局走得漂亮！</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>好棋！</translation>
    </message>
    <message>
      <source>Well played, {name}!</source>
      <translation>{name}，好棋！</translation>
    </message>
    <message>
      <source>Well spotted!</source>
      <translation>好眼力！</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>骰子的点数</translation>
    </message>
    <message>
      <source>What was stored about a friend is damaged. Your matches stay in History.</source>
      <translation>一位朋友的资料已损坏。你们的比赛仍留在历史中。</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you get it right.</source>
      <translation>比赛中失误的局面会出现在这里，直到你掌握为止。</translation>
    </message>
    <message>
      <source>Where did it go?</source>
      <translation>咦，去哪儿啦？</translation>
    </message>
    <message>
      <source>Which player do you want to change?</source>
      <translation>要编辑哪位玩家？</translation>
    </message>
    <message>
      <source>Which total comes most often?</source>
      <translation>哪个总点数最常出现？</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>谁来玩？</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>谁是谁？</translation>
    </message>
    <message>
      <source>Who joins the cup?</source>
      <translation>谁加入杯赛？</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>参加的人</translation>
    </message>
    <message>
      <source>Who plays as {name}? The results stay.</source>
      <translation>谁来顶替{name}？成绩会保留。</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>谁先走</translation>
    </message>
    <message>
      <source>Who will be added</source>
      <translation>将要添加的人</translation>
    </message>
    <message>
      <source>Wins</source>
      <comment>a column of a score sheet</comment>
      <translation>获胜次数</translation>
    </message>
    <message>
      <source>Wins in a row: {current}. Most ever: {longest}.</source>
      <translation>连胜：{current}。最高纪录：{longest}。</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>胜 – 负 – 平</translation>
    </message>
    <message>
      <source>Wisely played.</source>
      <translation>走得高明。</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>运气一般时，你的得分率是：</translation>
    </message>
    <message>
      <source>With help</source>
      <comment>a badge on a match</comment>
      <translation>有辅助</translation>
    </message>
    <message>
      <source>With nothing to remove, you pass.</source>
      <translation>没有棋子可拿就跳过。</translation>
    </message>
    <message>
      <source>With these choices the match counts as played with help.</source>
      <translation>按这些选项，比赛会算作有辅助。</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <comment>a button: cancel one's own invitation</comment>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>撤回邀请吗？</translation>
    </message>
    <message>
      <source>Without this copy, you cannot go back to the older version of the app.</source>
      <translation>没有这份副本，就无法退回旧版应用。</translation>
    </message>
    <message>
      <source>Woof! Good one!</source>
      <translation>汪！好样的！</translation>
    </message>
    <message>
      <source>Woof! Play with me!</source>
      <translation>汪！陪我玩吧！</translation>
    </message>
    <message numerus="yes">
      <source>Working it out: {done} of %n turn(s) graded…</source>
      <translation>
        <numerusform>正在计算：共 %n 回合，已评 {done} 回合…</numerusform>
      </translation>
    </message>
    <message>
      <source>Working it out…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <source>Working out the best move…</source>
      <translation>正在计算最佳走法…</translation>
    </message>
    <message>
      <source>Would you like a head start?</source>
      <translation>想要开局优势吗？</translation>
    </message>
    <message>
      <source>Would you like an easier opponent?</source>
      <translation>想换个弱一点的对手吗？</translation>
    </message>
    <message>
      <source>Would {name} like a head start?</source>
      <translation>{name}想要开局优势吗？</translation>
    </message>
    <message>
      <source>Wow, nice line!</source>
      <translation>哇，连得漂亮！</translation>
    </message>
    <message>
      <source>Wow, you’re quick!</source>
      <translation>哇，你真快！</translation>
    </message>
    <message>
      <source>Yes. Each roll is made from two secrets, one on each computer, so neither side can choose it or see it early.</source>
      <translation>公平。每次的点数由两个秘密值算出，两台电脑各有一个，所以谁也不能挑选或提前看到。</translation>
    </message>
    <message>
      <source>Yes. Every face is as likely as any other, and all the rolls are fixed before the match begins. Nothing that anyone does can change them, and the computer’s players never see them early.</source>
      <translation>公平。每一面出现的机会都一样，而且所有点数在比赛开始前就已定好。谁也改不了，电脑对手也不会提前看到。</translation>
    </message>
    <message>
      <source>You</source>
      <translation>你</translation>
    </message>
    <message>
      <source>You and your friend must both type the same address. Your match goes on there.</source>
      <translation>你和朋友必须输入同一个地址，比赛会在那里继续。</translation>
    </message>
    <message>
      <source>You are X, and the die says what to do. Press Roll.</source>
      <translation>你执 X，怎么走要听骰子的。先掷骰子吧！</translation>
    </message>
    <message>
      <source>You are next.</source>
      <translation>接下来轮到你。</translation>
    </message>
    <message>
      <source>You are ready! Who would you like to play?</source>
      <translation>你学会啦！想和谁玩？</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>你正在掷骰子…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>你遥遥领先，胜负已定。可以接着玩，或直接结束。</translation>
    </message>
    <message>
      <source>You are wearing it.</source>
      <translation>你已经戴上了。</translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n marker(s) on the board.</source>
      <translation>
        <numerusform>你开局就有 %n 枚棋子在棋盘上。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n round(s) won.</source>
      <translation>
        <numerusform>你开局就算已赢 %n 局。</numerusform>
      </translation>
    </message>
    <message>
      <source>You begin with a penalty of {penalty}.</source>
      <translation>你开局先记 {penalty} 分罚分。</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>可以补做，但不计入连续天数。</translation>
    </message>
    <message>
      <source>You can make this roll with fewer numbers than {move}.</source>
      <translation>凑这个点数，可以比 {move} 用更少的数字。</translation>
    </message>
    <message>
      <source>You can resume it where it stopped, or review it so far.</source>
      <translation>你可以从中断的地方接着玩，也可以看看之前的过程。</translation>
    </message>
    <message>
      <source>You can split the total. Pick 2 and 3, which make 5 too.</source>
      <translation>总点数可以拆开。选 2 和 3，加起来也是 5。</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>你有机会在这一局锁定胜利。</translation>
    </message>
    <message>
      <source>You crossed out {move}, and got ready for the totals that come most often.</source>
      <translation>你划掉 {move}，为最常出现的点数做好了准备。</translation>
    </message>
    <message>
      <source>You crossed out {move}, and kept the most numbers for later.</source>
      <translation>你划掉 {move}，给后面留下了最多的数字。</translation>
    </message>
    <message>
      <source>You crossed out {move}, which left you the most winning rolls.</source>
      <translation>你划掉 {move}，留下了最多能赢的掷法。</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>你连成了一条对角线。</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <comment>the column is now complete</comment>
      <translation>你连成了第 {column} 列。</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <comment>the row is now complete</comment>
      <translation>你连成了第 {row} 行。</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>找到了：{move} 就是最佳走法。</translation>
    </message>
    <message>
      <source>You found my den!</source>
      <translation>我的窝被发现了！</translation>
    </message>
    <message>
      <source>You found the best move: {move}.</source>
      <translation>你找到了最佳走法：{move}。</translation>
    </message>
    <message>
      <source>You gave up {move}, the marker that mattered least.</source>
      <translation>你舍弃了 {move} 上最不要紧的棋子。</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>每回合只能掷一次。</translation>
    </message>
    <message>
      <source>You had a head start.</source>
      <translation>你有开局优势。</translation>
    </message>
    <message>
      <source>You have agreed to the relay {relay}.</source>
      <translation>你已同意使用中继服务器 {relay}。</translation>
    </message>
    <message>
      <source>You have asked {name} to play again.</source>
      <translation>你已邀请{name}再玩一场。</translation>
    </message>
    <message>
      <source>You have beaten me. Congratulations.</source>
      <translation>你战胜了我。恭喜。</translation>
    </message>
    <message>
      <source>You have learnt this one.</source>
      <translation>这题你已经掌握了。</translation>
    </message>
    <message>
      <source>You have left this match.</source>
      <translation>你已退出这场比赛。</translation>
    </message>
    <message>
      <source>You have one try.</source>
      <translation>只有一次机会。</translation>
    </message>
    <message>
      <source>You have taught an old owl something. Well done.</source>
      <translation>你给我这只老猫头鹰上了一课。真棒。</translation>
    </message>
    <message>
      <source>You made a fork with {move}: two ways to win.</source>
      <translation>你用 {move} 做出了双重威胁：两处都能赢。</translation>
    </message>
    <message>
      <source>You made me think. Shall we play again?</source>
      <translation>你让我费了一番脑筋。再来一场？</translation>
    </message>
    <message>
      <source>You may cross out any numbers that add up to the total.</source>
      <translation>只要加起来等于总点数，划掉哪些数字都可以。</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>你在 {first} 到 {last} 这条线上只差一枚。</translation>
    </message>
    <message>
      <source>You need two dice and a pencil. Take turns to roll, and to start a round.</source>
      <translation>需要两颗骰子和一支铅笔。轮流掷骰子，每局轮流先走。</translation>
    </message>
    <message>
      <source>You outfoxed me! Another chase?</source>
      <translation>你比狐狸还机灵！再比一场？</translation>
    </message>
    <message>
      <source>You play like {level}.</source>
      <translation>你的水平和{level}差不多。</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>你执 {marker}。</translation>
    </message>
    <message>
      <source>You played {cells}.</source>
      <translation>你走了 {cells}。</translation>
    </message>
    <message>
      <source>You rolled {roll} and crossed out {numbers}.</source>
      <translation>你掷出 {roll}，划掉了 {numbers}。</translation>
    </message>
    <message>
      <source>You rolled {roll} and placed on {cells}.</source>
      <translation>你掷出 {roll}，把棋子放在 {cells}。</translation>
    </message>
    <message>
      <source>You rolled {roll} and played {cells}.</source>
      <translation>你掷出 {roll}，走了 {cells}。</translation>
    </message>
    <message>
      <source>You rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>你掷出 {roll}，拿走了 {cells} 的 {marker}。</translation>
    </message>
    <message>
      <source>You rolled {roll}.</source>
      <translation>你掷出了 {roll}。</translation>
    </message>
    <message>
      <source>You said: {remark}</source>
      <translation>你说：{remark}</translation>
    </message>
    <message>
      <source>You saw the win, and finished the line with {move}.</source>
      <translation>你抓住机会，用 {move} 连成了一线。</translation>
    </message>
    <message>
      <source>You spoiled the other side’s line at {move}.</source>
      <translation>你在 {move} 破坏了对方的线。</translation>
    </message>
    <message numerus="yes">
      <source>You still won %n round(s).</source>
      <translation>
        <numerusform>你也赢了 %n 局呢。</numerusform>
      </translation>
    </message>
    <message>
      <source>You take a penalty of {penalty}.</source>
      <translation>你被罚 {penalty} 分。</translation>
    </message>
    <message>
      <source>You win round {round}</source>
      <translation>你赢了第 {round} 局</translation>
    </message>
    <message>
      <source>You win the round on {ways} of 36 rolls</source>
      <translation>36 种掷法中，有 {ways} 种能让你赢得本局</translation>
    </message>
    <message>
      <source>You win the round with a roll of {totals}.</source>
      <translation>你掷出 {totals} 就能赢得本局。</translation>
    </message>
    <message>
      <source>You won</source>
      <translation>你赢了</translation>
    </message>
    <message>
      <source>You won round {round}.</source>
      <translation>你赢了第 {round} 局。</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>你赢了！</translation>
    </message>
    <message>
      <source>You won! I’m flapping my wings for you!</source>
      <translation>你赢啦！我拍着翅膀给你鼓掌！</translation>
    </message>
    <message>
      <source>You won! Will you play me again?</source>
      <translation>你赢啦！还陪我玩吗？</translation>
    </message>
    <message>
      <source>You won! You’re my best friend. Again?</source>
      <translation>你赢啦！你是我最好的朋友。再来？</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>你以 {winner}:{loser} 获胜</translation>
    </message>
    <message>
      <source>You won. Purr. Well played.</source>
      <translation>你赢了。喵，玩得不错。</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>你的胜率是 {chances}。</translation>
    </message>
    <message>
      <source>Your chances went from {before} to {after}.</source>
      <translation>你的胜率从 {before} 变成了 {after}。</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>你每回合的胜率</translation>
    </message>
    <message>
      <source>Your column needs the 1. Pick 1 and 6, which make 7.</source>
      <translation>这一列就差 1 了。选 1 和 6，加起来是 7。</translation>
    </message>
    <message>
      <source>Your counts against {other} in {game} start again from zero. No match is deleted.</source>
      <translation>你在{game}中对{other}的战绩将清零。比赛不会被删除。</translation>
    </message>
    <message>
      <source>Your files</source>
      <translation>你的文件</translation>
    </message>
    <message>
      <source>Your friend has a newer version of this app, so update yours to play.</source>
      <translation>朋友的应用版本比你的新，请先升级再一起玩。</translation>
    </message>
    <message>
      <source>Your friend is away, so that was not sent.</source>
      <translation>朋友不在线，这句话没有发出。</translation>
    </message>
    <message>
      <source>Your friend is away. The match begins when they next open the app.</source>
      <translation>朋友不在线。等对方下次打开应用，比赛就会开始。</translation>
    </message>
    <message>
      <source>Your friend is still playing. Leave the match first, under Friends.</source>
      <translation>朋友还在玩。请先在“朋友”页退出比赛。</translation>
    </message>
    <message>
      <source>Your friend will be told. The match stays in History as unfinished, and cannot be resumed.</source>
      <translation>朋友会收到通知。这场比赛会以“未完成”留在历史中，不能再继续。</translation>
    </message>
    <message>
      <source>Your friend’s app sent a turn that does not fit the rules, the dice or this match, so it was not played.</source>
      <translation>朋友的应用发来的回合与规则、骰子或这场比赛不符，所以没有采用。</translation>
    </message>
    <message>
      <source>Your friend’s code</source>
      <translation>朋友的邀请码</translation>
    </message>
    <message>
      <source>Your friend’s invitation names the game.</source>
      <translation>玩哪个游戏由朋友的邀请决定。</translation>
    </message>
    <message>
      <source>Your latest answers under Learn could not be saved.</source>
      <translation>你最近在“学习”中的答案未能保存。</translation>
    </message>
    <message>
      <source>Your marker</source>
      <translation>你的棋子</translation>
    </message>
    <message>
      <source>Your match with a friend is waiting in this position, so it shows no scores.</source>
      <translation>你和朋友的比赛正停在这个局面，所以不显示评分。</translation>
    </message>
    <message>
      <source>Your matches cannot be read just now. They will show here when they can.</source>
      <translation>暂时读不到你的比赛，能读到时会显示在这里。</translation>
    </message>
    <message>
      <source>Your matches stay in History. To play each other again, you will need a new code.</source>
      <translation>你们的比赛会留在历史中。想再一起玩，需要新的邀请码。</translation>
    </message>
    <message>
      <source>Your move has been sent.</source>
      <translation>你的这一步已发出。</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>你的走法还没有发出。</translation>
    </message>
    <message>
      <source>Your move on turn {turn} cost a lot.</source>
      <translation>你第 {turn} 回合的那步棋损失很大。</translation>
    </message>
    <message>
      <source>Your moves gave away far fewer chances.</source>
      <translation>你错失的机会少得多。</translation>
    </message>
    <message>
      <source>Your moves gave away fewer chances.</source>
      <translation>你错失的机会稍少一些。</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when the app connects. Anyone who uses it can see when you move, and when you are looking at your friends. They can hold your match up, but cannot read names or moves, or change the dice. You can stop using it under Friends.</source>
      <translation>你的走法会经过中继服务器，也就是位于 {relay} 的计算机。它不是我们运营的。它能看到你的网络地址和应用联网的时间。任何使用它的人都能看到你何时走棋、何时在查看朋友。他们能让比赛卡住，但读不到名字和走法，也改不了点数。你可以在“朋友”页停用它。</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>你的名字</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>你的棋艺</translation>
    </message>
    <message>
      <source>Your play is not being saved, because {reason}. You can keep playing.</source>
      <translation>你的进度无法保存，因为{reason}。你仍可以接着玩。</translation>
    </message>
    <message>
      <source>Your players and matches have gone from this computer, but there are copies of them.</source>
      <translation>你的玩家和比赛从这台电脑上消失了，不过还有副本。</translation>
    </message>
    <message>
      <source>Your rating in {game}.</source>
      <translation>你的{game}等级分。</translation>
    </message>
    <message>
      <source>Your rating in {game}. The idea that you miss most:</source>
      <translation>你的{game}等级分。最常错的技巧：</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>你的等级分：{rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>你的等级分：{rating}（{change}）</translation>
    </message>
    <message>
      <source>Your round. Well done.</source>
      <translation>这局归你，漂亮。</translation>
    </message>
    <message>
      <source>Your settings are from a newer version, so changes last for this run only.</source>
      <translation>你的设置来自新版应用，所以更改只在退出前有效。</translation>
    </message>
    <message>
      <source>Your settings are not being saved: {reason}.</source>
      <translation>你的设置无法保存：{reason}。</translation>
    </message>
    <message>
      <source>Your settings cannot be read: {reason}.</source>
      <translation>无法读取你的设置：{reason}。</translation>
    </message>
    <message>
      <source>Your settings file is damaged, so changes last for this run only.</source>
      <translation>你的设置文件已损坏，所以更改只在退出前有效。</translation>
    </message>
    <message>
      <source>Your settings file was damaged: what could be read is kept, and the file is now {path}.</source>
      <translation>你的设置文件已损坏：能读出的部分已保留，原文件已移到 {path}。</translation>
    </message>
    <message>
      <source>Your shelf</source>
      <comment>where a player's hats, cups and feats stand</comment>
      <translation>你的展示架</translation>
    </message>
    <message>
      <source>Your slips</source>
      <translation>错题本</translation>
    </message>
    <message>
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>无法读取保存的比赛，因为{reason}。</translation>
    </message>
    <message>
      <source>Your turn</source>
      <comment>a button: from the example to the positions to try</comment>
      <translation>我来试试</translation>
    </message>
    <message>
      <source>Your turn is next. You can roll once {name}’s app has answered.</source>
      <translation>接下来轮到你。等{name}的应用回应后就能掷骰子。</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <comment>Roll is the button that throws the dice</comment>
      <translation>轮到你了，掷骰子吧！</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position, so its scores are hidden. See them under Moves.</source>
      <translation>你未完成的比赛正停在这个局面，评分已隐藏。可以在“走法”里查看。</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position. It will count as played with help.</source>
      <translation>你有一场未完成的比赛正停在这个局面。看了评分，那场比赛就算作有辅助。</translation>
    </message>
    <message>
      <source>accuracy, down {points}</source>
      <translation>准确度，下降 {points}</translation>
    </message>
    <message>
      <source>accuracy, steady</source>
      <translation>准确度，持平</translation>
    </message>
    <message>
      <source>accuracy, up {points}</source>
      <translation>准确度，上升 {points}</translation>
    </message>
    <message>
      <source>against {name}</source>
      <translation>对阵{name}</translation>
    </message>
    <message>
      <source>another program is holding the database</source>
      <translation>另一个程序正在占用数据库</translation>
    </message>
    <message>
      <source>answers to each day’s five, and your days in a row</source>
      <translation>“今日五题”的答题记录和连续天数</translation>
    </message>
    <message>
      <source>answers to puzzles</source>
      <translation>谜题的答题记录</translation>
    </message>
    <message>
      <source>before deleting</source>
      <comment>a copy that was made before players were deleted</comment>
      <translation>删除前</translation>
    </message>
    <message>
      <source>before the upgrade</source>
      <comment>a copy that an older version of the app can open</comment>
      <translation>升级前</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>最佳走法</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>可以选</translation>
    </message>
    <message numerus="yes">
      <source>comes %n time(s) in {rolls}</source>
      <comment>how likely a roll is</comment>
      <translation>
        <numerusform>{rolls} 次中出现 %n 次</numerusform>
      </translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>已划掉</translation>
    </message>
    <message>
      <source>cup match</source>
      <translation>杯赛</translation>
    </message>
    <message>
      <source>cups</source>
      <comment>in a list of what is stored</comment>
      <translation>杯赛</translation>
    </message>
    <message>
      <source>d MMM</source>
      <comment>a day and a short month, in Qt's date format</comment>
      <translation>M月d日</translation>
    </message>
    <message>
      <source>dropped out</source>
      <comment>of a cup</comment>
      <translation>已退赛</translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>已达成 %n 次</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <comment>of a cell</comment>
      <translation>空位</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>已导入</translation>
    </message>
    <message>
      <source>in the winning line</source>
      <translation>在获胜的线上</translation>
    </message>
    <message>
      <source>is a directory</source>
      <translation>这是一个文件夹</translation>
    </message>
    <message numerus="yes">
      <source>last %n match(es)</source>
      <translation>
        <numerusform>最近 %n 场</numerusform>
      </translation>
    </message>
    <message>
      <source>matches</source>
      <comment>in a list of what is stored</comment>
      <translation>比赛</translation>
    </message>
    <message>
      <source>no space left on device</source>
      <translation>设备空间不足</translation>
    </message>
    <message>
      <source>no such file or directory</source>
      <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>not earned yet</source>
      <translation>尚未达成</translation>
    </message>
    <message>
      <source>of {count}</source>
      <comment>80% of 50</comment>
      <translation>共 {count} 题</translation>
    </message>
    <message>
      <source>open</source>
      <comment>of a number that is not crossed out</comment>
      <translation>未划掉</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>没有权限</translation>
    </message>
    <message>
      <source>picked</source>
      <comment>of a cell</comment>
      <translation>已选中</translation>
    </message>
    <message>
      <source>read-only file system</source>
      <translation>文件系统是只读的</translation>
    </message>
    <message>
      <source>rolled {roll}, crossed {numbers}</source>
      <translation>掷出 {roll}，划掉 {numbers}</translation>
    </message>
    <message>
      <source>rolled {roll}, passed</source>
      <translation>掷出 {roll}，跳过</translation>
    </message>
    <message>
      <source>rolled {roll}, placed on {cells}</source>
      <translation>掷出 {roll}，放在 {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, played {cells}</source>
      <translation>掷出 {roll}，走了 {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, removed the {marker} on {cells}</source>
      <translation>掷出 {roll}，拿走 {cells} 的 {marker}</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>实心：你 · 空心：对方 · 线：期望值</translation>
    </message>
    <message>
      <source>the copy cannot be read</source>
      <translation>副本无法读取</translation>
    </message>
    <message>
      <source>the data folder cannot be written to</source>
      <translation>数据文件夹无法写入</translation>
    </message>
    <message>
      <source>the data folder is read-only</source>
      <translation>数据文件夹是只读的</translation>
    </message>
    <message>
      <source>the database is damaged</source>
      <translation>数据库已损坏</translation>
    </message>
    <message>
      <source>the database is from a newer version of tictacdice</source>
      <translation>数据库来自新版的 tictacdice</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>磁盘已满</translation>
    </message>
    <message>
      <source>the disk is too full for a copy of the database</source>
      <translation>磁盘空间不够存放数据库的副本</translation>
    </message>
    <message>
      <source>the disk reports a fault</source>
      <translation>磁盘报告了故障</translation>
    </message>
    <message>
      <source>the players' names, pictures and choices</source>
      <translation>玩家的名字、头像和设置</translation>
    </message>
    <message>
      <source>there is no database at {path}</source>
      <translation>{path} 处没有数据库</translation>
    </message>
    <message>
      <source>with help</source>
      <comment>a remark on a match</comment>
      <translation>有辅助</translation>
    </message>
    <message>
      <source>would need {sum}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>还差 {sum}</translation>
    </message>
    <message>
      <source>would win on {rolls}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>掷出 {rolls} 就赢</translation>
    </message>
    <message>
      <source>your friends elsewhere, who would need a new code</source>
      <translation>远方的朋友（需要新的邀请码）</translation>
    </message>
    <message>
      <source>your progress with your slips</source>
      <translation>错题本的进度</translation>
    </message>
    <message>
      <source>{cell} cannot be played now.</source>
      <translation>现在不能选 {cell}。</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}。按左右方向键逐回合查看。</translation>
    </message>
    <message>
      <source>{feat}! {meaning}.</source>
      <comment>the name of a feat, and what it takes</comment>
      <translation>{feat}！{meaning}。</translation>
    </message>
    <message>
      <source>{first} against {second}</source>
      <translation>{first}对阵{second}</translation>
    </message>
    <message>
      <source>{game} · {first} v {second}</source>
      <translation>{game} · {first} 对 {second}</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <comment>above a calendar</comment>
      <translation>{year}年{month}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most} 或 {last}</translation>
    </message>
    <message>
      <source>{names} are tied for first place</source>
      <translation>{names}并列第一</translation>
    </message>
    <message>
      <source>{names} share the cup!</source>
      <translation>{names}并列夺冠！</translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n marker(s) on the board.</source>
      <translation>
        <numerusform>{name}开局就有 %n 枚棋子在棋盘上。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n round(s) won.</source>
      <translation>
        <numerusform>{name}开局就算已赢 %n 局。</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} begins with a penalty of {penalty}.</source>
      <translation>{name}开局先记 {penalty} 分罚分。</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>{name}有机会在这一局锁定胜利。</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>{name}连成了一条对角线。</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>{name}连成了第 {column} 列。</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name}连成了第 {row} 行。</translation>
    </message>
    <message>
      <source>{name} goes first. Press Roll to begin.</source>
      <translation>{name}先走。按“掷骰子”开始。</translation>
    </message>
    <message>
      <source>{name} had a head start.</source>
      <translation>{name}有开局优势。</translation>
    </message>
    <message>
      <source>{name} has dropped out.</source>
      <translation>{name}已退赛。</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name}已退出这场比赛。</translation>
    </message>
    <message>
      <source>{name} is already here.</source>
      <translation>{name} 已经在这里了。</translation>
    </message>
    <message>
      <source>{name} is away.</source>
      <translation>{name}不在线。</translation>
    </message>
    <message>
      <source>{name} is here.</source>
      <translation>{name}在线。</translation>
    </message>
    <message>
      <source>{name} is listed twice. Add an initial if there are two.</source>
      <translation>{name} 出现了两次。如果是两个人，请加一个字来区分。</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>接下来轮到{name}。</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name}正在掷骰子…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>{name}遥遥领先，胜负已定。可以接着玩，或直接结束。</translation>
    </message>
    <message>
      <source>{name} is too long for a name.</source>
      <translation>{name} 太长，不能作名字。</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>{name}在 {first} 到 {last} 这条线上只差一枚。</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name}走了 {cells}。</translation>
    </message>
    <message>
      <source>{name} plays like {level}.</source>
      <translation>{name}的水平和{level}差不多。</translation>
    </message>
    <message>
      <source>{name} plays {marker}.</source>
      <translation>{name}执 {marker}。</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and crossed out {numbers}.</source>
      <translation>{name}掷出 {roll}，划掉了 {numbers}。</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and placed on {cells}.</source>
      <translation>{name}掷出 {roll}，把棋子放在 {cells}。</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and played {cells}.</source>
      <translation>{name}掷出 {roll}，走了 {cells}。</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>{name}掷出 {roll}，拿走了 {cells} 的 {marker}。</translation>
    </message>
    <message>
      <source>{name} rolled {roll}.</source>
      <translation>{name}掷出了 {roll}。</translation>
    </message>
    <message>
      <source>{name} says: {remark}</source>
      <translation>{name}说：{remark}</translation>
    </message>
    <message>
      <source>{name} takes a penalty of {penalty}.</source>
      <translation>{name}被罚 {penalty} 分。</translation>
    </message>
    <message>
      <source>{name} was deleted.</source>
      <translation>已删除{name}。</translation>
    </message>
    <message>
      <source>{name} was not opened: {cause}</source>
      <translation>未能打开 {name}：{cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>{name}赢了第 {round} 局</translation>
    </message>
    <message>
      <source>{name} wins the cup!</source>
      <translation>{name}夺冠！</translation>
    </message>
    <message>
      <source>{name} wins the round on {ways} of 36 rolls</source>
      <translation>36 种掷法中，有 {ways} 种能让{name}赢得本局</translation>
    </message>
    <message>
      <source>{name} wins the round with a roll of {totals}.</source>
      <translation>{name}掷出 {totals} 就能赢得本局。</translation>
    </message>
    <message>
      <source>{name} won</source>
      <translation>{name}赢了</translation>
    </message>
    <message>
      <source>{name} won round {round}.</source>
      <translation>{name}赢了第 {round} 局。</translation>
    </message>
    <message>
      <source>{name} won!</source>
      <translation>{name}赢了！</translation>
    </message>
    <message>
      <source>{name} won, {winner} to {loser}</source>
      <translation>{name}以 {winner}:{loser} 获胜</translation>
    </message>
    <message>
      <source>{name} would like a rematch.</source>
      <translation>{name}想再来一场。</translation>
    </message>
    <message>
      <source>{name} would like to play another game. You can see which under Friends.</source>
      <translation>{name}想换个游戏玩。去“朋友”页看看是哪个吧。</translation>
    </message>
    <message>
      <source>{name} would like to play {game}.</source>
      <translation>{name}想玩{game}。</translation>
    </message>
    <message>
      <source>{name}, how many dots are there in all?</source>
      <translation>{name}，一共有几个点？</translation>
    </message>
    <message>
      <source>{name}, in {file}</source>
      <translation>{name}（{file} 中）</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}，轮到你了，掷骰子吧！</translation>
    </message>
    <message>
      <source>{name}, on this computer</source>
      <translation>{name}（这台电脑上）</translation>
    </message>
    <message>
      <source>{name}, pick a cell.</source>
      <translation>{name}，选一个格子。</translation>
    </message>
    <message>
      <source>{name}, pick an empty cell.</source>
      <translation>{name}，选一个空位。</translation>
    </message>
    <message>
      <source>{name}, pick an {marker} to remove.</source>
      <translation>{name}，选一枚 {marker} 拿走。</translation>
    </message>
    <message>
      <source>{name}, pick numbers that add up to {roll}.</source>
      <translation>{name}，选出加起来等于 {roll} 的数字。</translation>
    </message>
    <message>
      <source>{name}, pick two empty cells.</source>
      <translation>{name}，选两个空位。</translation>
    </message>
    <message>
      <source>{name}, playing {marker}</source>
      <translation>{name}，执 {marker}</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, the winner</source>
      <translation>{name}，执 {marker}，获胜</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, to move</source>
      <translation>{name}，执 {marker}，该走棋了</translation>
    </message>
    <message>
      <source>{name}, roll, then pick what you rolled.</source>
      <translation>{name}，掷一下骰子，再选出掷到的点数。</translation>
    </message>
    <message>
      <source>{name}, row {row}, column {column}</source>
      <translation>{name}，第 {row} 行，第 {column} 列</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s).</source>
      <translation>
        <numerusform>{name}：%n 分。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name}：%n 胜</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}: I add up myself</source>
      <translation>{name}：我自己算总和</translation>
    </message>
    <message>
      <source>{name}: crossed out {crossed}; open {open}.</source>
      <translation>{name}：已划掉 {crossed}；剩余 {open}。</translation>
    </message>
    <message>
      <source>{name}’s chances</source>
      <translation>{name}的胜率</translation>
    </message>
    <message>
      <source>{name}’s chances are {chances}.</source>
      <translation>{name}的胜率是 {chances}。</translation>
    </message>
    <message>
      <source>{name}’s chances went from {before} to {after}.</source>
      <translation>{name}的胜率从 {before} 变成了 {after}。</translation>
    </message>
    <message>
      <source>{name}’s latest link</source>
      <translation>{name}的最新链环</translation>
    </message>
    <message>
      <source>{name}’s move on turn {turn} cost a lot.</source>
      <translation>{name}第 {turn} 回合的那步棋损失很大。</translation>
    </message>
    <message>
      <source>{name}’s moves gave away far fewer chances.</source>
      <translation>{name}错失的机会少得多。</translation>
    </message>
    <message>
      <source>{name}’s moves gave away fewer chances.</source>
      <translation>{name}错失的机会稍少一些。</translation>
    </message>
    <message>
      <source>{number} is already crossed out.</source>
      <translation>{number} 已经划掉了。</translation>
    </message>
    <message>
      <source>{number} is more than the roll of {roll}.</source>
      <translation>{number} 比掷出的 {roll} 还大。</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>{number}. The best move is {move}.</source>
      <translation>{number}. 最佳走法是 {move}。</translation>
    </message>
    <message numerus="yes">
      <source>{number}. The total is {total}, and there are %n way(s): {ways}</source>
      <translation>
        <numerusform>{number}. 总数是 {total}，有 %n 种凑法：{ways}</numerusform>
      </translation>
    </message>
    <message>
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked} 不能和 {dropped} 一起用，所以从 {picked} 重新选起。</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll} 点：你 {own} 次，期望 {own_due}；对方 {other} 次，期望 {other_due}</translation>
    </message>
    <message numerus="yes">
      <source>{share} of %n answer(s)</source>
      <translation>
        <numerusform>%n 题中的 {share}</numerusform>
      </translation>
    </message>
    <message>
      <source>{slip}: {move} took your chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}：走 {move} 让你的胜率从 {best} 降到 {played}。</translation>
    </message>
    <message>
      <source>{slip}: {move} took {name}’s chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}：走 {move} 让{name}的胜率从 {best} 降到 {played}。</translation>
    </message>
    <message>
      <source>{sum} and {lack} more make {roll}.</source>
      <translation>{sum} 再加 {lack} 就是 {roll}。</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>已选 {sum}，再加 {lack} 就是 {roll}。</translation>
    </message>
    <message>
      <source>{sum} so far. How many more make {roll}?</source>
      <translation>已选 {sum}，再加几就是 {roll}？</translation>
    </message>
    <message>
      <source>{sum}. Confirm to cross them out.</source>
      <translation>{sum}。按“确认”划掉它们。</translation>
    </message>
    <message>
      <source>{title}.</source>
      <comment>a heading made into a sentence</comment>
      <translation>{title}。</translation>
    </message>
    <message>
      <source>{total} (cross out {numbers})</source>
      <translation>{total}（划掉 {numbers}）</translation>
    </message>
    <message>
      <source>{ways} of 36 rolls win</source>
      <comment>they would win the round</comment>
      <translation>36 种掷法中 {ways} 种能赢</translation>
    </message>
    <message>
      <source>“Adding” shows how many of the latest {count} answers in “I add up myself” were right at the first try.</source>
      <translation>加法是“我自己算总和”最近 {count} 题中一次答对的比例。</translation>
    </message>
    <message>
      <source>“Make it even” uses this level until their matches show how well they play.</source>
      <translation>在比赛测出水平之前，“拉平差距”就按这个来。</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here something else matters more.</source>
      <comment>the name of a lesson</comment>
      <translation>“{lesson}”常常管用，但这里有更要紧的事。</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here “{other}” matters more.</source>
      <comment>the names of two lessons</comment>
      <translation>“{lesson}”常常管用，但这里“{other}”更要紧。</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>“{name}”</translation>
    </message>
  </context>
</TS>
