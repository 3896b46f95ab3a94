<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ru">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n answer(s)</source>
      <comment>to puzzles</comment>
      <translation>
        <numerusform>%n ответ</numerusform>
        <numerusform>%n ответа</numerusform>
        <numerusform>%n ответов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cup(s)</source>
      <translation>
        <numerusform>%n кубок</numerusform>
        <numerusform>%n кубка</numerusform>
        <numerusform>%n кубков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n damaged item(s) had to be left out.</source>
      <translation>
        <numerusform>Пришлось пропустить %n повреждённый элемент.</numerusform>
        <numerusform>Пришлось пропустить %n повреждённых элемента.</numerusform>
        <numerusform>Пришлось пропустить %n повреждённых элементов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n день подряд</numerusform>
        <numerusform>%n дня подряд</numerusform>
        <numerusform>%n дней подряд</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n draw(s)</source>
      <translation>
        <numerusform>%n ничья</numerusform>
        <numerusform>%n ничьи</numerusform>
        <numerusform>%n ничьих</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s)</source>
      <translation>
        <numerusform>%n друг</numerusform>
        <numerusform>%n друга</numerusform>
        <numerusform>%n друзей</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s) waiting for you.</source>
      <translation>
        <numerusform>Тебя ждёт %n друг.</numerusform>
        <numerusform>Тебя ждут %n друга.</numerusform>
        <numerusform>Тебя ждут %n друзей.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n learnt.</source>
      <comment>positions from the player's matches</comment>
      <translation>
        <numerusform>Выучена %n.</numerusform>
        <numerusform>Выучено %n.</numerusform>
        <numerusform>Выучено %n.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n loss(es)</source>
      <translation>
        <numerusform>%n поражение</numerusform>
        <numerusform>%n поражения</numerusform>
        <numerusform>%n поражений</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n marker(s)</source>
      <translation>
        <numerusform>%n фишка</numerusform>
        <numerusform>%n фишки</numerusform>
        <numerusform>%n фишек</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n партия</numerusform>
        <numerusform>%n партии</numerusform>
        <numerusform>%n партий</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>Не удалось сохранить %n партию. «Экспорт» запишет каждую такую партию в файл, куда ты укажешь.</numerusform>
        <numerusform>Не удалось сохранить %n партии. «Экспорт» запишет каждую в файл, куда ты укажешь.</numerusform>
        <numerusform>Не удалось сохранить %n партий. «Экспорт» запишет каждую в файл, куда ты укажешь.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 3 done.</source>
      <comment>the positions of a lesson</comment>
      <translation>
        <numerusform>Решено %n из 3.</numerusform>
        <numerusform>Решено %n из 3.</numerusform>
        <numerusform>Решено %n из 3.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>Верно %n из 5.</numerusform>
        <numerusform>Верно %n из 5.</numerusform>
        <numerusform>Верно %n из 5.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n игрок</numerusform>
        <numerusform>%n игрока</numerusform>
        <numerusform>%n игроков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) deleted.</source>
      <translation>
        <numerusform>Удалён %n игрок.</numerusform>
        <numerusform>Удалено %n игрока.</numerusform>
        <numerusform>Удалено %n игроков.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n раунд</numerusform>
        <numerusform>%n раунда</numerusform>
        <numerusform>%n раундов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}</source>
      <translation>
        <numerusform>По раундам %n:{lost}</numerusform>
        <numerusform>По раундам %n:{lost}</numerusform>
        <numerusform>По раундам %n:{lost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}, with the lower penalty: {low} to {high}</source>
      <translation>
        <numerusform>По раундам %n:{lost}, и штраф меньше: {low} против {high}</numerusform>
        <numerusform>По раундам %n:{lost}, и штраф меньше: {low} против {high}</numerusform>
        <numerusform>По раундам %n:{lost}, и штраф меньше: {low} против {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) won.</source>
      <translation>
        <numerusform>Выигран %n раунд.</numerusform>
        <numerusform>Выиграно %n раунда.</numerusform>
        <numerusform>Выиграно %n раундов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n звезда</numerusform>
        <numerusform>%n звезды</numerusform>
        <numerusform>%n звёзд</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s) won.</source>
      <translation>
        <numerusform>Получена %n звезда.</numerusform>
        <numerusform>Получено %n звезды.</numerusform>
        <numerusform>Получено %n звёзд.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ticked</source>
      <comment>players</comment>
      <translation>
        <numerusform>Отмечено: %n</numerusform>
        <numerusform>Отмечено: %n</numerusform>
        <numerusform>Отмечено: %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n to go</source>
      <translation>
        <numerusform>ещё %n</numerusform>
        <numerusform>ещё %n</numerusform>
        <numerusform>ещё %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n turn(s)</source>
      <translation>
        <numerusform>%n ход</numerusform>
        <numerusform>%n хода</numerusform>
        <numerusform>%n ходов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n unfinished</source>
      <translation>
        <numerusform>%n не окончена</numerusform>
        <numerusform>%n не окончены</numerusform>
        <numerusform>%n не окончено</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n победа</numerusform>
        <numerusform>%n победы</numerusform>
        <numerusform>%n побед</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with help</source>
      <comment>how many of these matches</comment>
      <translation>
        <numerusform>%n с помощью</numerusform>
        <numerusform>%n с помощью</numerusform>
        <numerusform>%n с помощью</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>&amp;О tictacdice</translation>
    </message>
    <message>
      <source>&amp;Back up…</source>
      <translation>&amp;Создать копию…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>Тр&amp;енер</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Тёмная</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Экспорт…</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;Быстро</translation>
    </message>
    <message>
      <source>&amp;Friends</source>
      <translation>&amp;Друзья</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>&amp;Во весь экран</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Справка</translation>
    </message>
    <message>
      <source>&amp;High contrast</source>
      <translation>&amp;Контрастная</translation>
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation>Как &amp;играть</translation>
    </message>
    <message>
      <source>&amp;Instant</source>
      <translation>М&amp;гновенно</translation>
    </message>
    <message>
      <source>&amp;Keep it simple</source>
      <comment>a setting: hide percentages and other figures</comment>
      <translation>Пр&amp;остой режим</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Язык</translation>
    </message>
    <message>
      <source>&amp;Larger</source>
      <comment>text</comment>
      <translation>&amp;Крупнее</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>&amp;Учёба</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Светлая</translation>
    </message>
    <message>
      <source>&amp;More</source>
      <comment>a submenu: files, players and backups</comment>
      <translation>Е&amp;щё</translation>
    </message>
    <message>
      <source>&amp;New match…</source>
      <translation>&amp;Новая партия…</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Обычно</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>От&amp;крыть…</translation>
    </message>
    <message>
      <source>&amp;Opponents talk</source>
      <translation>&amp;Реплики соперников</translation>
    </message>
    <message>
      <source>&amp;Print…</source>
      <translation>&amp;Печать…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>В&amp;ыход</translation>
    </message>
    <message>
      <source>&amp;Read aloud</source>
      <translation>&amp;Читать вслух</translation>
    </message>
    <message>
      <source>&amp;Reset the counts…</source>
      <translation>О&amp;бнулить счёт…</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Медленно</translation>
    </message>
    <message>
      <source>&amp;Smaller</source>
      <comment>text</comment>
      <translation>&amp;Мельче</translation>
    </message>
    <message>
      <source>&amp;Speed</source>
      <translation>&amp;Скорость</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Тема</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Отменить ход</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Вид</translation>
    </message>
    <message>
      <source>&amp;Who is playing?</source>
      <translation>Кто и&amp;грает?</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>1. Two dice can land in 36 ways. Write each total in its box.</source>
      <translation>1. Два кубика могут выпасть 36 способами. Впиши суммы в клетки.</translation>
    </message>
    <message>
      <source>2. This is your grid. Which totals let you finish a row or a column? Colour their boxes in the table.</source>
      <translation>2. Это твоя карточка. С какими суммами можно собрать строку или столбец? Закрась их клетки в таблице.</translation>
    </message>
    <message>
      <source>; </source>
      <comment>between the items of a list, when each has several parts</comment>
      <translation>; </translation>
    </message>
    <message>
      <source>A 1, a 3 or a 5 places one marker. Pick the cell with the dot.</source>
      <translation>Выпало 1, 3 или 5 — ставь одну фишку. Выбери клетку с точкой.</translation>
    </message>
    <message>
      <source>A 2 or a 6 removes a marker from the board.</source>
      <translation>Если выпало 2 или 6, фишку убирают с доски.</translation>
    </message>
    <message>
      <source>A 4 can finish any line that has a marker of yours and none of theirs. Begin as many of those lines as you can.</source>
      <translation>На 4 можно собрать любую линию, где есть твоя фишка и нет чужих. Пусть таких будет как можно больше.</translation>
    </message>
    <message>
      <source>A 4 places two markers. Pick both cells with a dot.</source>
      <translation>Выпало 4 — ставь две фишки. Выбери обе клетки с точками.</translation>
    </message>
    <message>
      <source>A 6 removes one of mine. Pick the outlined O.</source>
      <translation>6 убирает мою фишку. Выбери O в рамке.</translation>
    </message>
    <message>
      <source>A cup</source>
      <comment>a small tournament</comment>
      <translation>Турнир</translation>
    </message>
    <message>
      <source>A cup is under way for {names}.</source>
      <translation>Идёт турнир. Играют {names}.</translation>
    </message>
    <message>
      <source>A day’s five</source>
      <comment>the five puzzles of one day</comment>
      <translation>Пятёрка дня</translation>
    </message>
    <message>
      <source>A die shows 1 to 6. Give one die at a time.</source>
      <translation>На кубике бывает от 1 до 6. Вводи по одному.</translation>
    </message>
    <message>
      <source>A double for me.</source>
      <translation>У меня дубль.</translation>
    </message>
    <message>
      <source>A double: one in six.</source>
      <translation>Дубль: шанс 1 из 6.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Ничья</translation>
    </message>
    <message>
      <source>A draw! Let’s play some more!</source>
      <translation>Ничья! Давай ещё поиграем!</translation>
    </message>
    <message>
      <source>A draw! Shall we play one more?</source>
      <translation>Ничья! Сыграем ещё одну?</translation>
    </message>
    <message>
      <source>A draw, {winner} to {loser}</source>
      <translation>Ничья, {winner}:{loser}</translation>
    </message>
    <message>
      <source>A draw. One more before my nap?</source>
      <translation>Ничья. Ещё одну перед сном?</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>Ничья. Попробуем снова?</translation>
    </message>
    <message>
      <source>A fine chase! Will you try to catch me again?</source>
      <translation>Славная погоня! Попробуешь ещё меня поймать?</translation>
    </message>
    <message>
      <source>A first star from {name}</source>
      <translation>{name} даёт тебе первую звезду</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <comment>one who is at another computer</comment>
      <translation>Друг по сети</translation>
    </message>
    <message>
      <source>A friend is waiting for another player.</source>
      <translation>Другого игрока ждёт друг.</translation>
    </message>
    <message>
      <source>A friend is waiting for this player.</source>
      <translation>Этого игрока ждёт друг.</translation>
    </message>
    <message>
      <source>A full column! You win the round.</source>
      <translation>Столбец собран! Раунд за тобой.</translation>
    </message>
    <message>
      <source>A full line wins.</source>
      <comment>under a picture of a board</comment>
      <translation>Линия собрана — победа.</translation>
    </message>
    <message>
      <source>A full row or column wins the round. Roll!</source>
      <translation>Собери строку или столбец — и раунд твой. Бросай!</translation>
    </message>
    <message>
      <source>A line! Wag, wag!</source>
      <translation>Линия! Виляю хвостом!</translation>
    </message>
    <message>
      <source>A lit number under a grid is a roll that would win the round.</source>
      <translation>Подсвеченное число под карточкой — это бросок, который выиграет раунд.</translation>
    </message>
    <message>
      <source>A marker counts 1 for each line of its own that is not blocked, and 1 for each marker that it alone blocks. On a 6, remove the one that counts most. On a 2, remove the one that counts least.</source>
      <translation>Фишка даёт 1 за каждую свою неперекрытую линию и 1 за каждую фишку, которой мешает только она. На 6 убери ту, что даёт больше всего, на 2 — ту, что меньше всего.</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>Партию с другом можно разобрать, когда она закончится.</translation>
    </message>
    <message>
      <source>A match won without losing a round</source>
      <translation>Победа без единого проигранного раунда</translation>
    </message>
    <message>
      <source>A new hat: {hat}!</source>
      <translation>Новая шляпа: {hat}!</translation>
    </message>
    <message>
      <source>A new match brings new dice. Try again!</source>
      <translation>В новой партии — новые броски. Попробуй ещё!</translation>
    </message>
    <message>
      <source>A new player</source>
      <translation>Новый игрок</translation>
    </message>
    <message>
      <source>A pair, like my ears!</source>
      <translation>Пара, как мои уши!</translation>
    </message>
    <message>
      <source>A pair. Purr.</source>
      <translation>Парочка. Мур.</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>В приложении не хватает части для связи с друзьями. Установи его заново.</translation>
    </message>
    <message>
      <source>A player’s name or choices could not be saved.</source>
      <translation>Не удалось сохранить имя или настройки игрока.</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, and may end with a colon and a port from 1 to 65535.</source>
      <translation>Посредник записывается как имя компьютера. После него можно поставить двоеточие и порт от 1 до 65535.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so you pass.</source>
      <translation>Выпало {roll}, а ходить нечем. Ты пропускаешь ход.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so {name} passes.</source>
      <translation>Выпало {roll}, а ходить нечем. {name} пропускает ход.</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>Раунд выигран первым же ходом</translation>
    </message>
    <message>
      <source>A second star from {name}</source>
      <translation>{name} даёт тебе вторую звезду</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>Сохранённая партия повреждена и оставлена как есть. {cause}</translation>
    </message>
    <message>
      <source>A table kit</source>
      <comment>rules, boards and a score sheet</comment>
      <translation>Настольный набор</translation>
    </message>
    <message>
      <source>A threat is a line with two markers or more, all of one side. Make yours and break theirs, as many as you can. On a 2, try not to lose yours or unblock theirs.</source>
      <translation>Линия, где две фишки или больше и все одного игрока, — угроза. Создай или сними их как можно больше. На 2 потеряй или открой как можно меньше.</translation>
    </message>
    <message>
      <source>A win against Perfect</source>
      <translation>Победа над Идеалом</translation>
    </message>
    <message>
      <source>A win from two rounds down</source>
      <translation>Победа при отставании в два раунда</translation>
    </message>
    <message>
      <source>A win is 2 points, and a draw is 1. Pick a square or a name to change it.</source>
      <translation>Победа — 2 очка, ничья — 1. Выбери ячейку или имя, чтобы изменить.</translation>
    </message>
    <message>
      <source>A win with a head start earns no star. A win against an easier opponent does.</source>
      <translation>За победу с форой звезду не дают, а за победу над соперником полегче — дают.</translation>
    </message>
    <message>
      <source>A win without help earns a star. With a hint, this match earns none.</source>
      <translation>За победу без помощи дают звезду. С советом звезды за эту партию не будет.</translation>
    </message>
    <message>
      <source>About</source>
      <translation>О программе</translation>
    </message>
    <message>
      <source>About your strength</source>
      <comment>of an opponent who plays about as well as the player</comment>
      <translation>Примерно твой уровень</translation>
    </message>
    <message>
      <source>About your strength: {name}</source>
      <translation>Примерно твой уровень: {name}</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Точность</translation>
    </message>
    <message>
      <source>Accuracy: {figures}. Perfect play is 100.</source>
      <comment>each is a name and a number</comment>
      <translation>Точность: {figures}. Идеальная игра — это 100.</translation>
    </message>
    <message numerus="yes">
      <source>Add %n player(s)</source>
      <translation>
        <numerusform>Добавить %n игрока</numerusform>
        <numerusform>Добавить %n игроков</numerusform>
        <numerusform>Добавить %n игроков</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>Добавить игрока</translation>
    </message>
    <message>
      <source>Add names</source>
      <translation>Добавить имена</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>Добавить имена…</translation>
    </message>
    <message>
      <source>Add someone</source>
      <comment>a button: to a cup that has begun</comment>
      <translation>Добавить</translation>
    </message>
    <message>
      <source>Add up here</source>
      <translation>Считай здесь</translation>
    </message>
    <message>
      <source>Add up the dice. Write down every way to make that total from numbers that are not crossed out.</source>
      <translation>Сложи точки на кубиках. Запиши все способы набрать эту сумму из незачёркнутых чисел.</translation>
    </message>
    <message>
      <source>Add up the penalties of all five rounds. The lower penalty wins the match.</source>
      <translation>Сложите штрафы за все пять раундов. Партию выигрывает тот, у кого штраф меньше.</translation>
    </message>
    <message>
      <source>Adding</source>
      <comment>a column: how well a pupil adds up</comment>
      <translation>Счёт</translation>
    </message>
    <message>
      <source>After that: {match}.</source>
      <comment>Ann against Bo</comment>
      <translation>Потом: {match}.</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.</source>
      <translation>
        <numerusform>После {better} у {marker} есть %n клетка, чтобы собрать линию. После {move} — ни одной.</numerusform>
        <numerusform>После {better} у {marker} есть %n клетки, чтобы собрать линию. После {move} — ни одной.</numerusform>
        <numerusform>После {better} у {marker} есть %n клеток, чтобы собрать линию. После {move} — ни одной.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>После {better} у {marker} есть %n клетка, чтобы собрать линию. После {move} — {count}.</numerusform>
        <numerusform>После {better} у {marker} есть %n клетки, чтобы собрать линию. После {move} — {count}.</numerusform>
        <numerusform>После {better} у {marker} есть %n клеток, чтобы собрать линию. После {move} — {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</source>
      <translation>
        <numerusform>После {better} следующим ходом выигрывает %n бросок из 36, а после {move} — ни один.</numerusform>
        <numerusform>После {better} следующим ходом выигрывают %n броска из 36, а после {move} — ни один.</numerusform>
        <numerusform>После {better} следующим ходом выигрывают %n бросков из 36, а после {move} — ни один.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</source>
      <translation>
        <numerusform>После {better} следующим ходом выигрывает %n бросок из 36, а после {move} — только {count}.</numerusform>
        <numerusform>После {better} следующим ходом выигрывают %n броска из 36, а после {move} — только {count}.</numerusform>
        <numerusform>После {better} следующим ходом выигрывают %n бросков из 36, а после {move} — только {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>После {better} у {marker} начата и не перекрыта %n линия. После {move} — {count}.</numerusform>
        <numerusform>После {better} у {marker} начаты и не перекрыты %n линии. После {move} — {count}.</numerusform>
        <numerusform>После {better} у {marker} начаты и не перекрыты %n линий. После {move} — {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>После {better} у {marker} %n открытая линия хотя бы с двумя фишками. После {move} — {count}.</numerusform>
        <numerusform>После {better} у {marker} %n открытые линии хотя бы с двумя фишками. После {move} — {count}.</numerusform>
        <numerusform>После {better} у {marker} %n открытых линий хотя бы с двумя фишками. После {move} — {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</source>
      <translation>
        <numerusform>После {better} {marker} грозит выиграть при %n броске из 6, а после {move} — ни при одном.</numerusform>
        <numerusform>После {better} {marker} грозит выиграть при %n бросках из 6, а после {move} — ни при одном.</numerusform>
        <numerusform>После {better} {marker} грозит выиграть при %n бросках из 6, а после {move} — ни при одном.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>После {better} {marker} грозит выиграть при %n броске из 6, а после {move} — при {count}.</numerusform>
        <numerusform>После {better} {marker} грозит выиграть при %n бросках из 6, а после {move} — при {count}.</numerusform>
        <numerusform>После {better} {marker} грозит выиграть при %n бросках из 6, а после {move} — при {count}.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, fewer of the totals from 5 to 9 would win than after another move.</source>
      <translation>После {move} победных сумм от 5 до 9 меньше, чем после другого хода.</translation>
    </message>
    <message>
      <source>After {move}, fewer rolls would win for you than after another move.</source>
      <translation>После {move} у тебя меньше победных бросков, чем после другого хода.</translation>
    </message>
    <message>
      <source>After {move}, the other side could still finish a line next turn.</source>
      <translation>После {move} соперник всё ещё может собрать линию следующим ходом.</translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>После {move} у {marker} победных бросков {count} из 6, а после {better} — %n из 6.</numerusform>
        <numerusform>После {move} у {marker} победных бросков {count} из 6, а после {better} — %n из 6.</numerusform>
        <numerusform>После {move} у {marker} победных бросков {count} из 6, а после {better} — %n из 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on none.</source>
      <translation>После {move} у {marker} победных бросков {count} из 6, а после {better} — ни одного.</translation>
    </message>
    <message>
      <source>Against</source>
      <comment>whom to play</comment>
      <translation>С кем играть</translation>
    </message>
    <message>
      <source>Against each other</source>
      <translation>Личные встречи</translation>
    </message>
    <message>
      <source>Against {name}: too few matches to tell.</source>
      <translation>{name}: партий пока мало.</translation>
    </message>
    <message>
      <source>Against {name}: {score}, give or take {margin}.</source>
      <translation>{name}: {score}, плюс-минус {margin}.</translation>
    </message>
    <message>
      <source>Aim for 5 to 9</source>
      <comment>the name of a lesson: be ready to win with these totals</comment>
      <translation>Целься в 5–9</translation>
    </message>
    <message>
      <source>Aim for 5 to 9: after {better}, the most of those totals would win.</source>
      <translation>Целься в 5–9: после {better} победных среди этих сумм больше всего.</translation>
    </message>
    <message>
      <source>Alden</source>
      <translation>Олден</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>Олден играет с умом, но его можно обыграть.</translation>
    </message>
    <message>
      <source>Alden’s top hat</source>
      <translation>Цилиндр Олдена</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Все</translation>
    </message>
    <message numerus="yes">
      <source>All done. The next comes back in %n day(s).</source>
      <translation>
        <numerusform>Всё сделано. Следующая — через %n день.</numerusform>
        <numerusform>Всё сделано. Следующая — через %n дня.</numerusform>
        <numerusform>Всё сделано. Следующая — через %n дней.</numerusform>
      </translation>
    </message>
    <message>
      <source>All done. The next comes back in a few minutes.</source>
      <translation>Всё сделано. Следующая — через несколько минут.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Все файлы (*)</translation>
    </message>
    <message>
      <source>All licences</source>
      <translation>Все лицензии</translation>
    </message>
    <message>
      <source>All opponents</source>
      <translation>Все соперники</translation>
    </message>
    <message>
      <source>All three stars from {name}</source>
      <translation>{name}: все три звезды твои</translation>
    </message>
    <message>
      <source>An arrow key shows the cursor.</source>
      <translation>Клавиша со стрелкой покажет курсор.</translation>
    </message>
    <message>
      <source>An idea to practise in {game}:</source>
      <translation>Потренируй приём в игре «{game}»:</translation>
    </message>
    <message>
      <source>An outlined line needs just one more marker to win.</source>
      <translation>Обведённой линии до победы не хватает одной фишки.</translation>
    </message>
    <message>
      <source>An unkind roll.</source>
      <translation>Вредный бросок.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <comment>a button: open this turn on the analysis board</comment>
      <translation>Анализ</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Анализ</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>Доска анализа</translation>
    </message>
    <message>
      <source>Another game…</source>
      <comment>a button: offer a friend a rematch at another game</comment>
      <translation>Другая игра…</translation>
    </message>
    <message>
      <source>Another move leaves more lines begun and not blocked than {move} does.</source>
      <translation>Другой ход оставляет больше начатых и не перекрытых линий, чем {move}.</translation>
    </message>
    <message>
      <source>Answers</source>
      <comment>to a worksheet</comment>
      <translation>Ответы</translation>
    </message>
    <message>
      <source>Any idea</source>
      <comment>puzzles on whatever idea</comment>
      <translation>Любой приём</translation>
    </message>
    <message>
      <source>Are the dice &amp;fair?</source>
      <translation>Кубики &amp;честные?</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>Кубики честные?</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>Как в с&amp;истеме</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the file is not valid JSON, so look for a curly quote, a missing or extra comma, or stray text.</source>
      <translation>В строке {line}, столбце {column} нарушен формат JSON: поищи фигурную кавычку, пропущенную или лишнюю запятую либо посторонний текст.</translation>
    </message>
    <message>
      <source>At most {limit} players can be added at once.</source>
      <translation>За один раз можно добавить не больше {limit} игроков.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is mistyped or a pass is missing before it.</source>
      <translation>На ходу {turn} бросок {roll} позволяет {moves}, поэтому в "{move}" опечатка или раньше не записан пропуск хода.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is not a legal move.</source>
      <translation>На ходу {turn} бросок {roll} позволяет {moves}, поэтому ход "{move}" не по правилам.</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>Ход {turn}: партия уже окончена.</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "move", and a "roll" that lists each die of the game, from 1 to 6.</source>
      <translation>На ходу {turn} в записи нужны "move" и "roll" со значением каждого кубика игры, от 1 до 6.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the "{field}" field gives {due}.</source>
      <translation>На ходу {turn} записан бросок {roll}, но поле "{field}" даёт {due}.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <comment>paper size</comment>
      <translation>Автоматически</translation>
    </message>
    <message>
      <source>Aw, next time!</source>
      <translation>Ну, в другой раз!</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Назад</translation>
    </message>
    <message>
      <source>Back to the cup</source>
      <translation>К турниру</translation>
    </message>
    <message>
      <source>Back to what was played (R)</source>
      <comment>to the real moves of the match; R is its key</comment>
      <translation>Вернуться к ходам партии (R)</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Резервная копия всех данных</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>Создать копию…</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>Создаём копию…</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Backspace</translation>
    </message>
    <message>
      <source>Backups ({pattern})</source>
      <translation>Резервные копии ({pattern})</translation>
    </message>
    <message>
      <source>Bad luck: a 2 removes one of yours. Pick the outlined X.</source>
      <translation>Не повезло: 2 убирает твою фишку. Выбери X в рамке.</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Медведь</translation>
    </message>
    <message>
      <source>Beat an opponent to win its hat. Pick one to wear.</source>
      <translation>Победи соперника и получи его шляпу. Выбери, какую надеть.</translation>
    </message>
    <message>
      <source>Beat {name} without help to win this hat.</source>
      <translation>Эту шляпу даёт {name} за победу без помощи.</translation>
    </message>
    <message>
      <source>Beat {name}.</source>
      <translation>Победа, соперник — {name}.</translation>
    </message>
    <message>
      <source>Before anything else, look for a move that finishes a line. It wins at once.</source>
      <translation>Первым делом ищи ход, который завершает линию. Он сразу выигрывает.</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>Первый ход в раунде</translation>
    </message>
    <message>
      <source>Begin many lines</source>
      <comment>the name of a lesson</comment>
      <translation>Начни много линий</translation>
    </message>
    <message>
      <source>Begin many lines: {better} leaves the most that are not blocked.</source>
      <translation>Начни много линий: после {better} неперекрытых больше всего.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Новичок</translation>
    </message>
    <message>
      <source>Beginner takes a win when there is one, and is careless otherwise.</source>
      <translation>Новичок не упустит победный ход, но в остальном невнимателен.</translation>
    </message>
    <message>
      <source>Beginner’s cap</source>
      <translation>Кепка Новичка</translation>
    </message>
    <message>
      <source>Best</source>
      <comment>the best move</comment>
      <translation>Лучший</translation>
    </message>
    <message>
      <source>Best game ever! Again, again?</source>
      <translation>Лучшая игра на свете! Ещё, ещё?</translation>
    </message>
    <message>
      <source>Best move</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Лучший ход</translation>
    </message>
    <message>
      <source>Best moves only</source>
      <comment>the name of a feat</comment>
      <translation>Без промаха</translation>
    </message>
    <message>
      <source>Best, played</source>
      <translation>Лучший, сыгран</translation>
    </message>
    <message>
      <source>Best: {move} ({chances}).</source>
      <translation>Лучший: {move} ({chances}).</translation>
    </message>
    <message>
      <source>Between friends there are no hints, and no move is taken back.</source>
      <translation>В игре с другом нет советов и ходы назад не берут.</translation>
    </message>
    <message>
      <source>Blank backs in a PDF, for two-sided printing</source>
      <translation>Пустые обороты в PDF для двусторонней печати</translation>
    </message>
    <message>
      <source>Blank backs keep the sheets apart in two-sided printing.</source>
      <translation>Пустые обороты разделяют листы при двусторонней печати.</translation>
    </message>
    <message>
      <source>Block</source>
      <comment>the name of a lesson, a verb: get in the way of the other side's line</comment>
      <translation>Перекрой линию</translation>
    </message>
    <message>
      <source>Block and threaten: of the best blocks, {better} leaves the most winning rolls.</source>
      <translation>Перекрой и пригрози: из лучших защит ход {better} даёт больше всего победных бросков.</translation>
    </message>
    <message>
      <source>Block: {better} leaves the other side the fewest winning rolls.</source>
      <translation>Перекрой линию: после {better} у соперника меньше всего победных бросков.</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Синий</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Зевок</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Доска</translation>
    </message>
    <message>
      <source>Both have a penalty of {penalty}</source>
      <translation>У обоих штраф {penalty}</translation>
    </message>
    <message>
      <source>Break two threats: removing {better} spoils two lines at once.</source>
      <translation>Сними две угрозы: без {better} рушатся сразу две линии.</translation>
    </message>
    <message>
      <source>Bringing your matches up to date. This happens only once.</source>
      <translation>Обновляем твои партии. Это нужно только один раз.</translation>
    </message>
    <message>
      <source>Bye-bye, marker.</source>
      <translation>Пока-пока, фишка.</translation>
    </message>
    <message>
      <source>Can you find a better move? Try it on the board.</source>
      <translation>Найдёшь ход получше? Попробуй на доске.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Cat</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Кот</translation>
    </message>
    <message>
      <source>Cat has a plan, but forgets it now and then.</source>
      <translation>У Кота есть план, но иногда он о нём забывает.</translation>
    </message>
    <message>
      <source>Catch up</source>
      <comment>a button: add the missing turns</comment>
      <translation>Добавить ходы</translation>
    </message>
    <message>
      <source>Cat’s bow</source>
      <translation>Бант Кота</translation>
    </message>
    <message>
      <source>Chance</source>
      <comment>decides who starts</comment>
      <translation>Жребий</translation>
    </message>
    <message>
      <source>Chances &amp;bar</source>
      <translation>&amp;Шкала шансов</translation>
    </message>
    <message>
      <source>Chances: {first}, {second}</source>
      <translation>Шансы: {first}, {second}</translation>
    </message>
    <message>
      <source>Change a player</source>
      <translation>Изменить игрока</translation>
    </message>
    <message>
      <source>Change picture or name</source>
      <translation>Сменить картинку или имя</translation>
    </message>
    <message>
      <source>Cheep cheep! Shall we play again?</source>
      <translation>Пик-пик! Сыграем ещё?</translation>
    </message>
    <message>
      <source>Cheep! Let’s play!</source>
      <translation>Пик-пик! Давай играть!</translation>
    </message>
    <message>
      <source>Cheep? I’m stuck.</source>
      <translation>Пик? Я застрял.</translation>
    </message>
    <message>
      <source>Chick</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Цыплёнок</translation>
    </message>
    <message>
      <source>Chick has only just hatched. It picks any move, and often misses a win.</source>
      <translation>Цыплёнок только что вылупился. Он ходит наугад и часто не замечает победы.</translation>
    </message>
    <message>
      <source>Chick’s eggshell</source>
      <translation>Скорлупка Цыплёнка</translation>
    </message>
    <message>
      <source>Choose a folder for the matches</source>
      <translation>Выбери папку для партий</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Сброс</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>Очистить доску</translation>
    </message>
    <message>
      <source>Close enough. The best is {move}.</source>
      <translation>Засчитано. Но лучший ход — {move}.</translation>
    </message>
    <message>
      <source>Close! The best is {move}.</source>
      <comment>nearly right</comment>
      <translation>Почти! Лучший ход — {move}.</translation>
    </message>
    <message>
      <source>Close! Try again.</source>
      <comment>nearly right</comment>
      <translation>Почти! Попробуй ещё.</translation>
    </message>
    <message>
      <source>Close: {move} was nearly the best.</source>
      <translation>Близко: {move} — почти лучший ход.</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Код</translation>
    </message>
    <message>
      <source>Code of each die</source>
      <comment>a heading: the text that follows the seed</comment>
      <translation>Коды кубиков</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Цвет</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>Столбец {column}: теперь введи номер строки.</translation>
    </message>
    <message>
      <source>Come back</source>
      <comment>a button: into the cup</comment>
      <translation>Вернуться</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Перелом</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Готово</translation>
    </message>
    <message>
      <source>Confirm to cross out {sum}.</source>
      <translation>Нажми «Готово» и зачеркни {sum}.</translation>
    </message>
    <message>
      <source>Confirm to play {move}.</source>
      <translation>Нажми «Готово», чтобы сыграть {move}.</translation>
    </message>
    <message>
      <source>Connect</source>
      <translation>Подключиться</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Подключение…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Скопировано</translation>
    </message>
    <message numerus="yes">
      <source>Copied %n player(s). Paste the table into a spreadsheet.</source>
      <translation>
        <numerusform>Скопировано игроков: %n. Вставь их в электронную таблицу.</numerusform>
        <numerusform>Скопировано игроков: %n. Вставь их в электронную таблицу.</numerusform>
        <numerusform>Скопировано игроков: %n. Вставь их в электронную таблицу.</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>Скопировано. Ответов там нет.</translation>
    </message>
    <message>
      <source>Copies</source>
      <comment>how many sheets to print</comment>
      <translation>Экземпляры</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Копировать</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Копировать итог</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>Копировать код</translation>
    </message>
    <message>
      <source>Count again: another move counts more than {move}.</source>
      <translation>Посчитай ещё раз: другой ход даёт больше, чем {move}.</translation>
    </message>
    <message>
      <source>Count again: {move} is not the marker to remove.</source>
      <translation>Посчитай ещё раз: убрать надо не {move}.</translation>
    </message>
    <message>
      <source>Count the lines through a cell that somebody can still win. Take the cell that has the most.</source>
      <translation>Посчитай, сколько через клетку идёт линий, которые ещё можно собрать. Займи ту, где их больше всего.</translation>
    </message>
    <message>
      <source>Count the threats again: another move does better than {move}.</source>
      <translation>Посчитай угрозы ещё раз: есть ход лучше, чем {move}.</translation>
    </message>
    <message>
      <source>Cross out a whole row or column to win the round.</source>
      <translation>Зачеркни всю строку или столбец — и раунд твой.</translation>
    </message>
    <message>
      <source>Cross out as few numbers as you can. Those that you keep help you to make later rolls.</source>
      <translation>Зачёркивай как можно меньше чисел. Оставшиеся помогут набрать следующие броски.</translation>
    </message>
    <message>
      <source>Cross out numbers that add up to the roll. The first to fill a row or a column wins.</source>
      <translation>Зачёркивай числа, которые в сумме дают бросок. Побеждает тот, кто первым соберёт строку или столбец.</translation>
    </message>
    <message>
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>После {better} шанс собрать линию за два хода — {high}, а после {move} — лишь {low}.</translation>
    </message>
    <message>
      <source>Cup match</source>
      <comment>a badge on a match</comment>
      <translation>Турнир</translation>
    </message>
    <message>
      <source>Cups</source>
      <translation>Кубки</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>День</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n player(s)?</source>
      <translation>
        <numerusform>Удалить %n игрока?</numerusform>
        <numerusform>Удалить %n игроков?</numerusform>
        <numerusform>Удалить %n игроков?</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete this copy forever?</source>
      <translation>Удалить эту копию навсегда?</translation>
    </message>
    <message>
      <source>Delete this match from your History?</source>
      <translation>Удалить эту партию из твоей истории?</translation>
    </message>
    <message>
      <source>Delete {name}?</source>
      <translation>Удалить игрока «{name}»?</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Удалить…</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>Кубики</translation>
    </message>
    <message>
      <source>Dice against moves</source>
      <comment>luck compared with skill</comment>
      <translation>Удача и умение</translation>
    </message>
    <message>
      <source>Die {number} shows {face}</source>
      <translation>На кубике {number} выпало {face}</translation>
    </message>
    <message>
      <source>Die {number}, not rolled</source>
      <translation>Кубик {number}, не брошен</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Закончить</translation>
    </message>
    <message>
      <source>Drew with {name}.</source>
      <translation>Ничья, соперник — {name}.</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>Выбыть</translation>
    </message>
    <message>
      <source>Each name can be in the cup only once.</source>
      <translation>Имена в турнире не должны повторяться.</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>Сначала каждый игрок показывает конец цепочки хешей SHA-256, а потом на каждом ходу открывает ещё одно звено. В записи хранятся концы цепочек и последние звенья: по ним можно заново вычислить любой бросок.</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>a worksheet</comment>
      <translation>Легко</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>an opponent</comment>
      <translation>Легко</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>Слон</translation>
    </message>
    <message>
      <source>End the cup</source>
      <translation>Прервать турнир</translation>
    </message>
    <message>
      <source>End this cup now?</source>
      <translation>Прервать турнир?</translation>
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
      <translation>Esc — назад.</translation>
    </message>
    <message>
      <source>Every move has the same chances.</source>
      <translation>У всех ходов равные шансы.</translation>
    </message>
    <message>
      <source>Every roll</source>
      <translation>Все броски</translation>
    </message>
    <message>
      <source>Every roll follows from one secret text, the seed. Its SHA-256 is a fingerprint that no other seed would give. This guards you against the program, not against yourself: the seed is in your own files all along.</source>
      <translation>Каждый бросок получается из одного секретного текста — сида. Его SHA-256 — это отпечаток, которого не даст никакой другой сид. Это защита от программы, но не от тебя: сид всё время лежит в твоих файлах.</translation>
    </message>
    <message>
      <source>Every roll in this game</source>
      <translation>Все броски в этой игре</translation>
    </message>
    <message>
      <source>Every round</source>
      <comment>the name of a feat</comment>
      <translation>Всухую</translation>
    </message>
    <message>
      <source>Everyone</source>
      <comment>a box that ticks all players</comment>
      <translation>Все</translation>
    </message>
    <message>
      <source>Everyone plays everyone once. Players, guests and computers can all take part.</source>
      <translation>Каждый играет с каждым по разу. Участвовать могут игроки, гости и компьютерные соперники.</translation>
    </message>
    <message>
      <source>Everything in it was here already.</source>
      <translation>Всё, что есть в копии, здесь уже было.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Экспорт</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>Экспорт партии</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Экспорт…</translation>
    </message>
    <message>
      <source>Feats</source>
      <comment>achievements</comment>
      <translation>Достижения</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win.</source>
      <translation>Чтобы победить, собери строку, столбец или большую диагональ.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A 1, 3 or 5 places one marker, and a 4 places two.</source>
      <translation>Чтобы победить, собери строку, столбец или большую диагональ. На 1, 3 или 5 ставят одну фишку, на 4 — две.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A full board with no line is a draw.</source>
      <translation>Чтобы победить, собери строку, столбец или большую диагональ. Полная доска без линии — ничья.</translation>
    </message>
    <message>
      <source>Find every way</source>
      <translation>Найди все способы</translation>
    </message>
    <message>
      <source>Find the best move in {game}.</source>
      <translation>Найди лучший ход в игре «{game}».</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>Найди лучший ход.</translation>
    </message>
    <message>
      <source>Find the lines through a cell that somebody can still win. Count 1 for each line, and 1 for each marker on it. Take the cell that counts most.</source>
      <translation>Найди линии через клетку, которые ещё можно собрать. Считай 1 за каждую линию и 1 за каждую фишку на ней. Займи клетку, где выйдет больше всего.</translation>
    </message>
    <message numerus="yes">
      <source>Finish %n more match(es) of {game} without help to see which opponent you play like.</source>
      <translation>
        <numerusform>Сыграй без помощи ещё %n партию в игре «{game}» и узнаешь, чей у тебя уровень.</numerusform>
        <numerusform>Сыграй без помощи ещё %n партии в игре «{game}» и узнаешь, чей у тебя уровень.</numerusform>
        <numerusform>Сыграй без помощи ещё %n партий в игре «{game}» и узнаешь, чей у тебя уровень.</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Завершить</translation>
    </message>
    <message>
      <source>Finish the line</source>
      <comment>the name of a lesson</comment>
      <translation>Собери линию</translation>
    </message>
    <message>
      <source>Finish the line: {better} wins at once.</source>
      <translation>Собери линию: ход {better} сразу выигрывает.</translation>
    </message>
    <message>
      <source>First add up the dots on both dice, and pick the total.</source>
      <translation>Сначала сложи точки на обоих кубиках и выбери сумму.</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>Первый игрок</translation>
    </message>
    <message>
      <source>First to 3 wins</source>
      <translation>До 3 побед</translation>
    </message>
    <message>
      <source>Five choices or more, and the best each time</source>
      <translation>Пять решений или больше, и каждое — лучшее</translation>
    </message>
    <message>
      <source>Five puzzles for {date}</source>
      <translation>Пять задач на {date}</translation>
    </message>
    <message>
      <source>Forget</source>
      <comment>a button: this friend</comment>
      <translation>Забыть</translation>
    </message>
    <message>
      <source>Forget this friend?</source>
      <translation>Забыть этого друга?</translation>
    </message>
    <message>
      <source>Four in a line win, but my O is in your way. Roll!</source>
      <translation>Четыре в ряд — победа, но тебе мешает мой O. Бросай!</translation>
    </message>
    <message>
      <source>Four in a row: you win! A column or a long diagonal wins too.</source>
      <translation>Четыре в ряд: победа! Столбец и большая диагональ тоже годятся.</translation>
    </message>
    <message>
      <source>Fox</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Лиса</translation>
    </message>
    <message>
      <source>Fox is clever. It often misses the best move, but seldom by much.</source>
      <translation>Лиса хитра: лучший ход находит не всегда, но обычно близка к нему.</translation>
    </message>
    <message>
      <source>Fox’s feathered hat</source>
      <translation>Шляпа Лисы с пером</translation>
    </message>
    <message>
      <source>Friend</source>
      <translation>Друг</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>Друзья</translation>
    </message>
    <message>
      <source>Frog</source>
      <translation>Лягушка</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>Из файла…</translation>
    </message>
    <message>
      <source>From your own matches, to try again.</source>
      <comment>stands under a number of positions</comment>
      <translation>Из твоих партий: попробуй ещё раз.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Игра</translation>
    </message>
    <message>
      <source>Get ready to win</source>
      <comment>the name of a lesson</comment>
      <translation>Готовь победу</translation>
    </message>
    <message>
      <source>Get ready to win: {better} leaves the most winning rolls.</source>
      <translation>Готовь победу: после {better} победных бросков больше всего.</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>Сенсация</translation>
    </message>
    <message>
      <source>Give up the least</source>
      <comment>the name of a lesson: remove the own marker that matters least</comment>
      <translation>Отдай лишнюю</translation>
    </message>
    <message>
      <source>Give up the least: {better} is needed least to block or to build.</source>
      <translation>Отдай лишнюю: фишка на {better} меньше всех нужна для защиты или атаки.</translation>
    </message>
    <message>
      <source>Go for the cheapest line: after {better}, a line needs the smallest sum.</source>
      <translation>Выбери лёгкую линию: после {better} останется набрать меньше всего.</translation>
    </message>
    <message>
      <source>Go to the match</source>
      <translation>К партии</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>Хорошая игра!</translation>
    </message>
    <message>
      <source>Good luck.</source>
      <comment>a greeting as a match begins</comment>
      <translation>Удачи.</translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>Оцениваем %n старую партию…</numerusform>
        <numerusform>Оцениваем %n старые партии…</numerusform>
        <numerusform>Оцениваем %n старых партий…</numerusform>
      </translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Зелёный</translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>Карточка: {name}</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Гость</translation>
    </message>
    <message>
      <source>Guest’s name</source>
      <translation>Имя гостя</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>a worksheet</comment>
      <translation>Трудно</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>an opponent</comment>
      <translation>Трудно</translation>
    </message>
    <message>
      <source>Hats</source>
      <translation>Шляпы</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>Фора</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>Привет!</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Справка</translation>
    </message>
    <message>
      <source>Here is an example.</source>
      <translation>Вот пример.</translation>
    </message>
    <message>
      <source>Here the numbers lie in a new order.</source>
      <translation>Здесь числа стоят в другом порядке.</translation>
    </message>
    <message>
      <source>Hey, I liked that one!</source>
      <translation>Эй, моя любимая!</translation>
    </message>
    <message>
      <source>Hey, that’s my toy!</source>
      <translation>Эй, моя игрушка!</translation>
    </message>
    <message>
      <source>Hi! I’m new at this.</source>
      <translation>Привет! Я ещё учусь.</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Совет</translation>
    </message>
    <message>
      <source>Histor&amp;y</source>
      <translation>&amp;История</translation>
    </message>
    <message>
      <source>History</source>
      <translation>История</translation>
    </message>
    <message>
      <source>Hoo! In one swoop!</source>
      <translation>Ух! Одним махом!</translation>
    </message>
    <message>
      <source>Hoo! My marker!</source>
      <translation>Ух! Моя фишка!</translation>
    </message>
    <message>
      <source>Hoo! Two at once.</source>
      <translation>Ух! Сразу две.</translation>
    </message>
    <message>
      <source>Hoo! Two the same!</source>
      <translation>Ух! Два одинаковых!</translation>
    </message>
    <message>
      <source>Hoo. Let us begin.</source>
      <translation>Угу. Приступим.</translation>
    </message>
    <message>
      <source>Hooray for you!</source>
      <translation>Ура! Молодец!</translation>
    </message>
    <message>
      <source>How hard</source>
      <translation>Сложность</translation>
    </message>
    <message>
      <source>How many dots are there in all?</source>
      <translation>Сколько всего точек?</translation>
    </message>
    <message>
      <source>How many of the 36 rolls win?</source>
      <translation>Сколько бросков из 36 победные?</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>Сколько</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Как играть</translation>
    </message>
    <message>
      <source>How well do you play?</source>
      <translation>Как ты играешь?</translation>
    </message>
    <message>
      <source>How well does {name} play?</source>
      <translation>Как играет {name}?</translation>
    </message>
    <message>
      <source>How well they play</source>
      <translation>Уровень игры</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>Складываю в уме</translation>
    </message>
    <message>
      <source>I did it! Cheep!</source>
      <translation>Получилось! Пик-пик!</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>Ввести код</translation>
    </message>
    <message>
      <source>I lost, so the numbers I have left are my penalty. After five rounds, the lower penalty wins.</source>
      <translation>Я проиграл, и мои оставшиеся числа идут в штраф. У кого за пять раундов он меньше, тот победил.</translation>
    </message>
    <message>
      <source>I must let this one go.</source>
      <translation>Эту придётся отдать.</translation>
    </message>
    <message>
      <source>I must pass.</source>
      <translation>Пропускаю ход.</translation>
    </message>
    <message>
      <source>I obey the die.</source>
      <translation>Слушаюсь кубика.</translation>
    </message>
    <message>
      <source>I pecked my own!</source>
      <translation>Я склевал свою!</translation>
    </message>
    <message>
      <source>I send a code</source>
      <translation>Отправить код</translation>
    </message>
    <message>
      <source>I shall watch and wait.</source>
      <translation>Посижу, посмотрю.</translation>
    </message>
    <message>
      <source>I sneaked in a line!</source>
      <translation>Раз — и линия моя!</translation>
    </message>
    <message>
      <source>I was sitting there!</source>
      <translation>Я же там сидел!</translation>
    </message>
    <message>
      <source>Idea</source>
      <translation>Приём</translation>
    </message>
    <message>
      <source>If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers.</source>
      <translation>Если соперник может собрать линию следующим ходом, помешай ему. Помни: когда выпадает 4, ставят две фишки.</translation>
    </message>
    <message>
      <source>If you can cross out something, you must. If you cannot, you pass.</source>
      <translation>Если можно что-то зачеркнуть, зачеркнуть нужно. Если нельзя, ты пропускаешь ход.</translation>
    </message>
    <message>
      <source>In a shell, this line gives the fingerprint again:</source>
      <translation>Эта строка в терминале снова выдаст отпечаток:</translation>
    </message>
    <message>
      <source>In one go? Wow!</source>
      <translation>Сразу? Ух ты!</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>Идёт</translation>
    </message>
    <message>
      <source>In the match you played {move}, and this time {now}.</source>
      <translation>Твой ход в партии: {move}, а сейчас: {now}.</translation>
    </message>
    <message>
      <source>In the match you played {move}.</source>
      <translation>Твой ход в партии: {move}.</translation>
    </message>
    <message>
      <source>In the position, "{cell}" is not on the grid, or is given twice.</source>
      <translation>В позиции клетки "{cell}" не существует, или она указана дважды.</translation>
    </message>
    <message>
      <source>In the position, "{field}" must be from {lowest} to {highest}, and not {value}.</source>
      <translation>В позиции "{field}" должно быть от {lowest} до {highest}, а не {value}.</translation>
    </message>
    <message>
      <source>In {game} you play about like {name}.</source>
      <translation>В игре «{game}» ты играешь примерно как {name}.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Приглашение</translation>
    </message>
    <message>
      <source>Invite</source>
      <comment>a button: make a code to send to a friend</comment>
      <translation>Пригласить</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>Пригласить или ввести код</translation>
    </message>
    <message>
      <source>It cannot be read.</source>
      <comment>a copy</comment>
      <translation>Она не читается.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>Позиция вернётся через %n день.</numerusform>
        <numerusform>Позиция вернётся через %n дня.</numerusform>
        <numerusform>Позиция вернётся через %n дней.</numerusform>
      </translation>
    </message>
    <message>
      <source>It comes back in a few minutes.</source>
      <translation>Позиция вернётся через несколько минут.</translation>
    </message>
    <message>
      <source>It is built on Python {python}, NumPy, Qt {qt} and PySide6. The last two are under the GNU LGPL 3. The typeface is Inter, under the SIL Open Font License.</source>
      <translation>Программа использует Python {python}, NumPy, Qt {qt} и PySide6. Последние два — под лицензией GNU LGPL 3. Шрифт — Inter, под лицензией SIL Open Font License.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>Сейчас не твой ход.</translation>
    </message>
    <message>
      <source>It is your move.</source>
      <translation>Твой ход.</translation>
    </message>
    <message>
      <source>It is your turn, and you have rolled. Find the best move.</source>
      <translation>Твой ход, бросок уже сделан. Найди лучший ход.</translation>
    </message>
    <message>
      <source>It is {name}’s move.</source>
      <translation>Ходит {name}.</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>Ходит {name}. Нажми «Бросить», и {name} сыграет.</translation>
    </message>
    <message>
      <source>It matters most if you roll {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Важнее всего это, если потом у тебя выпадет {roll}: тогда {better} лучше, чем {move}, на {gap}.</translation>
    </message>
    <message>
      <source>It matters most if {name} rolls {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Важнее всего это, если потом {name} бросит и выпадет {roll}: тогда {better} лучше, чем {move}, на {gap}.</translation>
    </message>
    <message>
      <source>It was a close match.</source>
      <translation>Борьба была равной.</translation>
    </message>
    <message numerus="yes">
      <source>It will wait in History, but leaving it ends your run of %n win(s).</source>
      <translation>
        <numerusform>Партия подождёт в истории, но твоя серия из %n победы прервётся.</numerusform>
        <numerusform>Партия подождёт в истории, но твоя серия из %n побед прервётся.</numerusform>
        <numerusform>Партия подождёт в истории, но твоя серия из %n побед прервётся.</numerusform>
      </translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>Его код перестанет работать.</translation>
    </message>
    <message>
      <source>Its own colour</source>
      <comment>of an animal</comment>
      <translation>Свой цвет</translation>
    </message>
    <message>
      <source>It’s a draw! One more?</source>
      <translation>У нас ничья! Ещё разок?</translation>
    </message>
    <message>
      <source>I’ll bury this one.</source>
      <translation>Эту я закопаю.</translation>
    </message>
    <message>
      <source>I’ll hide my tracks.</source>
      <translation>Замету следы.</translation>
    </message>
    <message>
      <source>I’ll sit and stay.</source>
      <translation>Сижу и жду.</translation>
    </message>
    <message>
      <source>I’m awake. Let’s play.</source>
      <translation>Я проснулся. Играем.</translation>
    </message>
    <message>
      <source>Join</source>
      <comment>a button: accept a friend's invitation</comment>
      <translation>Присоединиться</translation>
    </message>
    <message>
      <source>Just starting</source>
      <comment>how well someone plays</comment>
      <translation>Только начинает</translation>
    </message>
    <message>
      <source>Keep it</source>
      <comment>a button: keep the move that the coach has stopped</comment>
      <translation>Оставить</translation>
    </message>
    <message>
      <source>Keep it simple: no percentages, grades or streaks</source>
      <translation>Простой режим: без процентов, оценок и серий</translation>
    </message>
    <message>
      <source>Keep this fingerprint. When the match ends, this page shows the seed.</source>
      <translation>Сохрани этот отпечаток. Когда партия закончится, здесь появится сид.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Клавиши</translation>
    </message>
    <message>
      <source>Knows the rules</source>
      <comment>how well someone plays</comment>
      <translation>Знает правила</translation>
    </message>
    <message>
      <source>Ladybird</source>
      <translation>Божья коровка</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>Учёба</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>Покинуть партию</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>Покинуть эту партию?</translation>
    </message>
    <message>
      <source>Lesson: {idea}</source>
      <translation>Урок: {idea}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Уроки</translation>
    </message>
    <message>
      <source>Let’s try it together. Press Roll.</source>
      <translation>Попробуем вместе. Нажми «Бросить».</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Лицензии</translation>
    </message>
    <message>
      <source>Lion</source>
      <translation>Лев</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Журнал</translation>
    </message>
    <message>
      <source>Look, I rolled twins!</source>
      <translation>Смотри, близнецы!</translation>
    </message>
    <message>
      <source>Losing costs {sum}</source>
      <comment>the penalty for losing this round now</comment>
      <translation>Грозит штраф {sum}</translation>
    </message>
    <message>
      <source>Losing this round costs {sum}. The penalties so far add up to {total}.</source>
      <translation>Штраф за проигрыш в этом раунде — {sum}. Всего штрафа пока {total}.</translation>
    </message>
    <message>
      <source>Lost to {name}.</source>
      <translation>Поражение, соперник — {name}.</translation>
    </message>
    <message>
      <source>Lower penalty wins</source>
      <translation>Меньше штраф — победа</translation>
    </message>
    <message>
      <source>Lucky you!</source>
      <translation>Везёт же!</translation>
    </message>
    <message>
      <source>M&amp;ute</source>
      <translation>Без &amp;звука</translation>
    </message>
    <message>
      <source>Make a fork: {better} leaves two ways to win.</source>
      <translation>Сделай вилку: ход {better} даёт два пути к победе.</translation>
    </message>
    <message>
      <source>Make a threat: {better} leaves the most winning rolls.</source>
      <translation>Создай угрозу: после {better} победных бросков больше всего.</translation>
    </message>
    <message>
      <source>Make and break threats</source>
      <comment>the name of a lesson</comment>
      <translation>Создавай и снимай угрозы</translation>
    </message>
    <message>
      <source>Make and break threats: removing {better} loses or unblocks the fewest threats.</source>
      <translation>Создавай и снимай угрозы: без {better} их теряется или открывается меньше всего.</translation>
    </message>
    <message>
      <source>Make and break threats: {better} makes or breaks the most of them.</source>
      <translation>Создавай и снимай угрозы: ход {better} создаёт или снимает их больше всего.</translation>
    </message>
    <message>
      <source>Make each copy different</source>
      <translation>Сделать все листы разными</translation>
    </message>
    <message>
      <source>Make it even</source>
      <comment>with a head start for the weaker side</comment>
      <translation>Уравнять шансы</translation>
    </message>
    <message>
      <source>Making the sheets…</source>
      <translation>Готовим листы…</translation>
    </message>
    <message>
      <source>Match records ({pattern})</source>
      <translation>Записи партий ({pattern})</translation>
    </message>
    <message>
      <source>Match {number} of {matches}.</source>
      <translation>Партия {number} из {matches}.</translation>
    </message>
    <message>
      <source>Match {round}</source>
      <comment>the first match, the second and so on</comment>
      <translation>Партия {round}</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Партии</translation>
    </message>
    <message>
      <source>Matches and friends</source>
      <translation>Партии и друзья</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>a worksheet</comment>
      <translation>Средне</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Меню</translation>
    </message>
    <message>
      <source>Monkey</source>
      <translation>Обезьяна</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Ещё</translation>
    </message>
    <message>
      <source>More ways to play</source>
      <translation>Другие способы игры</translation>
    </message>
    <message>
      <source>Mouse</source>
      <comment>the animal</comment>
      <translation>Мышка</translation>
    </message>
    <message>
      <source>Moves</source>
      <comment>a tab: the possible moves</comment>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>Moves will be listed here.</source>
      <translation>Здесь появятся ходы.</translation>
    </message>
    <message>
      <source>Moves, newest first</source>
      <translation>Ходы, сначала новые</translation>
    </message>
    <message>
      <source>My whiskers! Already?</source>
      <translation>Ах, мои усы! Уже?</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Имя</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Имя</translation>
    </message>
    <message>
      <source>Neck and neck! One more run?</source>
      <translation>Ноздря в ноздрю! Ещё забег?</translation>
    </message>
    <message>
      <source>Neither side can play, so each takes the numbers that it has left as a penalty.</source>
      <translation>Ходов нет ни у кого, и каждому идут в штраф его оставшиеся числа.</translation>
    </message>
    <message>
      <source>New</source>
      <comment>a button: a new match</comment>
      <translation>Новая</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>Новая партия</translation>
    </message>
    <message>
      <source>New ones</source>
      <comment>a button: other puzzles or grids of the same kind</comment>
      <translation>Другие</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>a button: to the next step</comment>
      <translation>Дальше</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <comment>the second best move</comment>
      <translation>Второй по силе: {move} ({chances}).</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Следующий месяц</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Дальше</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Следующий ход</translation>
    </message>
    <message>
      <source>Next: {match}</source>
      <comment>Ann against Bo</comment>
      <translation>Играют {match}</translation>
    </message>
    <message>
      <source>Nicely done.</source>
      <translation>Отлично сыграно.</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>Ответов пока нет</translation>
    </message>
    <message>
      <source>No backup was made, because {reason}.</source>
      <translation>Резервная копия не создана: {reason}.</translation>
    </message>
    <message>
      <source>No head start is needed. This match is about even already.</source>
      <translation>Фора не нужна: шансы и так почти равны.</translation>
    </message>
    <message>
      <source>No head start: even the smallest would tip the match too far the other way.</source>
      <translation>Без форы: даже самая маленькая дала бы слишком большой перевес.</translation>
    </message>
    <message>
      <source>No matches here yet. Each is stored from its first roll.</source>
      <translation>Партий пока нет. Каждая сохраняется с первого броска.</translation>
    </message>
    <message>
      <source>No move for me.</source>
      <translation>У меня нет хода.</translation>
    </message>
    <message>
      <source>No program here opens PDF files. It is saved as {path}.</source>
      <translation>Здесь нет программы, которая открывает PDF. Файл сохранён как {path}.</translation>
    </message>
    <message>
      <source>No roll wins the round yet</source>
      <translation>Победных бросков пока нет</translation>
    </message>
    <message>
      <source>No turn has been played yet.</source>
      <translation>Ходов ещё не было.</translation>
    </message>
    <message>
      <source>No way through.</source>
      <translation>Тут не пролезть.</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Никому</translation>
    </message>
    <message>
      <source>Nobody has answered yet. Check that you both have the same code, and that you both have the app open.</source>
      <translation>Пока никто не ответил. Проверьте, что код у вас одинаковый и приложение открыто у обоих.</translation>
    </message>
    <message>
      <source>Nobody will win it. To resume it later instead, just leave this page: it waits under New match.</source>
      <translation>Кубок никому не достанется. Если хочешь доиграть позже, просто уйди с этой страницы: турнир подождёт в разделе «Новая партия».</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>Сейчас недоступно</translation>
    </message>
    <message>
      <source>Not bad at all.</source>
      <translation>Совсем неплохо.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Не сейчас</translation>
    </message>
    <message>
      <source>Not played yet.</source>
      <translation>Ещё не сыграно.</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <comment>each is a run, as 1, 2, 3</comment>
      <translation>Не совсем. Посчитаем: {first} и дальше {second}.</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>Не совсем. Лучший ход — {move}.</translation>
    </message>
    <message>
      <source>Not quite. Try again.</source>
      <translation>Не совсем. Попробуй ещё.</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>Ты тут ни при чём.</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved.</source>
      <translation>Пока не удастся сохранить эту партию, другу ничего не отправится.</translation>
    </message>
    <message>
      <source>Nothing could be played.</source>
      <translation>Ходить было нечем.</translation>
    </message>
    <message>
      <source>Nothing is picked yet.</source>
      <translation>Пока ничего не выбрано.</translation>
    </message>
    <message>
      <source>Nothing is sent or received until you agree to the relay {relay}.</source>
      <translation>Связи не будет, пока ты не разрешишь посредника {relay}.</translation>
    </message>
    <message>
      <source>Nothing was changed, because {reason}.</source>
      <translation>Ничего не изменилось: {reason}.</translation>
    </message>
    <message>
      <source>Nothing was lost.</source>
      <translation>Ничего не пропало.</translation>
    </message>
    <message>
      <source>Nothing was restored, because {reason}.</source>
      <translation>Ничего не восстановлено: {reason}.</translation>
    </message>
    <message>
      <source>Now press Confirm.</source>
      <translation>Теперь нажми «Готово».</translation>
    </message>
    <message>
      <source>Now your row is free. Roll!</source>
      <translation>Теперь твоя строка свободна. Бросай!</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>ОК</translation>
    </message>
    <message>
      <source>Octopus</source>
      <translation>Осьминог</translation>
    </message>
    <message>
      <source>Off the table it goes.</source>
      <translation>Смахну со стола.</translation>
    </message>
    <message>
      <source>Oh no, poor you!</source>
      <translation>Ой, бедняжка!</translation>
    </message>
    <message>
      <source>Oh! I could have won.</source>
      <translation>Ой! Я же мог выиграть.</translation>
    </message>
    <message>
      <source>Oh! I got a line!</source>
      <translation>Ой! У меня линия!</translation>
    </message>
    <message>
      <source>Oh, bad luck!</source>
      <translation>Эх, не повезло!</translation>
    </message>
    <message>
      <source>Oh, that was clever.</source>
      <translation>О, вот это ловко.</translation>
    </message>
    <message>
      <source>On a 2, keep the markers that block a line or build one. Remove the one that does least.</source>
      <translation>Выпало 2 — береги фишки, которые перекрывают или строят линию. Убери ту, от которой меньше всего пользы.</translation>
    </message>
    <message>
      <source>On your own grid, cross out one, two, three or four numbers that add up to your roll. For an 8, that could be 8, or 3 and 5, or 1, 2 and 5.</source>
      <translation>Зачеркни в своей карточке одно, два, три или четыре числа, дающие в сумме твой бросок. Для 8 это может быть 8, или 3 и 5, или 1, 2 и 5.</translation>
    </message>
    <message>
      <source>One at a time, please.</source>
      <translation>Не так быстро, пожалуйста.</translation>
    </message>
    <message>
      <source>One die shows {face}. What does the other show?</source>
      <translation>На одном кубике {face}. А на другом?</translation>
    </message>
    <message>
      <source>One fewer for me.</source>
      <translation>У меня минус одна.</translation>
    </message>
    <message>
      <source>One less</source>
      <translation>На один меньше</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>На один больше</translation>
    </message>
    <message>
      <source>One number alone counts too. Use no number twice in one sum.</source>
      <translation>Одно число тоже считается. В одной сумме числа не повторяются.</translation>
    </message>
    <message>
      <source>One of you is X and the other is O. Take turns to roll one die, and do what it says.</source>
      <translation>Один играет за X, другой за O. По очереди бросайте кубик и делайте, что он велит.</translation>
    </message>
    <message>
      <source>One on each line, or with commas between them</source>
      <translation>По одному в строке или через запятую</translation>
    </message>
    <message>
      <source>One roll</source>
      <translation>С ходу</translation>
    </message>
    <message>
      <source>One roll! Goodness.</source>
      <translation>Один бросок! Ну и ну.</translation>
    </message>
    <message>
      <source>One roll. Remarkable.</source>
      <translation>Один бросок. Сильно.</translation>
    </message>
    <message>
      <source>One side begins with markers already on the board.</source>
      <translation>Один из игроков начинает с фишками на доске.</translation>
    </message>
    <message>
      <source>One side begins with rounds already won.</source>
      <translation>Один из игроков начинает с выигранными раундами.</translation>
    </message>
    <message>
      <source>One, two! Cheep!</source>
      <translation>Раз, два! Пик-пик!</translation>
    </message>
    <message>
      <source>Oops! I missed a win.</source>
      <translation>Ой! Прозевал победу.</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>Ой, у меня нет хода.</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Открыть партию</translation>
    </message>
    <message>
      <source>Open the PDF</source>
      <translation>Открыть PDF</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Соперник</translation>
    </message>
    <message>
      <source>Optional: same seed, same dice</source>
      <translation>По желанию: тот же сид — те же броски</translation>
    </message>
    <message>
      <source>Orange</source>
      <comment>the colour</comment>
      <translation>Оранжевый</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Ой!</translation>
    </message>
    <message>
      <source>Owl</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Сова</translation>
    </message>
    <message>
      <source>Owl sees nearly everything, and is hard to beat.</source>
      <translation>Сова видит почти всё, и победить её трудно.</translation>
    </message>
    <message>
      <source>Owl’s scholar’s cap</source>
      <translation>Учёная шапочка Совы</translation>
    </message>
    <message>
      <source>PDF files ({pattern})</source>
      <translation>Файлы PDF ({pattern})</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>Панда</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>Размер бумаги</translation>
    </message>
    <message>
      <source>Paper: {size}</source>
      <translation>Бумага: {size}</translation>
    </message>
    <message>
      <source>Paper: {size}, or {other} in a PDF</source>
      <translation>Бумага: {size}, в PDF — {other}</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a turn without a move</comment>
      <translation>Пропуск</translation>
    </message>
    <message>
      <source>Past days</source>
      <comment>the calendar of the daily puzzles</comment>
      <translation>Прошлые дни</translation>
    </message>
    <message>
      <source>Paste</source>
      <comment>a button: take the code from the clipboard</comment>
      <translation>Вставить</translation>
    </message>
    <message>
      <source>Paste or type the names</source>
      <translation>Вставь или набери имена</translation>
    </message>
    <message>
      <source>Patience pays.</source>
      <translation>Терпение — сила.</translation>
    </message>
    <message>
      <source>Penalties</source>
      <comment>points against a player; not a punishment</comment>
      <translation>Штрафы</translation>
    </message>
    <message>
      <source>Penalties: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Штрафы: {first}, {second}</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>Штраф: {name}</translation>
    </message>
    <message>
      <source>Penalty: {penalty}.</source>
      <translation>Штраф: {penalty}.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Пингвин</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Идеал</translation>
    </message>
    <message>
      <source>Perfect always plays the best move. Only the dice can beat it.</source>
      <translation>Идеал всегда делает лучший ход. Победить его помогут только кубики.</translation>
    </message>
    <message>
      <source>Perfect’s crown</source>
      <translation>Корона Идеала</translation>
    </message>
    <message>
      <source>Person</source>
      <comment>an opponent who is not a computer</comment>
      <translation>Человек</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>Выбери клетку, чтобы сменить фишку.</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>Выбери клетку.</translation>
    </message>
    <message>
      <source>Pick a feat to see how it is earned.</source>
      <translation>Выбери достижение и узнай, как его получить.</translation>
    </message>
    <message>
      <source>Pick a move first, or press an arrow key to show the cursor.</source>
      <translation>Сначала выбери ход или нажми стрелку, чтобы появился курсор.</translation>
    </message>
    <message>
      <source>Pick a number to cross it out, or to open it again.</source>
      <translation>Выбери число, чтобы зачеркнуть или вернуть его.</translation>
    </message>
    <message>
      <source>Pick a number to swap with {number}.</source>
      <translation>Выбери, с каким числом поменять {number}.</translation>
    </message>
    <message>
      <source>Pick an empty cell.</source>
      <translation>Выбери пустую клетку.</translation>
    </message>
    <message>
      <source>Pick an {marker} to remove.</source>
      <translation>Выбери, какой {marker} убрать.</translation>
    </message>
    <message>
      <source>Pick how well they play. You can change it for each one later.</source>
      <translation>Выбери, как они играют. Потом это можно изменить для каждого.</translation>
    </message>
    <message>
      <source>Pick how well {name} plays.</source>
      <translation>Выбери, как играет {name}.</translation>
    </message>
    <message>
      <source>Pick it to wear it.</source>
      <translation>Выбери, чтобы надеть.</translation>
    </message>
    <message>
      <source>Pick numbers that add up to {roll}.</source>
      <translation>Выбери числа с суммой {roll}.</translation>
    </message>
    <message>
      <source>Pick someone, or type a guest’s name.</source>
      <translation>Выбери кого-нибудь или введи имя гостя.</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>Закончи выбор хода.</translation>
    </message>
    <message>
      <source>Pick the roll</source>
      <translation>Выбери бросок</translation>
    </message>
    <message>
      <source>Pick three to six faces.</source>
      <translation>Выбери от трёх до шести участников.</translation>
    </message>
    <message>
      <source>Pick two different people.</source>
      <translation>Выбери двух разных игроков.</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>Выбери две пустые клетки.</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Картинка</translation>
    </message>
    <message>
      <source>Pig</source>
      <translation>Поросёнок</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>Розовый</translation>
    </message>
    <message>
      <source>Place one</source>
      <comment>one marker</comment>
      <translation>Поставить фишку</translation>
    </message>
    <message>
      <source>Place one of your markers on an empty cell.</source>
      <translation>Поставь свою фишку на пустую клетку.</translation>
    </message>
    <message>
      <source>Place two</source>
      <comment>two markers</comment>
      <translation>Поставить две фишки</translation>
    </message>
    <message>
      <source>Place two of your markers.</source>
      <translation>Поставь две свои фишки.</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a button or a tab: begin a match</comment>
      <translation>Играть</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>Играй с другом по сети: в реальном времени или по одному ходу в день. Один отправляет код, другой его вводит.</translation>
    </message>
    <message>
      <source>Play a match</source>
      <comment>a button: go to the game</comment>
      <translation>Сыграть партию</translation>
    </message>
    <message>
      <source>Play for a cup under New match. Those that you win stand here.</source>
      <translation>Начни турнир в «Новой партии». Твои кубки будут стоять здесь.</translation>
    </message>
    <message>
      <source>Play here</source>
      <comment>a button: resume the match on this computer</comment>
      <translation>Играть здесь</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Играть сейчас</translation>
    </message>
    <message>
      <source>Play off</source>
      <comment>a button: play for the cup</comment>
      <translation>Играть за кубок</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>Решать</translation>
    </message>
    <message>
      <source>Play someone here, or a friend elsewhere.</source>
      <translation>Сыграй с кем-то рядом или с другом по сети.</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>Сделать этот ход</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <comment>a button: start a match against</comment>
      <translation>Играть: {name}</translation>
    </message>
    <message>
      <source>Play-off</source>
      <translation>Переигровка</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>the move that was made</comment>
      <translation>Сыгран</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Игрок</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Игрок {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Игроки</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>Ход {better} даёт шансы {high}, а {move} — {low}.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line, but another move does.</source>
      <translation>Ход {move} не завершает линию, а другой ход — завершает.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line.</source>
      <translation>Ход {move} не завершает линию.</translation>
    </message>
    <message>
      <source>Plays like {name}</source>
      <translation>Как {name}</translation>
    </message>
    <message>
      <source>Plays well</source>
      <comment>how well someone plays</comment>
      <translation>Играет хорошо</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Очки</translation>
    </message>
    <message>
      <source>Practice dice</source>
      <translation>Учебные кубики</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Повторить</translation>
    </message>
    <message>
      <source>Press Next round.</source>
      <translation>Нажми «Дальше» для нового раунда.</translation>
    </message>
    <message>
      <source>Press Next, or Review to see how it went.</source>
      <translation>Нажми «Дальше» или открой «Разбор» партии.</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>Нажми «Реванш», чтобы сыграть ещё, или открой «Разбор».</translation>
    </message>
    <message>
      <source>Preview: {sheet}</source>
      <translation>Просмотр: {sheet}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Предыдущий месяц</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>Предыдущий ход</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Печать</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Печать…</translation>
    </message>
    <message>
      <source>Pup</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Щенок</translation>
    </message>
    <message>
      <source>Pup is keen, but looks away now and then and misses a win.</source>
      <translation>Щенок старается, но иногда отвлекается и упускает победу.</translation>
    </message>
    <message>
      <source>Pup’s party hat</source>
      <translation>Колпак Щенка</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>Фиолетовый</translation>
    </message>
    <message>
      <source>Purr. Just as planned.</source>
      <translation>Мур. Всё по плану.</translation>
    </message>
    <message>
      <source>Purr. That was nice. Stay for another?</source>
      <translation>Мур. Было приятно. Останешься ещё на одну?</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Задача {number}</translation>
    </message>
    <message>
      <source>Puzzle {number}, not solved</source>
      <translation>Задача {number}, не решена</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>Задача {number}, верно</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Задачи</translation>
    </message>
    <message>
      <source>Puzzles on this</source>
      <comment>a button: puzzles on the idea of this lesson</comment>
      <translation>Задачи по теме</translation>
    </message>
    <message>
      <source>Puzzles: {game}</source>
      <translation>Задачи: {game}</translation>
    </message>
    <message>
      <source>Quicker than a fox!</source>
      <translation>Быстрее лисы!</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Выйти</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>Выйти без сохранения?</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>Кролик</translation>
    </message>
    <message>
      <source>Re&amp;do</source>
      <translation>Повто&amp;рить ход</translation>
    </message>
    <message>
      <source>Re&amp;store…</source>
      <translation>&amp;Восстановить…</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>Читать вслух</translation>
    </message>
    <message>
      <source>Read aloud is on, but Mute keeps it silent.</source>
      <translation>Чтение вслух включено, но звук выключен.</translation>
    </message>
    <message>
      <source>Read aloud keeps silent while a screen reader is running.</source>
      <translation>Чтение вслух молчит, пока работает экранный диктор.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install one in the system’s settings for speech.</source>
      <translation>Для чтения вслух нужен голос для языка «{language}»: установи его в системных настройках речи.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install {packages}.</source>
      <translation>Для чтения вслух нужен голос для языка «{language}»: установи {packages}.</translation>
    </message>
    <message>
      <source>Read as</source>
      <comment>how a line with a comma is understood</comment>
      <translation>Читать как</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Чтение…</translation>
    </message>
    <message>
      <source>Ready for a harder opponent?</source>
      <translation>Хочешь соперника посильнее?</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>Хочешь посложнее? В «Миксе» числа каждую партию лежат по-новому — есть над чем подумать.</translation>
    </message>
    <message>
      <source>Ready for my tricks?</source>
      <translation>Берегись моих уловок!</translation>
    </message>
    <message>
      <source>Real dice: we roll, and type in what they show</source>
      <translation>Настоящие кубики: бросаем и вводим сами</translation>
    </message>
    <message>
      <source>Reduced &amp;motion</source>
      <translation>&amp;Меньше анимации</translation>
    </message>
    <message>
      <source>Relay</source>
      <translation>Посредник</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Реванш</translation>
    </message>
    <message>
      <source>Remove an {marker}</source>
      <translation>Убрать {marker}</translation>
    </message>
    <message>
      <source>Remove one of the other player’s markers.</source>
      <translation>Убери одну фишку соперника.</translation>
    </message>
    <message>
      <source>Remove one of theirs</source>
      <comment>one of the other side's markers</comment>
      <translation>Убрать чужую</translation>
    </message>
    <message>
      <source>Remove one of your own markers.</source>
      <translation>Убери одну свою фишку.</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <comment>one of your own markers</comment>
      <translation>Убрать свою</translation>
    </message>
    <message>
      <source>Remove the right marker</source>
      <comment>the name of a lesson: right means correct</comment>
      <translation>Убери правильную фишку</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the least.</source>
      <translation>Убери правильную фишку: {better} строит и перекрывает меньше всех.</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the most.</source>
      <translation>Убери правильную фишку: {better} строит и перекрывает больше всех.</translation>
    </message>
    <message>
      <source>Remove this guest</source>
      <translation>Убрать этого гостя</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Заменить</translation>
    </message>
    <message>
      <source>Replace the file?</source>
      <translation>Заменить файл?</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Обнулить</translation>
    </message>
    <message>
      <source>Reset the counts?</source>
      <translation>Обнулить счёт?</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Восстановить</translation>
    </message>
    <message numerus="yes">
      <source>Restore %n backup(s)?</source>
      <translation>
        <numerusform>Восстановить из %n резервной копии?</numerusform>
        <numerusform>Восстановить из %n резервных копий?</numerusform>
        <numerusform>Восстановить из %n резервных копий?</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Восстановить из копии</translation>
    </message>
    <message>
      <source>Restore {name}?</source>
      <translation>Восстановить из {name}?</translation>
    </message>
    <message>
      <source>Restored: {counts}.</source>
      <translation>Восстановлено: {counts}.</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>Восстановить…</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>Восстанавливаем…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Итог</translation>
    </message>
    <message>
      <source>Resume</source>
      <comment>a button: take up what was left unfinished</comment>
      <translation>Продолжить</translation>
    </message>
    <message>
      <source>Resume this unfinished match?</source>
      <translation>Доиграть эту партию?</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>a button: look back at the match</comment>
      <translation>Разбор</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>the page that looks back at a match</comment>
      <translation>Разбор</translation>
    </message>
    <message>
      <source>Review it now?</source>
      <translation>Разобрать сейчас?</translation>
    </message>
    <message>
      <source>Right!</source>
      <comment>the answer is correct</comment>
      <translation>Верно!</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a button: throw the dice</comment>
      <translation>Бросить</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a heading: what was rolled</comment>
      <translation>Бросок</translation>
    </message>
    <message>
      <source>Roll first.</source>
      <translation>Сначала брось.</translation>
    </message>
    <message>
      <source>Roll for {name}, then pick what you rolled.</source>
      <translation>Ходит {name}. Брось и укажи, что выпало.</translation>
    </message>
    <message>
      <source>Roll your own dice, then pick what you rolled.</source>
      <translation>Твой ход. Брось и укажи, что выпало.</translation>
    </message>
    <message>
      <source>Roll {roll}</source>
      <comment>a noun: a roll of 7</comment>
      <translation>Бросок {roll}</translation>
    </message>
    <message>
      <source>Round</source>
      <comment>which round of the match</comment>
      <translation>Раунд</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Раунд {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Раунд {round} из {rounds}</translation>
    </message>
    <message>
      <source>Round {round}.</source>
      <translation>Раунд {round}.</translation>
    </message>
    <message>
      <source>Rounds won</source>
      <translation>Выиграно раундов</translation>
    </message>
    <message>
      <source>Rounds won by {name}</source>
      <translation>Выиграно раундов: {name}</translation>
    </message>
    <message>
      <source>Rounds won: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Выиграно раундов: {first}, {second}</translation>
    </message>
    <message>
      <source>Row {number}: {cells}.</source>
      <translation>Строка {number}: {cells}.</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>Таковы правила.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Сохранить</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Сохранить в PDF</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>Сохранить в PDF…</translation>
    </message>
    <message>
      <source>Save low numbers: {better} keeps more of them for later.</source>
      <translation>Береги малые числа: после {better} их останется больше.</translation>
    </message>
    <message numerus="yes">
      <source>Saved %n page(s) as {name}.</source>
      <translation>
        <numerusform>В {name} сохранена %n страница.</numerusform>
        <numerusform>В {name} сохранены %n страницы.</numerusform>
        <numerusform>В {name} сохранено %n страниц.</numerusform>
      </translation>
    </message>
    <message>
      <source>Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends.</source>
      <translation>Сохранено в {name}: {counts}. Никому не давай этот файл: в нём ключи от твоих партий с друзьями.</translation>
    </message>
    <message>
      <source>Say whether each of these players is new, or is someone who is here already.</source>
      <translation>Укажи для каждого игрока, новый он или уже есть здесь.</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>Сказать…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Таблица счёта</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>Второй игрок</translation>
    </message>
    <message>
      <source>See how</source>
      <comment>a button: show the figures of one's own play</comment>
      <translation>Подробнее</translation>
    </message>
    <message>
      <source>Seed</source>
      <comment>a text that fixes the dice</comment>
      <translation>Сид</translation>
    </message>
    <message>
      <source>Send this code to your friend, who types it in under New match. You can play while you wait.</source>
      <translation>Отправь этот код другу: его нужно ввести в разделе «Новая партия». А пока можно играть дальше.</translation>
    </message>
    <message>
      <source>Sending the sheets to the printer…</source>
      <translation>Листы отправляются на принтер…</translation>
    </message>
    <message numerus="yes">
      <source>Sent %n page(s) to {printer}.</source>
      <translation>
        <numerusform>На {printer} отправлена %n страница.</numerusform>
        <numerusform>На {printer} отправлены %n страницы.</numerusform>
        <numerusform>На {printer} отправлено %n страниц.</numerusform>
      </translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>Позиция</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <comment>a greeting as a match begins</comment>
      <translation>Сыграем?</translation>
    </message>
    <message>
      <source>Share the cup</source>
      <translation>Разделить кубок</translation>
    </message>
    <message>
      <source>Sheet</source>
      <comment>a worksheet</comment>
      <translation>Лист</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <comment>a worksheet</comment>
      <translation>Лист {number}</translation>
    </message>
    <message>
      <source>Show me</source>
      <comment>a button: show the answer</comment>
      <translation>Покажи</translation>
    </message>
    <message>
      <source>Show me how</source>
      <comment>a button: teach me the game</comment>
      <translation>Научи меня</translation>
    </message>
    <message>
      <source>Show me how to check</source>
      <translation>Как это проверить</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Показать ответ</translation>
    </message>
    <message>
      <source>Show the figures</source>
      <translation>Показать цифры</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>Показать совет</translation>
    </message>
    <message>
      <source>Show the scores</source>
      <translation>Показать оценки</translation>
    </message>
    <message>
      <source>Show the scores?</source>
      <translation>Показать оценки?</translation>
    </message>
    <message>
      <source>Show what &amp;wins next</source>
      <translation>Показывать &amp;угрозы</translation>
    </message>
    <message>
      <source>Shuffle the grid</source>
      <translation>Перемешать</translation>
    </message>
    <message>
      <source>Shuffled</source>
      <translation>Микс</translation>
    </message>
    <message>
      <source>Shuffled Dice</source>
      <translation>Кубики-микс</translation>
    </message>
    <message>
      <source>Skip</source>
      <comment>a button: leave the tutorial</comment>
      <translation>Пропустить</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a move that costs 5% or more</comment>
      <translation>Ошибка</translation>
    </message>
    <message>
      <source>Sly dice, those.</source>
      <translation>Хитрые кубики.</translation>
    </message>
    <message>
      <source>So fast! Cheep!</source>
      <translation>Как быстро! Пик!</translation>
    </message>
    <message>
      <source>Some or all of these may be lost: {things}.</source>
      <translation>Вот что могло пропасть: {things}.</translation>
    </message>
    <message>
      <source>Someone here</source>
      <comment>an opponent: another person at this computer</comment>
      <translation>Кто-то рядом</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The details are in {path}.</source>
      <translation>Что-то пошло не так, но партия сохранена. Подробности — в {path}.</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The log, {path}, could not be written.</source>
      <translation>Что-то пошло не так, но партия сохранена. Журнал {path} записать не удалось.</translation>
    </message>
    <message>
      <source>Sound is off.</source>
      <translation>Звук выключен.</translation>
    </message>
    <message>
      <source>Sound is on.</source>
      <translation>Звук включён.</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the key</comment>
      <translation>Пробел</translation>
    </message>
    <message>
      <source>Space ticks a player. Enter sorts by this column.</source>
      <translation>Пробел отмечает игрока. Enter сортирует по этому столбцу.</translation>
    </message>
    <message>
      <source>Spend low numbers: {better} fills more of the first column.</source>
      <translation>Трать малые числа: ход {better} лучше заполняет первый столбец.</translation>
    </message>
    <message>
      <source>Split the roll: {better} crosses out more numbers.</source>
      <translation>Разбей бросок: ход {better} зачёркивает больше чисел.</translation>
    </message>
    <message>
      <source>Stars in {game}</source>
      <translation>Звёзды: {game}</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Начать</translation>
    </message>
    <message>
      <source>Start the cup</source>
      <translation>Начать турнир</translation>
    </message>
    <message>
      <source>Stay with one line: {better} goes into the nearest line that you have begun.</source>
      <translation>Держись одной линии: ход {better} весь в начатой линии, где осталось меньше всего.</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Шаг назад</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>Шаг вперёд</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Шаг {number} из {count}</translation>
    </message>
    <message>
      <source>Stop using it</source>
      <comment>a button: this relay</comment>
      <translation>Отказаться</translation>
    </message>
    <message>
      <source>Stop using this relay?</source>
      <translation>Отказаться от этого посредника?</translation>
    </message>
    <message>
      <source>Stored matches</source>
      <translation>Сохранённые партии</translation>
    </message>
    <message>
      <source>Sum</source>
      <comment>of the penalties, on a score sheet</comment>
      <translation>Сумма</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>Поменять два числа</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Таблица</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>Тактика</translation>
    </message>
    <message>
      <source>Take a busy cell</source>
      <comment>the name of a lesson: a cell that many lines run through</comment>
      <translation>Займи перекрёсток</translation>
    </message>
    <message>
      <source>Take a busy cell: {better} is on the most open lines.</source>
      <translation>Займи перекрёсток: через {better} идёт больше всего открытых линий.</translation>
    </message>
    <message>
      <source>Take a crowded cell</source>
      <comment>the name of a lesson: a cell with many open lines and markers around it</comment>
      <translation>Займи оживлённую клетку</translation>
    </message>
    <message>
      <source>Take a crowded cell: add up open lines and their markers, and {better} has the most.</source>
      <translation>Займи оживлённую клетку: у {better} больше всего открытых линий и фишек на них.</translation>
    </message>
    <message>
      <source>Take a hint?</source>
      <translation>Взять совет?</translation>
    </message>
    <message>
      <source>Take busy cells: add up the open lines of each cell, and {better} has the most.</source>
      <translation>Займи перекрёстки: у клеток {better} в сумме больше всего открытых линий.</translation>
    </message>
    <message>
      <source>Take corners: {better} takes the most of them.</source>
      <translation>Занимай углы: ход {better} занимает их больше всего.</translation>
    </message>
    <message>
      <source>Take crowded cells: add up each cell’s open lines and their markers, and {better} has the most.</source>
      <translation>Займи оживлённые клетки: у {better} в сумме больше всего линий и фишек на них.</translation>
    </message>
    <message>
      <source>Take it back</source>
      <comment>a button: undo the move that the coach has stopped</comment>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Take the move back, or keep it.</source>
      <translation>Отмени ход или оставь его.</translation>
    </message>
    <message>
      <source>Te&amp;xt size</source>
      <translation>Размер те&amp;кста</translation>
    </message>
    <message>
      <source>Teaching</source>
      <comment>a help page for teachers and parents</comment>
      <translation>Учителю</translation>
    </message>
    <message>
      <source>Tell me</source>
      <comment>a button: say how many more are needed</comment>
      <translation>Подскажи</translation>
    </message>
    <message>
      <source>Text size: {size}</source>
      <translation>Размер текста: {size}</translation>
    </message>
    <message>
      <source>Thank you for the match. Another?</source>
      <translation>Спасибо за партию. Ещё одну?</translation>
    </message>
    <message>
      <source>Thank you. Even I need the dice. Again?</source>
      <translation>Спасибо. Даже мне нужна удача. Ещё?</translation>
    </message>
    <message>
      <source>That 4 was useful.</source>
      <translation>Удачная четвёрка.</translation>
    </message>
    <message>
      <source>That file is the one that the app is using, so there is nothing to restore.</source>
      <translation>С этим файлом приложение сейчас и работает, так что восстанавливать нечего.</translation>
    </message>
    <message>
      <source>That file is where the app keeps its own data, so choose another name.</source>
      <translation>В этом файле приложение хранит свои данные. Выбери другое имя.</translation>
    </message>
    <message>
      <source>That grid belongs to {name}.</source>
      <translation>Это чужая карточка ({name}).</translation>
    </message>
    <message>
      <source>That helps, but no head start is enough to make this match even.</source>
      <translation>Это поможет, но уравнять шансы тут не сможет никакая фора.</translation>
    </message>
    <message numerus="yes">
      <source>That is %n of the 36 rolls.</source>
      <translation>
        <numerusform>Это %n бросок из 36.</numerusform>
        <numerusform>Это %n броска из 36.</numerusform>
        <numerusform>Это %n бросков из 36.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is as near to even as it gets.</source>
      <translation>Ровнее сделать не получится.</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>Этого пока мало.</translation>
    </message>
    <message>
      <source>That makes the match about even.</source>
      <translation>Так шансы почти равны.</translation>
    </message>
    <message>
      <source>That move took your chances from {best} to {played}.</source>
      <translation>Этот ход снизил твои шансы с {best} до {played}.</translation>
    </message>
    <message>
      <source>That move took {name}’s chances from {best} to {played}.</source>
      <translation>{name}: этот ход снизил шансы с {best} до {played}.</translation>
    </message>
    <message>
      <source>That round was mine.</source>
      <translation>Этот раунд мой.</translation>
    </message>
    <message>
      <source>That was fun. Can we go again?</source>
      <translation>Было весело. Давай ещё?</translation>
    </message>
    <message>
      <source>That was the best move.</source>
      <translation>Это был лучший ход.</translation>
    </message>
    <message>
      <source>That was the dice, not you.</source>
      <translation>Дело в кубиках, а не в тебе.</translation>
    </message>
    <message>
      <source>That’s right: {sum}.</source>
      <translation>Верно: {sum}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record does not agree with its "{other}" field.</source>
      <translation>Поле "{field}" записи не согласуется с полем "{other}".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record is longer than the limit of {limit}.</source>
      <translation>Длина поля "{field}" записи больше предела: {limit}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record needs a value such as {examples}.</source>
      <translation>В поле "{field}" записи нужно значение вроде {examples}.</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>%n бросок этой партии прошёл проверку.</numerusform>
        <numerusform>%n броска этой партии прошли проверку.</numerusform>
        <numerusform>%n бросков этой партии прошли проверку.</numerusform>
      </translation>
    </message>
    <message>
      <source>The 36 rolls</source>
      <translation>36 бросков</translation>
    </message>
    <message>
      <source>The answers come on a page of their own.</source>
      <translation>Ответы будут на отдельной странице.</translation>
    </message>
    <message>
      <source>The app made these copies. Restoring one adds what is missing, and removes nothing.</source>
      <translation>Эти копии сделало приложение. Восстановление добавляет недостающее и ничего не удаляет.</translation>
    </message>
    <message>
      <source>The app makes a copy whenever you close it after playing. There is none yet.</source>
      <translation>Приложение делает копию, когда ты закрываешь его после игры. Пока копий нет.</translation>
    </message>
    <message>
      <source>The app will not connect to {relay} for you. Your matches there wait until you agree again.</source>
      <translation>Приложение не будет подключаться к {relay} для тебя. Твои партии там подождут, пока ты снова не разрешишь.</translation>
    </message>
    <message>
      <source>The automatic copies still hold them. You can delete those under Restore.</source>
      <translation>В автоматических копиях всё это остаётся. Их можно удалить в разделе «Восстановить».</translation>
    </message>
    <message>
      <source>The backup cannot be read, so nothing was restored: {reason}.</source>
      <translation>Не удаётся прочитать резервную копию, поэтому ничего не восстановлено: {reason}.</translation>
    </message>
    <message>
      <source>The backup is damaged or cut off, so nothing was restored.</source>
      <translation>Резервная копия повреждена или обрывается. Ничего не восстановлено.</translation>
    </message>
    <message>
      <source>The backup is from a newer version of tictacdice, so update this one to restore it.</source>
      <translation>Резервная копия создана более новой версией tictacdice. Обнови приложение, чтобы её восстановить.</translation>
    </message>
    <message>
      <source>The backup is larger than the limit of {size} GB.</source>
      <translation>Резервная копия слишком большая. Предел — {size} ГБ.</translation>
    </message>
    <message>
      <source>The board is full, and nobody has a line. It is a draw.</source>
      <translation>Доска заполнена, а линии ни у кого нет. Ничья.</translation>
    </message>
    <message>
      <source>The board is full, so nobody is to move.</source>
      <translation>Доска заполнена, так что ходить некому.</translation>
    </message>
    <message>
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, each X, O or a dot, with / between rows.</source>
      <translation>На доске должно быть 4 ряда по 4 клетки или 3 по 3, в каждой X, O или точка, а между рядами /.</translation>
    </message>
    <message>
      <source>The cell {cell} is taken.</source>
      <translation>Клетка {cell} занята.</translation>
    </message>
    <message>
      <source>The chances after each move</source>
      <translation>Шансы после каждого хода</translation>
    </message>
    <message>
      <source>The chances after each roll</source>
      <translation>Шансы после каждого броска</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>Класс</translation>
    </message>
    <message>
      <source>The coach is looking…</source>
      <translation>Тренер смотрит…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>Тренер ждёт ответа.</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>Компьютер</translation>
    </message>
    <message>
      <source>The copy cannot be deleted: {reason}.</source>
      <translation>Не удаётся удалить копию: {reason}.</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>{name} и {other} начнут счёт в игре «{game}» с нуля. Партии не удаляются.</translation>
    </message>
    <message>
      <source>The cup</source>
      <comment>the trophy</comment>
      <translation>Кубок</translation>
    </message>
    <message>
      <source>The cup could not be saved.</source>
      <translation>Не удалось сохранить турнир.</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>База данных повреждена. Удалось спасти %n партию, а файл теперь — {path}.</numerusform>
        <numerusform>База данных повреждена. Удалось спасти %n партии, а файл теперь — {path}.</numerusform>
        <numerusform>База данных повреждена. Удалось спасти %n партий, а файл теперь — {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The database was deleted while the app was open, so it has been written again.</source>
      <translation>Базу данных удалили, пока приложение было открыто, поэтому она записана заново.</translation>
    </message>
    <message>
      <source>The dice can be harsh.</source>
      <translation>Кубики бывают суровы.</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>Кубики мне помогли.</translation>
    </message>
    <message>
      <source>The dice helped you a little.</source>
      <translation>Кубики немного помогли тебе.</translation>
    </message>
    <message>
      <source>The dice helped you a lot.</source>
      <translation>Кубики сильно помогли тебе.</translation>
    </message>
    <message>
      <source>The dice helped {name} a little.</source>
      <translation>{name}: кубики немного помогли.</translation>
    </message>
    <message>
      <source>The dice helped {name} a lot.</source>
      <translation>{name}: кубики сильно помогли.</translation>
    </message>
    <message>
      <source>The dice make 4. Pick the 4 to cross it out.</source>
      <translation>В сумме выпало 4. Выбери 4, чтобы зачеркнуть.</translation>
    </message>
    <message>
      <source>The dice mattered more than the moves.</source>
      <translation>Удача значила больше, чем умение.</translation>
    </message>
    <message>
      <source>The dice show {first} and {second}.</source>
      <translation>На кубиках {first} и {second}.</translation>
    </message>
    <message>
      <source>The dice were about even.</source>
      <translation>Везло примерно поровну.</translation>
    </message>
    <message>
      <source>The file is empty, or is cut off before the record ends.</source>
      <translation>Файл пуст или обрывается раньше конца записи.</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>Файл не в кодировке UTF-8 или UTF-16. Сохрани его в UTF-8 и попробуй снова.</translation>
    </message>
    <message>
      <source>The file is not a record of one match. If it is a backup, restore it.</source>
      <translation>Этот файл — не запись одной партии. Если это резервная копия, восстанови её.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice backup.</source>
      <translation>Этот файл — не резервная копия tictacdice.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>Этот файл — не запись tictacdice.</translation>
    </message>
    <message>
      <source>The file is over the limits for a record: {megabytes} MB, and {depth} levels of nesting.</source>
      <translation>Файл превышает пределы для записи: размер {megabytes} МБ, глубина вложенности {depth}.</translation>
    </message>
    <message>
      <source>The file {name} cannot be read: {reason}.</source>
      <translation>Не удаётся прочитать файл {name}: {reason}.</translation>
    </message>
    <message>
      <source>The file {name} cannot be written: {reason}.</source>
      <translation>Не удаётся записать файл {name}: {reason}.</translation>
    </message>
    <message>
      <source>The first marker goes on {cell}. Pick the second cell.</source>
      <translation>Первая фишка — на {cell}. Выбери вторую клетку.</translation>
    </message>
    <message>
      <source>The first to cross out a whole row or column wins the round. Diagonals do not count.</source>
      <translation>Кто первым зачеркнёт целый ряд или столбец, выигрывает раунд. Диагонали не считаются.</translation>
    </message>
    <message>
      <source>The first to fill a line wins.</source>
      <translation>Побеждает тот, кто первым соберёт линию.</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>Игра "{game}" не просчитана, поэтому её ходы нельзя оценить.</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers, and hold each of 1 to 12 once.</source>
      <translation>В карточке должно быть 4 ряда по 3 числа, каждое от 1 до 12 по одному разу.</translation>
    </message>
    <message>
      <source>The idea to practise</source>
      <translation>Какой приём тренировать</translation>
    </message>
    <message>
      <source>The marker on {move} is still blocking or building a line. Another does less.</source>
      <translation>Фишка на {move} ещё перекрывает или строит линию. От другой пользы меньше.</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as played with help.</source>
      <translation>Партия начнётся с этой позиции и с выбранного броска. Она считается сыгранной с помощью.</translation>
    </message>
    <message>
      <source>The match is decided, but {move} is best for the round.</source>
      <translation>Исход партии ясен, но для раунда лучше всего {move}.</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>Партия окончена.</translation>
    </message>
    <message>
      <source>The match is over. {result}.</source>
      <translation>Партия окончена. {result}.</translation>
    </message>
    <message>
      <source>The match is yours. Will you give me another try?</source>
      <translation>Партия твоя. Дашь мне отыграться?</translation>
    </message>
    <message>
      <source>The match that you left is waiting in History.</source>
      <translation>Прерванная партия ждёт в истории.</translation>
    </message>
    <message>
      <source>The match was exported as {name}.</source>
      <translation>Партия сохранена в файл {name}.</translation>
    </message>
    <message>
      <source>The moves mattered more than the dice.</source>
      <translation>Умение значило больше, чем удача.</translation>
    </message>
    <message>
      <source>The moves were about even.</source>
      <translation>Ходы были примерно равны по силе.</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>Сеть нужна только для игры с другом — через посредника и с твоего согласия.</translation>
    </message>
    <message>
      <source>The numbers left are the penalty. The lower penalty wins.</source>
      <translation>Оставшиеся числа — это штраф. У кого он меньше, тот победил.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so you pass.</source>
      <translation>Из оставшихся чисел не набрать {roll}. Ты пропускаешь ход.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so {name} passes.</source>
      <translation>Из оставшихся чисел не набрать {roll}. {name} пропускает ход.</translation>
    </message>
    <message>
      <source>The numbers lie in a new order each match. Three rounds win it.</source>
      <translation>В каждой партии числа лежат по-новому. Для победы нужны три раунда.</translation>
    </message>
    <message>
      <source>The only move is {move} ({chances}).</source>
      <translation>Единственный ход — {move} ({chances}).</translation>
    </message>
    <message>
      <source>The other player keeps it in their History.</source>
      <translation>В истории другого игрока она останется.</translation>
    </message>
    <message>
      <source>The other side begins with this penalty.</source>
      <translation>Другой игрок начинает с таким штрафом.</translation>
    </message>
    <message>
      <source>The players, matches and answers are added to those on this computer. Nothing here is removed.</source>
      <translation>Игроки, партии и ответы добавятся к тем, что есть на этом компьютере. Здесь ничего не удаляется.</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>В этой позиции линия уже собрана, так что ходить некому.</translation>
    </message>
    <message>
      <source>The print dialog is open.</source>
      <translation>Открыто окно печати.</translation>
    </message>
    <message>
      <source>The printer did not take the pages. You can save a PDF instead.</source>
      <translation>Принтер не принял страницы. Можно сохранить PDF.</translation>
    </message>
    <message>
      <source>The printer does not answer. You can save a PDF instead.</source>
      <translation>Принтер не отвечает. Можно сохранить PDF.</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>У записи формат {format}, для него нужна более новая версия tictacdice.</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>В записи нет поля "{field}".</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be used just now. The app keeps trying.</source>
      <translation>Посредник {relay} сейчас недоступен. Приложение пробует снова.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot carry a match, so you need another.</source>
      <translation>Посредник {relay} не подходит для партии. Нужен другой.</translation>
    </message>
    <message>
      <source>The rest comes from the copy of {date}. Of these, anything newer may be missing: {things}.</source>
      <translation>Остальное взято из копии от {date}. Более новых данных может не хватать здесь: {things}.</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>Раунд окончен</translation>
    </message>
    <message>
      <source>The same five puzzles for everyone.</source>
      <translation>Пять задач, одинаковых для всех.</translation>
    </message>
    <message>
      <source>The seed, with any unusual character written as a code:</source>
      <translation>Сид (необычные символы записаны кодами):</translation>
    </message>
    <message>
      <source>The seed’s fingerprint:</source>
      <translation>Отпечаток сида:</translation>
    </message>
    <message>
      <source>The side that you take</source>
      <translation>За кого ты играешь</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing or damaged, so reinstall tictacdice.</source>
      <translation>Таблица решений {table} пропала или повреждена. Переустанови tictacdice.</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>Сумма</translation>
    </message>
    <message numerus="yes">
      <source>The total {total} comes most often: in %n of the 36 rolls.</source>
      <translation>
        <numerusform>Чаще всего выпадает сумма {total}: в %n броске из 36.</numerusform>
        <numerusform>Чаще всего выпадает сумма {total}: в %n бросках из 36.</numerusform>
        <numerusform>Чаще всего выпадает сумма {total}: в %n бросках из 36.</numerusform>
      </translation>
    </message>
    <message>
      <source>The translations were made by a language model, and no native speaker has checked them.</source>
      <translation>Переводы сделаны языковой моделью, носители языка их не проверяли.</translation>
    </message>
    <message>
      <source>The window cannot open, because the display "{display}" does not answer.</source>
      <translation>Не удаётся открыть окно: дисплей «{display}» не отвечает.</translation>
    </message>
    <message>
      <source>The window cannot open: {detail}.</source>
      <translation>Не удаётся открыть окно: {detail}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The details are in {path}.</source>
      <translation>Не удалось открыть окно, но партии сохранены. Подробности — в {path}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The log, {path}, could not be written.</source>
      <translation>Не удалось открыть окно, но партии сохранены. Журнал {path} записать не удалось.</translation>
    </message>
    <message>
      <source>The window needs system libraries that are missing; on Debian or Ubuntu, run: {command}</source>
      <translation>Для окна не хватает системных библиотек. В Debian или Ubuntu выполни: {command}</translation>
    </message>
    <message>
      <source>The winner’s penalty is 0. The loser adds up their numbers that are left, and that is their penalty.</source>
      <translation>У победителя штраф 0. Проигравший складывает свои оставшиеся числа: это его штраф.</translation>
    </message>
    <message>
      <source>Their first opponent is {name}.</source>
      <translation>Первый соперник — {name}.</translation>
    </message>
    <message>
      <source>Their matches, stars, answers and friends go with them. A match with another player here stays in that player’s History.</source>
      <translation>Партии, звёзды, ответы и друзья тоже удаляются. Партия с другим здешним игроком остаётся в его истории.</translation>
    </message>
    <message>
      <source>There are five more tomorrow.</source>
      <translation>Завтра будут ещё пять.</translation>
    </message>
    <message>
      <source>There goes my marker.</source>
      <translation>Пропала моя фишка.</translation>
    </message>
    <message>
      <source>There is a better move: {move}.</source>
      <translation>Есть ход получше: {move}.</translation>
    </message>
    <message>
      <source>There is already a file named {name}.</source>
      <translation>Файл {name} уже есть.</translation>
    </message>
    <message>
      <source>There is already a player named {name}.</source>
      <translation>Игрок с именем {name} уже есть.</translation>
    </message>
    <message>
      <source>There is no display to open the window on, since neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>Окно негде открыть: не задана ни DISPLAY, ни WAYLAND_DISPLAY.</translation>
    </message>
    <message>
      <source>There is no move to redo.</source>
      <translation>Повторять нечего.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>Отменять нечего.</translation>
    </message>
    <message>
      <source>There is no new name in the list.</source>
      <translation>В списке нет новых имён.</translation>
    </message>
    <message>
      <source>There is no room on the disk to unpack the backup, so nothing was restored.</source>
      <translation>На диске нет места, чтобы распаковать резервную копию. Ничего не восстановлено.</translation>
    </message>
    <message>
      <source>There is no way to make {roll} that uses {number}.</source>
      <translation>С числом {number} никак не набрать {roll}.</translation>
    </message>
    <message>
      <source>There is no {marker} on {cell} to remove.</source>
      <translation>На клетке {cell} нет {marker}.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so you pass.</source>
      <translation>Выпало {roll}, но на доске нет {marker}. Ты пропускаешь ход.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so {name} passes.</source>
      <translation>Выпало {roll}, но на доске нет {marker}. {name} пропускает ход.</translation>
    </message>
    <message>
      <source>There is nothing to clear.</source>
      <translation>Сбрасывать нечего.</translation>
    </message>
    <message>
      <source>There is only one way to make {roll}. Confirm to cross out {numbers}.</source>
      <translation>Набрать {roll} можно только так: {numbers}. Нажми «Готово».</translation>
    </message>
    <message>
      <source>There was a better move than {move}.</source>
      <translation>Был ход получше, чем {move}.</translation>
    </message>
    <message>
      <source>There was only one move to play.</source>
      <translation>Ход был единственным.</translation>
    </message>
    <message>
      <source>These totals finish a line: {totals}.</source>
      <translation>Линию завершают суммы: {totals}.</translation>
    </message>
    <message>
      <source>They can play for the cup, or share it.</source>
      <translation>Можно сыграть за кубок или разделить его.</translation>
    </message>
    <message>
      <source>Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often.</source>
      <translation>Думай о следующем броске. Оставь линию, которую завершат многие броски: чаще всего выпадают 6, 7 и 8.</translation>
    </message>
    <message>
      <source>This code is not right, so check each of its 13 letters and digits.</source>
      <translation>Код неверный. Проверь все 13 букв и цифр.</translation>
    </message>
    <message>
      <source>This code no longer works, so you and your friend need a new one.</source>
      <translation>Этот код больше не действует. Вам с другом нужен новый.</translation>
    </message>
    <message>
      <source>This is an older copy of the match. It lacks the turns below, which fit the rules and the dice. If you remember them, catch up.</source>
      <translation>Это старая копия партии. В ней нет ходов, показанных ниже. Они сходятся с правилами и бросками. Если помнишь их, добавь.</translation>
    </message>
    <message>
      <source>This is the best move.</source>
      <translation>Вот лучший ход.</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>Это твоё собственное приглашение. Отправь код другу.</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its code from the table after the seed.</source>
      <translation>Эта строка выдаёт первый кубик. Для любого другого поставь после сида его код из таблицы.</translation>
    </message>
    <message>
      <source>This match cannot be resumed, but you can review it.</source>
      <translation>Эту партию нельзя продолжить, но можно открыть её разбор.</translation>
    </message>
    <message>
      <source>This match has had some help. It still counts, but it earns no star or feat.</source>
      <translation>Эта партия — с помощью. Она идёт в счёт, но звёзд и достижений не даёт.</translation>
    </message>
    <message>
      <source>This match is not over. A review shows the best moves, so it will count as played with help.</source>
      <translation>Партия не окончена. Разбор показывает лучшие ходы, поэтому она будет считаться сыгранной с помощью.</translation>
    </message>
    <message>
      <source>This match is on hold. Open Friends to resume it.</source>
      <translation>Партия на паузе. Открой «Друзья», чтобы продолжить.</translation>
    </message>
    <message>
      <source>This match may be open on another computer too. Play it on only one of them.</source>
      <translation>Эта партия может быть открыта и на другом компьютере. Играй только на одном из них.</translation>
    </message>
    <message>
      <source>This match uses real dice, so they are as fair as your own.</source>
      <translation>В этой партии настоящие кубики, так что всё зависит от твоих собственных.</translation>
    </message>
    <message>
      <source>This match uses real dice. Roll them, then give each face with the keys 1 to 6.</source>
      <translation>Здесь кубики настоящие. Брось их и введи каждый клавишами от 1 до 6.</translation>
    </message>
    <message>
      <source>This portable copy cannot write to {folder}: {reason}. Nothing will be kept until you unlock the drive, or move the program to a folder of your own.</source>
      <translation>Переносная версия не может писать в {folder}: {reason}. Ничего не сохранится, пока ты не снимешь защиту диска или не перенесёшь программу в свою папку.</translation>
    </message>
    <message>
      <source>This result has been counted, so it cannot be undone.</source>
      <translation>Результат уже засчитан, отменить его нельзя.</translation>
    </message>
    <message>
      <source>This round decides the match.</source>
      <translation>Этот раунд решает всё.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Этот раунд окончен.</translation>
    </message>
    <message>
      <source>Those dice are rude.</source>
      <translation>Невежливые кубики.</translation>
    </message>
    <message>
      <source>Tic Tactician</source>
      <translation>Крестики-тактики</translation>
    </message>
    <message>
      <source>Tic Tactician 3×3</source>
      <translation>Крестики-тактики 3×3</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice</source>
      <translation>Крестики-кубики</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.</source>
      <translation>«Крестики-кубики» и «Крестики-тактики»: две игры с кубиками, просчитанные до конца.</translation>
    </message>
    <message>
      <source>Tick the players to delete first.</source>
      <translation>Сначала отметь игроков, которых нужно удалить.</translation>
    </message>
    <message>
      <source>Tick the winner of each match. Whoever has more wins after five matches is the champion.</source>
      <translation>Отмечайте победителя каждой партии. У кого после пяти партий больше побед, тот чемпион.</translation>
    </message>
    <message>
      <source>Tick the winner of each round. The first to win three rounds wins the match.</source>
      <translation>Отмечайте победителя раунда галочкой. Кто первым выиграет три раунда, побеждает в партии.</translation>
    </message>
    <message>
      <source>Time for a nap.</source>
      <translation>Пора вздремнуть.</translation>
    </message>
    <message>
      <source>Tip of {name}’s chain</source>
      <translation>{name}: конец цепочки</translation>
    </message>
    <message>
      <source>To move</source>
      <comment>the side whose turn it is</comment>
      <translation>Чей ход</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>Пятёрка дня</translation>
    </message>
    <message>
      <source>Today’s five puzzles are waiting.</source>
      <translation>Тебя ждут пять задач дня.</translation>
    </message>
    <message numerus="yes">
      <source>Too few matches to tell. Finish %n more without help.</source>
      <translation>
        <numerusform>Партий пока мало. Сыграй ещё %n без помощи.</numerusform>
        <numerusform>Партий пока мало. Сыграй ещё %n без помощи.</numerusform>
        <numerusform>Партий пока мало. Сыграй ещё %n без помощи.</numerusform>
      </translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Тема</translation>
    </message>
    <message>
      <source>Total</source>
      <comment>of two dice, before a line to write on</comment>
      <translation>Сумма</translation>
    </message>
    <message>
      <source>Totals that win</source>
      <translation>Победные суммы</translation>
    </message>
    <message>
      <source>Try as often as you like.</source>
      <translation>Пробуй сколько хочешь.</translation>
    </message>
    <message>
      <source>Try this one next.</source>
      <translation>Попробуй теперь этот урок.</translation>
    </message>
    <message>
      <source>Try {move}.</source>
      <comment>a hint</comment>
      <translation>Попробуй {move}.</translation>
    </message>
    <message>
      <source>Try {name}</source>
      <comment>a button: an opponent or a game</comment>
      <translation>Сыграть: {name}</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>Ход</translation>
    </message>
    <message>
      <source>Turn on “I add up myself” for them</source>
      <translation>Включить им «Складываю в уме»</translation>
    </message>
    <message>
      <source>Turn {number}</source>
      <translation>Ход {number}</translation>
    </message>
    <message>
      <source>Turn {number} of {turns}</source>
      <translation>Ход {number} из {turns}</translation>
    </message>
    <message>
      <source>Twins! What a trick.</source>
      <translation>Близнецы! Вот фокус.</translation>
    </message>
    <message>
      <source>Two at once</source>
      <comment>the name of a feat</comment>
      <translation>Две сразу</translation>
    </message>
    <message>
      <source>Two at once!</source>
      <translation>Сразу две!</translation>
    </message>
    <message>
      <source>Two in one pounce!</source>
      <translation>Две одним прыжком!</translation>
    </message>
    <message>
      <source>Two lines with one move</source>
      <translation>Две линии одним ходом</translation>
    </message>
    <message>
      <source>Two more for you.</source>
      <translation>У тебя плюс две.</translation>
    </message>
    <message>
      <source>Two people take turns at this screen.</source>
      <translation>Двое играют по очереди за этим экраном.</translation>
    </message>
    <message>
      <source>Two players of one backup cannot both be {name}.</source>
      <translation>Двум игрокам из одной резервной копии нельзя выбрать одно и то же: {name}.</translation>
    </message>
    <message>
      <source>Two rolls in three make 5, 6, 7, 8 or 9. Be ready to win with as many of those totals as you can.</source>
      <translation>В двух бросках из трёх выпадает 5, 6, 7, 8 или 9. Ходи так, чтобы побеждало как можно больше этих сумм.</translation>
    </message>
    <message>
      <source>Two the same!</source>
      <translation>Два одинаковых!</translation>
    </message>
    <message>
      <source>Two treats for you!</source>
      <translation>Тебе две косточки!</translation>
    </message>
    <message>
      <source>Two wise heads. Shall we try once more?</source>
      <translation>Две мудрые головы. Попробуем ещё раз?</translation>
    </message>
    <message>
      <source>Two? How greedy.</source>
      <translation>Две? Ну и аппетит.</translation>
    </message>
    <message>
      <source>Type a name first.</source>
      <translation>Сначала введи имя.</translation>
    </message>
    <message>
      <source>Type a name for each guest.</source>
      <translation>Введи имя каждого гостя.</translation>
    </message>
    <message>
      <source>Type it, or paste the whole message</source>
      <translation>Введи код или вставь всё сообщение</translation>
    </message>
    <message>
      <source>Type {cells}, or press Space.</source>
      <translation>Введи {cells} или нажми пробел.</translation>
    </message>
    <message>
      <source>Under each choice are your chances, if both sides play perfectly.</source>
      <translation>Внизу — твои шансы, если оба играют без ошибок.</translation>
    </message>
    <message>
      <source>Under each choice are {name}’s chances, if both sides play perfectly.</source>
      <translation>Внизу — шансы, которые получит {name}, если оба играют без ошибок.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Не окончена</translation>
    </message>
    <message>
      <source>Unfinished match</source>
      <translation>Неоконченная партия</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>Другой посредник</translation>
    </message>
    <message>
      <source>Use few numbers</source>
      <comment>the name of a lesson</comment>
      <translation>Трать меньше чисел</translation>
    </message>
    <message>
      <source>Use few numbers: {better} keeps the most for later.</source>
      <translation>Трать меньше чисел: ход {better} оставляет их больше всего.</translation>
    </message>
    <message>
      <source>Use the lessons up to here, and you will play about as well as {name}.</source>
      <translation>Следуй этому и прошлым урокам — и будешь играть примерно как {name}.</translation>
    </message>
    <message>
      <source>Use this idea when the earlier lessons leave more than one move.</source>
      <translation>Делай так, когда прошлые уроки оставляют выбор.</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>Играть через этого посредника?</translation>
    </message>
    <message>
      <source>Use this relay…</source>
      <translation>Разрешить посредника…</translation>
    </message>
    <message>
      <source>Use two kinds of markers on the large board, or a pencil and an eraser.</source>
      <translation>На большой доске играйте фишками двух видов или карандашом с ластиком.</translation>
    </message>
    <message>
      <source>Very easy</source>
      <comment>an opponent</comment>
      <translation>Очень легко</translation>
    </message>
    <message>
      <source>Waiting for the printer…</source>
      <translation>Ждём принтер…</translation>
    </message>
    <message>
      <source>We both did it! Again?</source>
      <translation>Мы оба молодцы! Ещё?</translation>
    </message>
    <message>
      <source>Well done! Roll again.</source>
      <translation>Молодец! Бросай ещё.</translation>
    </message>
    <message>
      <source>Well played in round {round}!</source>
      <translation>Отличный ход в раунде {round}!</translation>
    </message>
    <message>
      <source>Well played in round {round}, {name}!</source>
      <translation>{name}, отличный ход в раунде {round}!</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Отлично сыграно!</translation>
    </message>
    <message>
      <source>Well played, {name}!</source>
      <translation>Отлично сыграно, {name}!</translation>
    </message>
    <message>
      <source>Well spotted!</source>
      <translation>Отличная находка!</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>Что выпало на кубике</translation>
    </message>
    <message>
      <source>What was stored about a friend is damaged. Your matches stay in History.</source>
      <translation>Данные о друге повреждены. Ваши партии останутся в истории.</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you get it right.</source>
      <translation>Ошибёшься в партии — позиция будет возвращаться сюда, пока не выучишь.</translation>
    </message>
    <message>
      <source>Where did it go?</source>
      <translation>Куда она делась?</translation>
    </message>
    <message>
      <source>Which player do you want to change?</source>
      <translation>Какого игрока изменить?</translation>
    </message>
    <message>
      <source>Which total comes most often?</source>
      <translation>Какая сумма выпадает чаще всего?</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Кто играет?</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>Кто есть кто?</translation>
    </message>
    <message>
      <source>Who joins the cup?</source>
      <translation>Кто вступает в турнир?</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>Кто играет</translation>
    </message>
    <message>
      <source>Who plays as {name}? The results stay.</source>
      <translation>Кто займёт место «{name}»? Результаты останутся.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Кто начинает</translation>
    </message>
    <message>
      <source>Who will be added</source>
      <translation>Кто будет добавлен</translation>
    </message>
    <message>
      <source>Wins</source>
      <comment>a column of a score sheet</comment>
      <translation>Победы</translation>
    </message>
    <message>
      <source>Wins in a row: {current}. Most ever: {longest}.</source>
      <translation>Побед подряд: {current}. Рекорд: {longest}.</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>Победы – поражения – ничьи</translation>
    </message>
    <message>
      <source>Wisely played.</source>
      <translation>Мудрый ход.</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>Твой результат при средней удаче:</translation>
    </message>
    <message>
      <source>With help</source>
      <comment>a badge on a match</comment>
      <translation>С помощью</translation>
    </message>
    <message>
      <source>With nothing to remove, you pass.</source>
      <translation>Если убрать нечего, ты пропускаешь ход.</translation>
    </message>
    <message>
      <source>With these choices the match counts as played with help.</source>
      <translation>С такими настройками партия считается сыгранной с помощью.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <comment>a button: cancel one's own invitation</comment>
      <translation>Отозвать</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>Отозвать приглашение?</translation>
    </message>
    <message>
      <source>Without this copy, you cannot go back to the older version of the app.</source>
      <translation>Без этой копии не получится вернуться к старой версии приложения.</translation>
    </message>
    <message>
      <source>Woof! Good one!</source>
      <translation>Гав! Здорово!</translation>
    </message>
    <message>
      <source>Woof! Play with me!</source>
      <translation>Гав! Поиграй со мной!</translation>
    </message>
    <message numerus="yes">
      <source>Working it out: {done} of %n turn(s) graded…</source>
      <translation>
        <numerusform>Идёт расчёт: оценено {done} из %n хода…</numerusform>
        <numerusform>Идёт расчёт: оценено {done} из %n ходов…</numerusform>
        <numerusform>Идёт расчёт: оценено {done} из %n ходов…</numerusform>
      </translation>
    </message>
    <message>
      <source>Working it out…</source>
      <translation>Идёт расчёт…</translation>
    </message>
    <message>
      <source>Working out the best move…</source>
      <translation>Ищем лучший ход…</translation>
    </message>
    <message>
      <source>Would you like a head start?</source>
      <translation>Хочешь фору?</translation>
    </message>
    <message>
      <source>Would you like an easier opponent?</source>
      <translation>Хочешь соперника полегче?</translation>
    </message>
    <message>
      <source>Would {name} like a head start?</source>
      <translation>{name}, хочешь фору?</translation>
    </message>
    <message>
      <source>Wow, nice line!</source>
      <translation>Ух ты, вот это линия!</translation>
    </message>
    <message>
      <source>Wow, you’re quick!</source>
      <translation>Вот это скорость!</translation>
    </message>
    <message>
      <source>Yes. Each roll is made from two secrets, one on each computer, so neither side can choose it or see it early.</source>
      <translation>Да. Каждый бросок получается из двух секретов, по одному на каждом компьютере, поэтому никто не может его выбрать или подсмотреть.</translation>
    </message>
    <message>
      <source>Yes. Every face is as likely as any other, and all the rolls are fixed before the match begins. Nothing that anyone does can change them, and the computer’s players never see them early.</source>
      <translation>Да. У всех граней равные шансы, а все броски определены ещё до начала партии. Изменить их никто не может, и компьютерные соперники не видят их заранее.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Ты</translation>
    </message>
    <message>
      <source>You and your friend must both type the same address. Your match goes on there.</source>
      <translation>Вам с другом нужно ввести один и тот же адрес. Партия продолжится там.</translation>
    </message>
    <message>
      <source>You are X, and the die says what to do. Press Roll.</source>
      <translation>Ты играешь за X, а что делать, скажет кубик. Нажми «Бросить».</translation>
    </message>
    <message>
      <source>You are next.</source>
      <translation>Дальше ходишь ты.</translation>
    </message>
    <message>
      <source>You are ready! Who would you like to play?</source>
      <translation>Теперь ты всё умеешь! С кем сыграешь?</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>Ты бросаешь…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>Тебя уже не догнать. Играй дальше или заверши партию.</translation>
    </message>
    <message>
      <source>You are wearing it.</source>
      <translation>Она уже на тебе.</translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n marker(s) on the board.</source>
      <translation>
        <numerusform>Ты начинаешь с %n фишкой на доске.</numerusform>
        <numerusform>Ты начинаешь с %n фишками на доске.</numerusform>
        <numerusform>Ты начинаешь с %n фишками на доске.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n round(s) won.</source>
      <translation>
        <numerusform>Ты начинаешь с %n выигранным раундом.</numerusform>
        <numerusform>Ты начинаешь с %n выигранными раундами.</numerusform>
        <numerusform>Ты начинаешь с %n выигранными раундами.</numerusform>
      </translation>
    </message>
    <message>
      <source>You begin with a penalty of {penalty}.</source>
      <translation>Ты начинаешь со штрафом {penalty}.</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>Можно решить и сейчас, но в дни подряд это не пойдёт.</translation>
    </message>
    <message>
      <source>You can make this roll with fewer numbers than {move}.</source>
      <translation>Этот бросок можно набрать меньшим количеством чисел, чем {move}.</translation>
    </message>
    <message>
      <source>You can resume it where it stopped, or review it so far.</source>
      <translation>Можно продолжить с того же места или посмотреть сыгранные ходы.</translation>
    </message>
    <message>
      <source>You can split the total. Pick 2 and 3, which make 5 too.</source>
      <translation>Сумму можно разбить. Выбери 2 и 3: это тоже 5.</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>В этом раунде ты можешь выиграть партию.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and got ready for the totals that come most often.</source>
      <translation>Твой ход {move} подготовил тебя к самым частым суммам.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and kept the most numbers for later.</source>
      <translation>Твой ход {move} сберёг больше всего чисел на потом.</translation>
    </message>
    <message>
      <source>You crossed out {move}, which left you the most winning rolls.</source>
      <translation>Твой ход {move} оставил тебе больше всего победных бросков.</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>У тебя собрана диагональ.</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <comment>the column is now complete</comment>
      <translation>У тебя собран столбец {column}.</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <comment>the row is now complete</comment>
      <translation>У тебя собрана строка {row}.</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>Верно: {move} — лучший ход.</translation>
    </message>
    <message>
      <source>You found my den!</source>
      <translation>Моя нора раскрыта!</translation>
    </message>
    <message>
      <source>You found the best move: {move}.</source>
      <translation>Тебе удалось найти лучший ход: {move}.</translation>
    </message>
    <message>
      <source>You gave up {move}, the marker that mattered least.</source>
      <translation>Фишка на {move} была наименее важной, и отдать её было верно.</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>За ход можно бросить один раз.</translation>
    </message>
    <message>
      <source>You had a head start.</source>
      <translation>У тебя была фора.</translation>
    </message>
    <message>
      <source>You have agreed to the relay {relay}.</source>
      <translation>Посредник {relay} разрешён.</translation>
    </message>
    <message>
      <source>You have asked {name} to play again.</source>
      <translation>Новая партия предложена. {name} решает.</translation>
    </message>
    <message>
      <source>You have beaten me. Congratulations.</source>
      <translation>Я побеждён. Поздравляю.</translation>
    </message>
    <message>
      <source>You have learnt this one.</source>
      <translation>Эта позиция выучена.</translation>
    </message>
    <message>
      <source>You have left this match.</source>
      <translation>Ты больше не играешь эту партию.</translation>
    </message>
    <message>
      <source>You have one try.</source>
      <translation>У тебя одна попытка.</translation>
    </message>
    <message>
      <source>You have taught an old owl something. Well done.</source>
      <translation>Старой сове есть чему у тебя поучиться. Браво.</translation>
    </message>
    <message>
      <source>You made a fork with {move}: two ways to win.</source>
      <translation>Твой ход {move} — вилка: два пути к победе.</translation>
    </message>
    <message>
      <source>You made me think. Shall we play again?</source>
      <translation>С тобой пришлось подумать. Сыграем ещё?</translation>
    </message>
    <message>
      <source>You may cross out any numbers that add up to the total.</source>
      <translation>Можно зачеркнуть любые числа, которые дают эту сумму.</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>Тебе нужна ещё одна клетка в линии от {first} до {last}.</translation>
    </message>
    <message>
      <source>You need two dice and a pencil. Take turns to roll, and to start a round.</source>
      <translation>Нужны два кубика и карандаш. Бросайте и начинайте раунды по очереди.</translation>
    </message>
    <message>
      <source>You outfoxed me! Another chase?</source>
      <translation>Ты хитрее лисы! Побегаем ещё?</translation>
    </message>
    <message>
      <source>You play like {level}.</source>
      <translation>Ты играешь как {level}.</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>Ты играешь за {marker}.</translation>
    </message>
    <message>
      <source>You played {cells}.</source>
      <translation>Ты играешь {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and crossed out {numbers}.</source>
      <translation>Выпало {roll}. Ты зачёркиваешь {numbers}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and placed on {cells}.</source>
      <translation>Выпало {roll}. Ты ставишь на {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and played {cells}.</source>
      <translation>Выпало {roll}. Ты играешь {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>Выпало {roll}. Ты убираешь {marker} с {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll}.</source>
      <translation>У тебя выпало {roll}.</translation>
    </message>
    <message>
      <source>You said: {remark}</source>
      <translation>Ты говоришь: {remark}</translation>
    </message>
    <message>
      <source>You saw the win, and finished the line with {move}.</source>
      <translation>Победа от тебя не ушла: ход {move} завершил линию.</translation>
    </message>
    <message>
      <source>You spoiled the other side’s line at {move}.</source>
      <translation>Твой ход на {move} испортил линию соперника.</translation>
    </message>
    <message numerus="yes">
      <source>You still won %n round(s).</source>
      <translation>
        <numerusform>Зато за тобой %n раунд.</numerusform>
        <numerusform>Зато за тобой %n раунда.</numerusform>
        <numerusform>Зато за тобой %n раундов.</numerusform>
      </translation>
    </message>
    <message>
      <source>You take a penalty of {penalty}.</source>
      <translation>Твой штраф: {penalty}.</translation>
    </message>
    <message>
      <source>You win round {round}</source>
      <translation>Раунд {round} за тобой</translation>
    </message>
    <message>
      <source>You win the round on {ways} of 36 rolls</source>
      <translation>Твои победные броски: {ways} из 36</translation>
    </message>
    <message>
      <source>You win the round with a roll of {totals}.</source>
      <translation>Ты выиграешь раунд, если выпадет {totals}.</translation>
    </message>
    <message>
      <source>You won</source>
      <translation>Твоя победа</translation>
    </message>
    <message>
      <source>You won round {round}.</source>
      <translation>Раунд {round} за тобой.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Победа!</translation>
    </message>
    <message>
      <source>You won! I’m flapping my wings for you!</source>
      <translation>Твоя победа! Хлопаю тебе крылышками!</translation>
    </message>
    <message>
      <source>You won! Will you play me again?</source>
      <translation>Твоя победа! Сыграешь со мной ещё?</translation>
    </message>
    <message>
      <source>You won! You’re my best friend. Again?</source>
      <translation>Твоя победа! Ты мой лучший друг. Ещё?</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>Твоя победа, {winner}:{loser}</translation>
    </message>
    <message>
      <source>You won. Purr. Well played.</source>
      <translation>Твоя победа. Мур. Отлично сыграно.</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>Твои шансы: {chances}.</translation>
    </message>
    <message>
      <source>Your chances went from {before} to {after}.</source>
      <translation>Твои шансы: было {before}, стало {after}.</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>Твои шансы, ход за ходом</translation>
    </message>
    <message>
      <source>Your column needs the 1. Pick 1 and 6, which make 7.</source>
      <translation>Столбцу не хватает 1. Выбери 1 и 6: вместе это 7.</translation>
    </message>
    <message>
      <source>Your counts against {other} in {game} start again from zero. No match is deleted.</source>
      <translation>Твой счёт в игре «{game}» (соперник — {other}) обнулится. Партии не удаляются.</translation>
    </message>
    <message>
      <source>Your files</source>
      <translation>Твои файлы</translation>
    </message>
    <message>
      <source>Your friend has a newer version of this app, so update yours to play.</source>
      <translation>У друга версия приложения новее. Обнови свою, чтобы играть.</translation>
    </message>
    <message>
      <source>Your friend is away, so that was not sent.</source>
      <translation>Не отправлено: друга нет в сети.</translation>
    </message>
    <message>
      <source>Your friend is away. The match begins when they next open the app.</source>
      <translation>Друга нет в сети. Партия начнётся, когда он откроет приложение.</translation>
    </message>
    <message>
      <source>Your friend is still playing. Leave the match first, under Friends.</source>
      <translation>Друг ещё играет. Сначала покинь партию в разделе «Друзья».</translation>
    </message>
    <message>
      <source>Your friend will be told. The match stays in History as unfinished, and cannot be resumed.</source>
      <translation>Друг об этом узнает. Партия останется в истории неоконченной, и продолжить её будет нельзя.</translation>
    </message>
    <message>
      <source>Your friend’s app sent a turn that does not fit the rules, the dice or this match, so it was not played.</source>
      <translation>Приложение друга прислало ход, который не сходится с правилами, кубиками или этой партией. Он не сыгран.</translation>
    </message>
    <message>
      <source>Your friend’s code</source>
      <translation>Код от друга</translation>
    </message>
    <message>
      <source>Your friend’s invitation names the game.</source>
      <translation>Игра указана в приглашении друга.</translation>
    </message>
    <message>
      <source>Your latest answers under Learn could not be saved.</source>
      <translation>Не удалось сохранить последние ответы в «Учёбе».</translation>
    </message>
    <message>
      <source>Your marker</source>
      <translation>Твои фишки</translation>
    </message>
    <message>
      <source>Your match with a friend is waiting in this position, so it shows no scores.</source>
      <translation>На этой позиции остановилась твоя партия с другом, поэтому оценок нет.</translation>
    </message>
    <message>
      <source>Your matches cannot be read just now. They will show here when they can.</source>
      <translation>Сейчас не удаётся прочитать партии. Они появятся здесь, как только получится.</translation>
    </message>
    <message>
      <source>Your matches stay in History. To play each other again, you will need a new code.</source>
      <translation>Ваши партии останутся в истории. Чтобы сыграть снова, понадобится новый код.</translation>
    </message>
    <message>
      <source>Your move has been sent.</source>
      <translation>Твой ход отправлен.</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>Твой ход ещё не отправлен.</translation>
    </message>
    <message>
      <source>Your move on turn {turn} cost a lot.</source>
      <translation>Ход {turn} дорого тебе обошёлся.</translation>
    </message>
    <message>
      <source>Your moves gave away far fewer chances.</source>
      <translation>Твои ходы были гораздо точнее.</translation>
    </message>
    <message>
      <source>Your moves gave away fewer chances.</source>
      <translation>Твои ходы были чуть точнее.</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when the app connects. Anyone who uses it can see when you move, and when you are looking at your friends. They can hold your match up, but cannot read names or moves, or change the dice. You can stop using it under Friends.</source>
      <translation>Твои ходы идут через посредника — компьютер по адресу {relay}. Он не наш. Он видит твой сетевой адрес и время, когда приложение подключается. Все, кто им пользуется, могут видеть, когда ты делаешь ход и когда смотришь список друзей. Они могут задержать партию, но не могут прочитать имена и ходы или изменить броски. Отказаться от посредника можно в разделе «Друзья».</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Твоё имя</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>Твоя игра</translation>
    </message>
    <message>
      <source>Your play is not being saved, because {reason}. You can keep playing.</source>
      <translation>Твоя игра не сохраняется: {reason}. Играть при этом можно.</translation>
    </message>
    <message>
      <source>Your players and matches have gone from this computer, but there are copies of them.</source>
      <translation>Твои игроки и партии пропали с этого компьютера, но есть их копии.</translation>
    </message>
    <message>
      <source>Your rating in {game}.</source>
      <translation>Твой рейтинг в игре «{game}».</translation>
    </message>
    <message>
      <source>Your rating in {game}. The idea that you miss most:</source>
      <translation>Твой рейтинг в игре «{game}». Чаще всего ты упускаешь приём:</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Твой рейтинг: {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Твой рейтинг: {rating} ({change})</translation>
    </message>
    <message>
      <source>Your round. Well done.</source>
      <translation>Раунд твой. Браво.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version, so changes last for this run only.</source>
      <translation>Настройки созданы более новой версией, поэтому изменения действуют только до выхода.</translation>
    </message>
    <message>
      <source>Your settings are not being saved: {reason}.</source>
      <translation>Настройки не сохраняются: {reason}.</translation>
    </message>
    <message>
      <source>Your settings cannot be read: {reason}.</source>
      <translation>Не удаётся прочитать настройки: {reason}.</translation>
    </message>
    <message>
      <source>Your settings file is damaged, so changes last for this run only.</source>
      <translation>Файл настроек повреждён, поэтому изменения действуют только до выхода.</translation>
    </message>
    <message>
      <source>Your settings file was damaged: what could be read is kept, and the file is now {path}.</source>
      <translation>Файл настроек повреждён. Всё, что удалось прочитать, сохранено, а файл теперь — {path}.</translation>
    </message>
    <message>
      <source>Your shelf</source>
      <comment>where a player's hats, cups and feats stand</comment>
      <translation>Твоя полка</translation>
    </message>
    <message>
      <source>Your slips</source>
      <translation>Твои ошибки</translation>
    </message>
    <message>
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>Не удаётся прочитать сохранённые партии: {reason}.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <comment>a button: from the example to the positions to try</comment>
      <translation>Теперь ты</translation>
    </message>
    <message>
      <source>Your turn is next. You can roll once {name}’s app has answered.</source>
      <translation>Дальше твой ход. Бросить можно, когда ответит приложение друга ({name}).</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <comment>Roll is the button that throws the dice</comment>
      <translation>Твой ход. Нажми «Бросить».</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position, so its scores are hidden. See them under Moves.</source>
      <translation>Это позиция твоей неоконченной партии, и оценки скрыты. Открыть их можно на вкладке «Ходы».</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position. It will count as played with help.</source>
      <translation>На этой позиции остановилась твоя неоконченная партия. Она будет считаться сыгранной с помощью.</translation>
    </message>
    <message>
      <source>accuracy, down {points}</source>
      <translation>точность, минус {points}</translation>
    </message>
    <message>
      <source>accuracy, steady</source>
      <translation>точность, как прежде</translation>
    </message>
    <message>
      <source>accuracy, up {points}</source>
      <translation>точность, плюс {points}</translation>
    </message>
    <message>
      <source>against {name}</source>
      <translation>соперник: {name}</translation>
    </message>
    <message>
      <source>another program is holding the database</source>
      <translation>база данных занята другой программой</translation>
    </message>
    <message>
      <source>answers to each day’s five, and your days in a row</source>
      <translation>ответы в пятёрке дня, а с ними и дни подряд</translation>
    </message>
    <message>
      <source>answers to puzzles</source>
      <translation>ответы на задачи</translation>
    </message>
    <message>
      <source>before deleting</source>
      <comment>a copy that was made before players were deleted</comment>
      <translation>до удаления</translation>
    </message>
    <message>
      <source>before the upgrade</source>
      <comment>a copy that an older version of the app can open</comment>
      <translation>до обновления</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>лучший ход</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>можно выбрать</translation>
    </message>
    <message numerus="yes">
      <source>comes %n time(s) in {rolls}</source>
      <comment>how likely a roll is</comment>
      <translation>
        <numerusform>%n раз из {rolls}</numerusform>
        <numerusform>%n раза из {rolls}</numerusform>
        <numerusform>%n раз из {rolls}</numerusform>
      </translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>зачёркнуто</translation>
    </message>
    <message>
      <source>cup match</source>
      <translation>партия турнира</translation>
    </message>
    <message>
      <source>cups</source>
      <comment>in a list of what is stored</comment>
      <translation>турниры</translation>
    </message>
    <message>
      <source>d MMM</source>
      <comment>a day and a short month, in Qt's date format</comment>
      <translation>d MMM</translation>
    </message>
    <message>
      <source>dropped out</source>
      <comment>of a cup</comment>
      <translation>вне игры</translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>получено %n раз</numerusform>
        <numerusform>получено %n раза</numerusform>
        <numerusform>получено %n раз</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <comment>of a cell</comment>
      <translation>пусто</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>из файла</translation>
    </message>
    <message>
      <source>in the winning line</source>
      <translation>в победной линии</translation>
    </message>
    <message>
      <source>is a directory</source>
      <translation>это папка</translation>
    </message>
    <message numerus="yes">
      <source>last %n match(es)</source>
      <translation>
        <numerusform>%n последняя партия</numerusform>
        <numerusform>%n последние партии</numerusform>
        <numerusform>%n последних партий</numerusform>
      </translation>
    </message>
    <message>
      <source>matches</source>
      <comment>in a list of what is stored</comment>
      <translation>партии</translation>
    </message>
    <message>
      <source>no space left on device</source>
      <translation>на диске нет места</translation>
    </message>
    <message>
      <source>no such file or directory</source>
      <translation>нет такого файла или папки</translation>
    </message>
    <message>
      <source>none</source>
      <translation>нет</translation>
    </message>
    <message>
      <source>not earned yet</source>
      <translation>ещё не получено</translation>
    </message>
    <message>
      <source>of {count}</source>
      <comment>80% of 50</comment>
      <translation>из {count}</translation>
    </message>
    <message>
      <source>open</source>
      <comment>of a number that is not crossed out</comment>
      <translation>не зачёркнуто</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>нет доступа</translation>
    </message>
    <message>
      <source>picked</source>
      <comment>of a cell</comment>
      <translation>выбрано</translation>
    </message>
    <message>
      <source>read-only file system</source>
      <translation>файловая система доступна только для чтения</translation>
    </message>
    <message>
      <source>rolled {roll}, crossed {numbers}</source>
      <translation>выпало {roll}, зачёркнуто {numbers}</translation>
    </message>
    <message>
      <source>rolled {roll}, passed</source>
      <translation>выпало {roll}, пропуск</translation>
    </message>
    <message>
      <source>rolled {roll}, placed on {cells}</source>
      <translation>выпало {roll}, ход на {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, played {cells}</source>
      <translation>выпало {roll}, ход {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, removed the {marker} on {cells}</source>
      <translation>выпало {roll}, убран {marker} с {cells}</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>заливка: ты · контур: соперник · линия: норма</translation>
    </message>
    <message>
      <source>the copy cannot be read</source>
      <translation>копия не читается</translation>
    </message>
    <message>
      <source>the data folder cannot be written to</source>
      <translation>не удаётся записать в папку с данными</translation>
    </message>
    <message>
      <source>the data folder is read-only</source>
      <translation>папка с данными доступна только для чтения</translation>
    </message>
    <message>
      <source>the database is damaged</source>
      <translation>база данных повреждена</translation>
    </message>
    <message>
      <source>the database is from a newer version of tictacdice</source>
      <translation>база данных создана более новой версией tictacdice</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>диск заполнен</translation>
    </message>
    <message>
      <source>the disk is too full for a copy of the database</source>
      <translation>на диске нет места для копии базы данных</translation>
    </message>
    <message>
      <source>the disk reports a fault</source>
      <translation>диск сообщает о сбое</translation>
    </message>
    <message>
      <source>the players' names, pictures and choices</source>
      <translation>имена, картинки и настройки игроков</translation>
    </message>
    <message>
      <source>there is no database at {path}</source>
      <translation>по пути {path} нет базы данных</translation>
    </message>
    <message>
      <source>with help</source>
      <comment>a remark on a match</comment>
      <translation>с помощью</translation>
    </message>
    <message>
      <source>would need {sum}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>останется {sum}</translation>
    </message>
    <message>
      <source>would win on {rolls}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>победа при {rolls}</translation>
    </message>
    <message>
      <source>your friends elsewhere, who would need a new code</source>
      <translation>друзья по сети (им понадобится новый код)</translation>
    </message>
    <message>
      <source>your progress with your slips</source>
      <translation>твоя работа над ошибками</translation>
    </message>
    <message>
      <source>{cell} cannot be played now.</source>
      <translation>Сейчас нельзя выбрать {cell}.</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}. Стрелки влево и вправо листают ходы.</translation>
    </message>
    <message>
      <source>{feat}! {meaning}.</source>
      <comment>the name of a feat, and what it takes</comment>
      <translation>{feat}! {meaning}.</translation>
    </message>
    <message>
      <source>{first} against {second}</source>
      <translation>{first} и {second}</translation>
    </message>
    <message>
      <source>{game} · {first} v {second}</source>
      <translation>{game} · {first} — {second}</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <comment>above a calendar</comment>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most} или {last}</translation>
    </message>
    <message>
      <source>{names} are tied for first place</source>
      <translation>{names} делят первое место</translation>
    </message>
    <message>
      <source>{names} share the cup!</source>
      <translation>{names} делят кубок!</translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n marker(s) on the board.</source>
      <translation>
        <numerusform>{name} начинает с %n фишкой на доске.</numerusform>
        <numerusform>{name} начинает с %n фишками на доске.</numerusform>
        <numerusform>{name} начинает с %n фишками на доске.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n round(s) won.</source>
      <translation>
        <numerusform>{name} начинает с %n выигранным раундом.</numerusform>
        <numerusform>{name} начинает с %n выигранными раундами.</numerusform>
        <numerusform>{name} начинает с %n выигранными раундами.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} begins with a penalty of {penalty}.</source>
      <translation>{name} начинает со штрафом {penalty}.</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>В этом раунде {name} может выиграть партию.</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>{name}: диагональ собрана.</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>{name}: столбец {column} собран.</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name}: строка {row} собрана.</translation>
    </message>
    <message>
      <source>{name} goes first. Press Roll to begin.</source>
      <translation>Начинает {name}. Нажми «Бросить».</translation>
    </message>
    <message>
      <source>{name} had a head start.</source>
      <translation>С форой — {name}.</translation>
    </message>
    <message>
      <source>{name} has dropped out.</source>
      <translation>{name} больше не участвует.</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name} больше не играет эту партию.</translation>
    </message>
    <message>
      <source>{name} is already here.</source>
      <translation>{name} уже здесь.</translation>
    </message>
    <message>
      <source>{name} is away.</source>
      <translation>{name} не в сети.</translation>
    </message>
    <message>
      <source>{name} is here.</source>
      <translation>{name} в сети.</translation>
    </message>
    <message>
      <source>{name} is listed twice. Add an initial if there are two.</source>
      <translation>{name} в списке дважды. Если их двое, добавь инициал.</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>Дальше ходит {name}.</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name} бросает…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>{name} уже вне досягаемости. Играй дальше или заверши партию.</translation>
    </message>
    <message>
      <source>{name} is too long for a name.</source>
      <translation>{name} — слишком длинное имя.</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>{name}: нужна ещё одна клетка в линии от {first} до {last}.</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name} играет {cells}.</translation>
    </message>
    <message>
      <source>{name} plays like {level}.</source>
      <translation>{name} играет как {level}.</translation>
    </message>
    <message>
      <source>{name} plays {marker}.</source>
      <translation>{name} играет за {marker}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and crossed out {numbers}.</source>
      <translation>Выпало {roll}. {name} зачёркивает {numbers}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and placed on {cells}.</source>
      <translation>Выпало {roll}. {name} ставит на {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and played {cells}.</source>
      <translation>Выпало {roll}. {name} играет {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>Выпало {roll}. {name} убирает {marker} с {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll}.</source>
      <translation>{name}: выпало {roll}.</translation>
    </message>
    <message>
      <source>{name} says: {remark}</source>
      <translation>{name}: «{remark}»</translation>
    </message>
    <message>
      <source>{name} takes a penalty of {penalty}.</source>
      <translation>{name} получает штраф {penalty}.</translation>
    </message>
    <message>
      <source>{name} was deleted.</source>
      <translation>Игрок «{name}» удалён.</translation>
    </message>
    <message>
      <source>{name} was not opened: {cause}</source>
      <translation>Не удалось открыть {name}. {cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>{name}: раунд {round} выигран</translation>
    </message>
    <message>
      <source>{name} wins the cup!</source>
      <translation>Обладатель кубка — {name}!</translation>
    </message>
    <message>
      <source>{name} wins the round on {ways} of 36 rolls</source>
      <translation>{name}: победных бросков {ways} из 36</translation>
    </message>
    <message>
      <source>{name} wins the round with a roll of {totals}.</source>
      <translation>{name} выиграет раунд, если выпадет {totals}.</translation>
    </message>
    <message>
      <source>{name} won</source>
      <translation>Победитель — {name}</translation>
    </message>
    <message>
      <source>{name} won round {round}.</source>
      <translation>{name}: раунд {round} выигран.</translation>
    </message>
    <message>
      <source>{name} won!</source>
      <translation>Победитель — {name}!</translation>
    </message>
    <message>
      <source>{name} won, {winner} to {loser}</source>
      <translation>Победитель — {name}, {winner}:{loser}</translation>
    </message>
    <message>
      <source>{name} would like a rematch.</source>
      <translation>{name} предлагает реванш.</translation>
    </message>
    <message>
      <source>{name} would like to play another game. You can see which under Friends.</source>
      <translation>{name} предлагает другую игру. Какую — смотри в разделе «Друзья».</translation>
    </message>
    <message>
      <source>{name} would like to play {game}.</source>
      <translation>{name} предлагает сыграть в «{game}».</translation>
    </message>
    <message>
      <source>{name}, how many dots are there in all?</source>
      <translation>{name}, сколько всего точек?</translation>
    </message>
    <message>
      <source>{name}, in {file}</source>
      <translation>{name}, в файле {file}</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}, твой ход. Нажми «Бросить».</translation>
    </message>
    <message>
      <source>{name}, on this computer</source>
      <translation>{name}, на этом компьютере</translation>
    </message>
    <message>
      <source>{name}, pick a cell.</source>
      <translation>{name}, выбери клетку.</translation>
    </message>
    <message>
      <source>{name}, pick an empty cell.</source>
      <translation>{name}, выбери пустую клетку.</translation>
    </message>
    <message>
      <source>{name}, pick an {marker} to remove.</source>
      <translation>{name}, выбери, какой {marker} убрать.</translation>
    </message>
    <message>
      <source>{name}, pick numbers that add up to {roll}.</source>
      <translation>{name}, выбери числа с суммой {roll}.</translation>
    </message>
    <message>
      <source>{name}, pick two empty cells.</source>
      <translation>{name}, выбери две пустые клетки.</translation>
    </message>
    <message>
      <source>{name}, playing {marker}</source>
      <translation>{name}, фишки {marker}</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, the winner</source>
      <translation>{name}, фишки {marker}, победа</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, to move</source>
      <translation>{name}, фишки {marker}, очередь хода</translation>
    </message>
    <message>
      <source>{name}, roll, then pick what you rolled.</source>
      <translation>{name}, брось и укажи, что выпало.</translation>
    </message>
    <message>
      <source>{name}, row {row}, column {column}</source>
      <translation>{name}, строка {row}, столбец {column}</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s).</source>
      <translation>
        <numerusform>{name}: %n очко.</numerusform>
        <numerusform>{name}: %n очка.</numerusform>
        <numerusform>{name}: %n очков.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name}: %n победа</numerusform>
        <numerusform>{name}: %n победы</numerusform>
        <numerusform>{name}: %n побед</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}: I add up myself</source>
      <translation>{name}: складываю в уме</translation>
    </message>
    <message>
      <source>{name}: crossed out {crossed}; open {open}.</source>
      <translation>{name}: зачёркнуто {crossed}; осталось {open}.</translation>
    </message>
    <message>
      <source>{name}’s chances</source>
      <translation>Шансы: {name}</translation>
    </message>
    <message>
      <source>{name}’s chances are {chances}.</source>
      <translation>{name}: шансы {chances}.</translation>
    </message>
    <message>
      <source>{name}’s chances went from {before} to {after}.</source>
      <translation>{name}: шансы были {before}, стали {after}.</translation>
    </message>
    <message>
      <source>{name}’s latest link</source>
      <translation>{name}: последнее звено</translation>
    </message>
    <message>
      <source>{name}’s move on turn {turn} cost a lot.</source>
      <translation>{name}: ход {turn} обошёлся дорого.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away far fewer chances.</source>
      <translation>{name}: ходы были гораздо точнее.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away fewer chances.</source>
      <translation>{name}: ходы были чуть точнее.</translation>
    </message>
    <message>
      <source>{number} is already crossed out.</source>
      <translation>Число {number} уже зачёркнуто.</translation>
    </message>
    <message>
      <source>{number} is more than the roll of {roll}.</source>
      <translation>{number} — слишком много: выпало {roll}.</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>{number}. The best move is {move}.</source>
      <translation>{number}. Лучший ход — {move}.</translation>
    </message>
    <message numerus="yes">
      <source>{number}. The total is {total}, and there are %n way(s): {ways}</source>
      <translation>
        <numerusform>{number}. Сумма {total}, есть %n способ: {ways}</numerusform>
        <numerusform>{number}. Сумма {total}, есть %n способа: {ways}</numerusform>
        <numerusform>{number}. Сумма {total}, есть %n способов: {ways}</numerusform>
      </translation>
    </message>
    <message>
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked} не сочетается с {dropped}. Начинаем заново с {picked}.</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll}: у тебя {own}, ожидалось {own_due}; у соперника {other}, ожидалось {other_due}</translation>
    </message>
    <message numerus="yes">
      <source>{share} of %n answer(s)</source>
      <translation>
        <numerusform>{share} из %n ответа</numerusform>
        <numerusform>{share} из %n ответов</numerusform>
        <numerusform>{share} из %n ответов</numerusform>
      </translation>
    </message>
    <message>
      <source>{slip}: {move} took your chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: ход {move} снизил твои шансы с {best} до {played}.</translation>
    </message>
    <message>
      <source>{slip}: {move} took {name}’s chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: после {move} {name} теряет шансы — с {best} до {played}.</translation>
    </message>
    <message>
      <source>{sum} and {lack} more make {roll}.</source>
      <translation>{sum} и ещё {lack} — будет {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>Пока {sum}. Добавь ещё {lack}, и будет {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. How many more make {roll}?</source>
      <translation>Пока {sum}. Сколько не хватает до {roll}?</translation>
    </message>
    <message>
      <source>{sum}. Confirm to cross them out.</source>
      <translation>{sum}. Нажми «Готово», чтобы зачеркнуть.</translation>
    </message>
    <message>
      <source>{title}.</source>
      <comment>a heading made into a sentence</comment>
      <translation>{title}.</translation>
    </message>
    <message>
      <source>{total} (cross out {numbers})</source>
      <translation>{total} (зачеркнуть {numbers})</translation>
    </message>
    <message>
      <source>{ways} of 36 rolls win</source>
      <comment>they would win the round</comment>
      <translation>Победных: {ways} из 36</translation>
    </message>
    <message>
      <source>“Adding” shows how many of the latest {count} answers in “I add up myself” were right at the first try.</source>
      <translation>Счёт — доля верных с первой попытки среди последних {count} ответов в «Складываю в уме».</translation>
    </message>
    <message>
      <source>“Make it even” uses this level until their matches show how well they play.</source>
      <translation>По этому уровню уравниваются шансы, пока его не покажут партии.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here something else matters more.</source>
      <comment>the name of a lesson</comment>
      <translation>Совет «{lesson}» часто помогает, но здесь важнее другое.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here “{other}” matters more.</source>
      <comment>the names of two lessons</comment>
      <translation>«{lesson}» часто помогает, но здесь важнее «{other}».</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>«{name}»</translation>
    </message>
  </context>
</TS>
