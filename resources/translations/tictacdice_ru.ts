<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ru">
  <context>
    <name>tictacdice</name>
    <message>
      <source>"{cell}" is not on the grid.</source>
      <translation>На карточке нет "{cell}".</translation>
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
      <source>%n feat(s)</source>
      <translation>
        <numerusform>%n достижение</numerusform>
        <numerusform>%n достижения</numerusform>
        <numerusform>%n достижений</numerusform>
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
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>Не удалось сохранить %n партию. «Экспорт» запишет каждую такую партию в файл, куда ты укажешь.</numerusform>
        <numerusform>Не удалось сохранить %n партии. «Экспорт» запишет каждую в файл, куда ты укажешь.</numerusform>
        <numerusform>Не удалось сохранить %n партий. «Экспорт» запишет каждую в файл, куда ты укажешь.</numerusform>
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
      <source>%n position(s) from your own matches to try again.</source>
      <translation>
        <numerusform>%n позиция из твоих партий ждёт повторения.</numerusform>
        <numerusform>%n позиции из твоих партий ждут повторения.</numerusform>
        <numerusform>%n позиций из твоих партий ждут повторения.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) to try again under Learn.</source>
      <translation>
        <numerusform>%n позиция ждёт тебя в «Учёбе».</numerusform>
        <numerusform>%n позиции ждут тебя в «Учёбе».</numerusform>
        <numerusform>%n позиций ждут тебя в «Учёбе».</numerusform>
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
      <source>%n round(s) to {lost}, with the lower total: {low} to {high}</source>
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
      <source>%n solved.</source>
      <comment>puzzles</comment>
      <translation>
        <numerusform>Решена %n.</numerusform>
        <numerusform>Решено %n.</numerusform>
        <numerusform>Решено %n.</numerusform>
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
      <source>%n unfinished match(es) against the computer will then count as assisted.</source>
      <translation>
        <numerusform>Тогда %n неоконченная партия с компьютером станет партией с помощью.</numerusform>
        <numerusform>Тогда %n неоконченные партии с компьютером станут партиями с помощью.</numerusform>
        <numerusform>Тогда %n неоконченных партий с компьютером станут партиями с помощью.</numerusform>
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
    <message>
      <source>&amp;About tictacdice</source>
      <translation>&amp;О tictacdice</translation>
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
      <source>&amp;Keys</source>
      <translation>&amp;Клавиши</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Язык</translation>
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
      <source>&amp;Quit</source>
      <translation>В&amp;ыход</translation>
    </message>
    <message>
      <source>&amp;Read out the position</source>
      <translation>&amp;Прочитать позицию вслух</translation>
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
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>A blunder: {move} took the chances from {best} to {played}.</source>
      <translation>Зевок: ход {move} снизил шансы с {best} до {played}.</translation>
    </message>
    <message>
      <source>A code has 13 letters and digits, in three groups, and there is none here.</source>
      <translation>Здесь нет кода. Код — это 13 букв и цифр в трёх группах.</translation>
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
      <source>A draw, {winner} to {loser}</source>
      <translation>Ничья, {winner}:{loser}</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>Ничья. Попробуем снова?</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <translation>Друг по сети</translation>
    </message>
    <message>
      <source>A handy four, that.</source>
      <translation>Четвёрка кстати.</translation>
    </message>
    <message>
      <source>A match that a friend or you have left cannot go on.</source>
      <translation>Партию, которую один из вас покинул, доиграть нельзя.</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>Партию с другом можно разобрать, когда она закончится.</translation>
    </message>
    <message>
      <source>A match with a friend cannot be read: {reason}.</source>
      <translation>Не удаётся прочитать партию с другом: {reason}.</translation>
    </message>
    <message>
      <source>A match with a friend needs a newer version of this app, and was left as it is.</source>
      <translation>Для партии с другом нужна более новая версия приложения. Партия осталась как была.</translation>
    </message>
    <message>
      <source>A match with a friend was damaged, and its file is now {path}.</source>
      <translation>Партия с другом повреждена. Теперь её файл — {path}.</translation>
    </message>
    <message>
      <source>A mistake: {move} took the chances from {best} to {played}.</source>
      <translation>Ошибка: ход {move} снизил шансы с {best} до {played}.</translation>
    </message>
    <message>
      <source>A name in the record has more characters than the limit of {limit}.</source>
      <translation>В записи слишком длинное имя. Предел символов — {limit}.</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>В приложении не хватает части для связи с друзьями. Установи его заново.</translation>
    </message>
    <message>
      <source>A pass seems to be missing between turns {after} and {before}, since "{move}" is not legal at turn {turn}.</source>
      <translation>Похоже, между ходами {after} и {before} не записан пропуск: на ходу {turn} нельзя сыграть "{move}".</translation>
    </message>
    <message>
      <source>A pass seems to be missing just before turn {gap}, since "{move}" is not legal at turn {turn}.</source>
      <translation>Похоже, прямо перед ходом {gap} не записан пропуск: на ходу {turn} нельзя сыграть "{move}".</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, or as that name, a colon and a port number.</source>
      <translation>Адрес посредника — это имя компьютера или имя, двоеточие и номер порта.</translation>
    </message>
    <message>
      <source>A relay's port is a number from 1 to 65535.</source>
      <translation>Порт посредника — это число от 1 до 65535.</translation>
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
      <source>A roll of {roll} is impossible, since rolls run from {lowest} to {highest}.</source>
      <translation>Броска {roll} не бывает: выпадает от {lowest} до {highest}.</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>Раунд выигран первым же ходом</translation>
    </message>
    <message>
      <source>A side cannot have {wins} wins.</source>
      <translation>У игрока не может быть столько побед: {wins}.</translation>
    </message>
    <message>
      <source>A side with {wins} wins has already won the match, so nobody is to move.</source>
      <translation>С таким числом побед ({wins}) партия уже выиграна, так что ходить некому.</translation>
    </message>
    <message>
      <source>A slip: {move} took the chances from {best} to {played}.</source>
      <translation>Неточность: ход {move} снизил шансы с {best} до {played}.</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>Сохранённая партия повреждена и оставлена как есть. {cause}</translation>
    </message>
    <message>
      <source>A total of {total} is impossible, since totals run from 0 to {limit}.</source>
      <translation>Суммы {total} не бывает: возможны суммы от 0 до {limit}.</translation>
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
      <source>About</source>
      <translation>О программе</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Точность</translation>
    </message>
    <message>
      <source>Accuracy {accuracy}</source>
      <translation>Точность {accuracy}</translation>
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
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>После {better} {marker} грозит выиграть при %n броске из 6, а после {move} — при {count}.</numerusform>
        <numerusform>После {better} {marker} грозит выиграть при %n бросках из 6, а после {move} — при {count}.</numerusform>
        <numerusform>После {better} {marker} грозит выиграть при %n бросках из 6, а после {move} — при {count}.</numerusform>
      </translation>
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
      <source>Against {name}: too few matches to tell.</source>
      <translation>{name}: партий пока мало.</translation>
    </message>
    <message>
      <source>Against {name}: {score}, give or take {margin}.</source>
      <translation>{name}: {score}, плюс-минус {margin}.</translation>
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
      <source>An unfinished match of yours has these same dice, so it now counts as assisted.</source>
      <translation>В твоей неоконченной партии те же броски, и теперь она считается партией с помощью.</translation>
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
      <source>Another day’s five</source>
      <translation>Пятёрка другого дня</translation>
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
      <source>As many as you like, from any game, at your level.</source>
      <translation>Сколько хочешь, из любой игры и по твоим силам.</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>Как в с&amp;истеме</translation>
    </message>
    <message>
      <source>Assisted</source>
      <translation>С помощью</translation>
    </message>
    <message>
      <source>At line {line}, a quote is opened and not closed.</source>
      <translation>Строка {line}: кавычка открыта, но не закрыта.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, "{word}" needs double quotes around it.</source>
      <translation>Строка {line}, столбец {column}: "{word}" нужно взять в двойные кавычки.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a backslash must be typed twice.</source>
      <translation>Строка {line}, столбец {column}: обратную косую черту нужно писать дважды.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a colon is missing.</source>
      <translation>Строка {line}, столбец {column}: не хватает двоеточия.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a comma is missing.</source>
      <translation>Строка {line}, столбец {column}: не хватает запятой.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the {word} does not match the bracket that is open.</source>
      <translation>Строка {line}, столбец {column}: {word} не подходит к открытой скобке.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comma after the last item, so remove it.</source>
      <translation>Строка {line}, столбец {column}: убери запятую после последнего элемента.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comma too many.</source>
      <translation>Строка {line}, столбец {column}: лишняя запятая.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comment, which a record cannot have.</source>
      <translation>Строка {line}, столбец {column}: комментариев в записи быть не должно.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a curly quote, so type a straight " in its place.</source>
      <translation>Строка {line}, столбец {column}: замени фигурную кавычку на прямую ".</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a hidden character, {word}, so remove it.</source>
      <translation>Строка {line}, столбец {column}: убери невидимый символ {word}.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a single quote, so type " in its place.</source>
      <translation>Строка {line}, столбец {column}: замени одинарную кавычку на ".</translation>
    </message>
    <message>
      <source>At line {line}, there is text outside the brackets of the record, so remove it.</source>
      <translation>Строка {line}: убери текст за скобками записи.</translation>
    </message>
    <message>
      <source>At turn {turn}, "pass" is not a legal move, since a roll of {roll} can be played.</source>
      <translation>Ход {turn}: "pass" не по правилам, ведь при броске {roll} есть ход.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move for a roll of {roll}.</source>
      <translation>Ход {turn}: нельзя сыграть "{move}" при броске {roll}.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} places one marker on an empty cell.</source>
      <translation>Ход {turn}: "{move}" не по правилам, ведь при броске {roll} ставят одну фишку на пустую клетку.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} places two markers on empty cells.</source>
      <translation>Ход {turn}: "{move}" не по правилам, ведь при броске {roll} ставят две фишки на пустые клетки.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the mover.</source>
      <translation>Ход {turn}: "{move}" не по правилам, ведь при броске {roll} убирают одну свою фишку.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the other side.</source>
      <translation>Ход {turn}: "{move}" не по правилам, ведь при броске {roll} убирают одну фишку соперника.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since it does not add up to {roll}.</source>
      <translation>Ход {turn}: "{move}" не по правилам, ведь сумма не равна {roll}.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since it has a number that is already crossed out.</source>
      <translation>Ход {turn}: "{move}" не по правилам, ведь одно из чисел уже зачёркнуто.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a move of this game.</source>
      <translation>Ход {turn}: в этой игре нет хода "{move}".</translation>
    </message>
    <message>
      <source>At turn {turn}, a pass is missing, since the roll there is {due}, which cannot be played.</source>
      <translation>Ход {turn}: не записан пропуск, ведь там выпало {due} и сходить нельзя.</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>Ход {turn}: партия уже окончена.</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "roll" that lists the dice, and a "move".</source>
      <translation>Ход {turn}: в записи нужны "roll" со списком кубиков и "move".</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is a total of {total}, but the record needs each die, such as {example}.</source>
      <translation>Ход {turn}: указана сумма {total}, а в записи нужен каждый кубик, например {example}.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the seed gives {due}.</source>
      <translation>Ход {turn}: записан бросок {roll}, а сид даёт {due}.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the shared dice give {due}.</source>
      <translation>Ход {turn}: записан бросок {roll}, а общие кубики дают {due}.</translation>
    </message>
    <message>
      <source>At turn {turn}, {roll} is not a roll of this game's dice.</source>
      <translation>Ход {turn}: в этой игре не может выпасть {roll}.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Назад</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Backspace</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>Первый ход в раунде</translation>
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
      <source>Below each are your chances if nobody errs.</source>
      <translation>Внизу — твои шансы, если никто не ошибётся.</translation>
    </message>
    <message>
      <source>Below each are {name}’s chances if nobody errs.</source>
      <translation>Внизу — шансы, которые получит {name}, если никто не ошибётся.</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Лучший</translation>
    </message>
    <message>
      <source>Best moves</source>
      <translation>Лучшие ходы</translation>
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
      <source>Blunder</source>
      <translation>Зевок</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Доска</translation>
    </message>
    <message>
      <source>Both players have a marker on {cell}.</source>
      <translation>На {cell} стоят фишки обоих игроков.</translation>
    </message>
    <message>
      <source>Both players in the record have the same marker.</source>
      <translation>У обоих игроков в записи одинаковые фишки.</translation>
    </message>
    <message>
      <source>Both sides played about equally well.</source>
      <translation>Игра была примерно равной.</translation>
    </message>
    <message>
      <source>Both totals are {total}</source>
      <translation>У обоих штраф {total}</translation>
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
      <source>Carry on</source>
      <translation>Продолжить</translation>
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
      <source>Choose a folder for the matches</source>
      <translation>Выбери папку для партий</translation>
    </message>
    <message>
      <source>Choose the roll</source>
      <translation>Выбери бросок</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Классика</translation>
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
      <source>Close: {move} was nearly the best.</source>
      <translation>Близко: {move} — почти лучший ход.</translation>
    </message>
    <message>
      <source>Coach stops me at</source>
      <translation>Тренер остановит при потере</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Код</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>Столбец {column}: теперь введи номер строки.</translation>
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
      <source>Connecting to the relay…</source>
      <translation>Подключение к посреднику…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Скопировано</translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>Скопировано. Ответов там нет.</translation>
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
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>После {better} шанс собрать линию за два хода — {high}, а после {move} — лишь {low}.</translation>
    </message>
    <message numerus="yes">
      <source>Crossing out {better} wins next turn on %n roll(s) of 36, but {move} on only {count} of 36.</source>
      <translation>
        <numerusform>После {better} победу на следующем ходу даёт %n бросок из 36, а после {move} — лишь {count}.</numerusform>
        <numerusform>После {better} победу на следующем ходу дают %n броска из 36, а после {move} — лишь {count}.</numerusform>
        <numerusform>После {better} победу на следующем ходу дают %n бросков из 36, а после {move} — лишь {count}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>Delete this match for good?</source>
      <translation>Удалить партию навсегда?</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>Кубики</translation>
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
      <source>Double</source>
      <translation>Дуплет</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>Сначала каждый игрок показывает конец цепочки хешей SHA-256, а потом на каждом ходу открывает ещё одно звено. В записи хранятся концы цепочек и последние звенья: по ним можно заново вычислить любой бросок.</translation>
    </message>
    <message>
      <source>Endings</source>
      <translation>Окончания</translation>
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
      <translation>Esc — назад.</translation>
    </message>
    <message>
      <source>Even</source>
      <comment>the dice favoured neither side</comment>
      <translation>Поровну</translation>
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
      <source>Every round of a match won</source>
      <translation>Выиграны все раунды партии</translation>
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
      <translation>Достижения</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal. The die says what to do.</source>
      <translation>Собери строку, столбец или большую диагональ. Кубик скажет, что делать.</translation>
    </message>
    <message>
      <source>Find the best move in five positions, from easy to hard. The same for everyone.</source>
      <translation>Найди лучший ход в пяти позициях, от простой к сложной. Задачи у всех одни.</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>Найди лучший ход.</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Завершить</translation>
    </message>
    <message>
      <source>First add up the pips on both dice, and pick the total.</source>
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
      <source>Five choices or more, all best</source>
      <translation>От пяти решений, и все лучшие</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>Без ошибок</translation>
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
      <source>Friend</source>
      <translation>Друг</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>Друзья</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Игра</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>Сенсация</translation>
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
      <source>Grid of {name}</source>
      <translation>Карточка: {name}</translation>
    </message>
    <message>
      <source>H&amp;int</source>
      <translation>Сов&amp;ет</translation>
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
      <source>Hey, I liked that one!</source>
      <translation>Эй, моя любимая!</translation>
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
      <source>How many pips are there in all?</source>
      <translation>Сколько всего точек?</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>Сколько</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>Складываю в уме</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>Ввести код</translation>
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
      <source>I send a code</source>
      <translation>Отправить код</translation>
    </message>
    <message>
      <source>If you roll {roll} next, playing {better} gives {high}, but {move} gives {low}.</source>
      <translation>Если потом у тебя выпадет {roll}, ход {better} даст {high}, а {move} — {low}.</translation>
    </message>
    <message>
      <source>If {name} rolls {roll} next, playing {better} gives {high}, but {move} gives {low}.</source>
      <translation>Если потом {name} выбросит {roll}, ход {better} даст {high}, а {move} — {low}.</translation>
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
      <source>In the match you played {move}.</source>
      <translation>Твой ход в партии: {move}.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Приглашение</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Пригласить</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>Пригласить или ввести код</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>Она вернётся через %n день.</numerusform>
        <numerusform>Она вернётся через %n дня.</numerusform>
        <numerusform>Она вернётся через %n дней.</numerusform>
      </translation>
    </message>
    <message>
      <source>It comes back in a few minutes.</source>
      <translation>Она вернётся через несколько минут.</translation>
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
      <source>It is {name}’s move.</source>
      <translation>Ходит {name}.</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>Ходит {name}. Нажми «Бросить», и {name} сыграет.</translation>
    </message>
    <message>
      <source>It was not the dice this time.</source>
      <translation>На этот раз дело не в кубиках.</translation>
    </message>
    <message>
      <source>It will no longer be counted.</source>
      <translation>Она больше не будет идти в счёт.</translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>Его код перестанет работать.</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Войти</translation>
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
      <source>Kind</source>
      <comment>of the dice</comment>
      <translation>Везло</translation>
    </message>
    <message>
      <source>Latest link: {name}</source>
      <translation>Последнее звено: {name}</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>Учёба</translation>
    </message>
    <message>
      <source>Leave it</source>
      <translation>Покинуть</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>Покинуть партию</translation>
    </message>
    <message>
      <source>Leave the match in progress?</source>
      <translation>Покинуть текущую партию?</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>Покинуть эту партию?</translation>
    </message>
    <message>
      <source>Level {level} of {top}</source>
      <translation>Уровень {level} из {top}</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Лицензии</translation>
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
      <source>Looking for your friend…</source>
      <translation>Ищем твоего друга…</translation>
    </message>
    <message>
      <source>Lowest total wins</source>
      <translation>Меньше — лучше</translation>
    </message>
    <message>
      <source>Luck counted for more than play.</source>
      <translation>Удача значила больше, чем умение.</translation>
    </message>
    <message>
      <source>Luck: {luck}</source>
      <translation>Удача: {luck}</translation>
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
      <source>Match records ({pattern})</source>
      <translation>Записи партий ({pattern})</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Партии</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Меню</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Ошибка</translation>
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
      <source>Neither side can play, so each takes its open numbers as a penalty.</source>
      <translation>Ходов нет ни у кого. Открытые числа идут в штраф обоим.</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>Никогда</translation>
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
      <source>Next</source>
      <comment>a button: the next puzzle</comment>
      <translation>Дальше</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <translation>Второй: {move} ({chances}).</translation>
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
      <source>Nicely done.</source>
      <translation>Отлично сыграно.</translation>
    </message>
    <message>
      <source>No hard choices</source>
      <translation>Всё было просто</translation>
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
      <source>No move gave anything away that is worth a second look.</source>
      <translation>Заметных ошибок не было.</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll} with {number}.</source>
      <translation>С числом {number} не набрать ровно {roll}.</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll}, so you pass.</source>
      <translation>Из открытых чисел не набрать {roll}. Ты пропускаешь ход.</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll}, so {name} passes.</source>
      <translation>Из открытых чисел не набрать {roll}. {name} пропускает ход.</translation>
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
      <source>Nobody</source>
      <translation>Никому</translation>
    </message>
    <message>
      <source>Nobody has answered this code yet. Check that your friend has all of it. It still works later.</source>
      <translation>На код пока никто не ответил. Проверь, весь ли он дошёл до друга. Код сработает и позже.</translation>
    </message>
    <message>
      <source>Nobody has answered this code. It may be old or cut short, or your friend may need to open the app so that the invitation is sent again.</source>
      <translation>На код никто не ответил. Может быть, он устарел или введён не целиком, а может, другу нужно открыть приложение, чтобы приглашение отправилось снова.</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>Сейчас недоступно</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <translation>Не совсем. Посчитаем: {first} и дальше {second}.</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>Не совсем. Лучший ход — {move}.</translation>
    </message>
    <message>
      <source>Not quite: the best move is {best}.</source>
      <translation>Не совсем: лучший ход — {best}.</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>Ты тут ни при чём.</translation>
    </message>
    <message>
      <source>Nothing between us. Shall we settle it?</source>
      <translation>Идём вровень. Выясним, кто сильнее?</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved: {reason}.</source>
      <translation>Другу ничего не отправится, пока не удастся сохранить партию: {reason}.</translation>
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
      <source>Nothing was changed, because {reason}.</source>
      <translation>Ничего не изменилось: {reason}.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>ОК</translation>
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
      <source>One is down on {cell}. Pick the second.</source>
      <translation>Одна фишка на {cell}. Поставь вторую.</translation>
    </message>
    <message>
      <source>One move took you from {best} to {played}.</source>
      <translation>Один ход снизил твои шансы с {best} до {played}.</translation>
    </message>
    <message>
      <source>One move took you from {best} to {played}. Review shows it.</source>
      <translation>Один ход снизил твои шансы с {best} до {played}. Он есть в разборе.</translation>
    </message>
    <message>
      <source>One move took {name} from {best} to {played}.</source>
      <translation>{name}: один ход снизил шансы с {best} до {played}.</translation>
    </message>
    <message>
      <source>One move took {name} from {best} to {played}. Review shows it.</source>
      <translation>{name}: один ход снизил шансы с {best} до {played}. Он есть в разборе.</translation>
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
      <source>Only an unfinished match with a person at this screen in it can be resumed.</source>
      <translation>Доиграть можно только неоконченную партию, где кто-то играет за этим экраном.</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>Ой, не могу сходить.</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a button: open this page</comment>
      <translation>Открыть</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Открыть партию</translation>
    </message>
    <message>
      <source>Open sum {sum}</source>
      <translation>Открыто: {sum}</translation>
    </message>
    <message>
      <source>Open sum {sum}, total penalty {total}.</source>
      <translation>Сумма открытых {sum}, общий штраф {total}.</translation>
    </message>
    <message>
      <source>Open the analysis board?</source>
      <translation>Открыть доску анализа?</translation>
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
      <source>Ouch!</source>
      <translation>Ой!</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Пропуск</translation>
    </message>
    <message>
      <source>Penalties</source>
      <translation>Штрафы</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>Штраф: {name}</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Идеал</translation>
    </message>
    <message>
      <source>Perfect never makes a mistake. Only the dice can beat it.</source>
      <translation>Идеал не ошибается. Победить его помогут только кубики.</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Человек</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>Выбери клетку, чтобы сменить фишку.</translation>
    </message>
    <message>
      <source>Pick a cell, or press an arrow key to show the cursor.</source>
      <translation>Выбери клетку или нажми стрелку, чтобы появился курсор.</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>Выбери клетку.</translation>
    </message>
    <message>
      <source>Pick a move first, or press an arrow key to show the cursor.</source>
      <translation>Сначала выбери ход или нажми стрелку, чтобы появился курсор.</translation>
    </message>
    <message>
      <source>Pick a number to cross it out, or to open it again.</source>
      <translation>Выбери число, чтобы зачеркнуть или открыть его.</translation>
    </message>
    <message>
      <source>Pick an empty cell to put a marker there.</source>
      <translation>Выбери пустую клетку для своей фишки.</translation>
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
      <source>Pick numbers that add up to {roll}.</source>
      <translation>Выбери числа с суммой {roll}.</translation>
    </message>
    <message>
      <source>Pick one or more outlined numbers that add up to the roll, then Confirm.</source>
      <translation>Набери выпавшую сумму из чисел в рамках и нажми «Готово».</translation>
    </message>
    <message>
      <source>Pick the number that is to change places with {number}.</source>
      <translation>Выбери, с каким числом поменять {number}.</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>Закончи выбор хода.</translation>
    </message>
    <message>
      <source>Pick two cells. Clear takes the first one back.</source>
      <translation>Выбери две клетки. «Сброс» отменит первую.</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>Выбери две пустые клетки.</translation>
    </message>
    <message>
      <source>Place one</source>
      <translation>Поставить одну</translation>
    </message>
    <message>
      <source>Place two</source>
      <translation>Поставить две</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>Играй с другом по сети: вживую или по ходу в день. Один отправляет код, другой его вводит.</translation>
    </message>
    <message>
      <source>Play counted for more than luck.</source>
      <translation>Умение значило больше, чем удача.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Продолжить</translation>
    </message>
    <message>
      <source>Play on</source>
      <comment>a tab: start a match from here</comment>
      <translation>Продолжить</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>Решать</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>Сделать этот ход</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Сыгран</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Игрок</translation>
    </message>
    <message>
      <source>Player 1</source>
      <translation>Игрок 1</translation>
    </message>
    <message>
      <source>Player 2</source>
      <translation>Игрок 2</translation>
    </message>
    <message>
      <source>Playing {better} finishes a line at once, and playing {move} does not.</source>
      <translation>Ход {better} сразу собирает линию, а {move} — нет.</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>Ход {better} даёт шансы {high}, а {move} — {low}.</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Повторить</translation>
    </message>
    <message>
      <source>Press Next round to go on.</source>
      <translation>Нажми «Дальше» для нового раунда.</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>Нажми «Реванш», чтобы сыграть ещё, или открой «Разбор».</translation>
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
      <source>Puzzle {number}</source>
      <translation>Задача {number}</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>Задача {number}, верно</translation>
    </message>
    <message>
      <source>Puzzle {number}, wrong</source>
      <translation>Задача {number}, неверно</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Задачи</translation>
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
      <source>Re&amp;do</source>
      <translation>Повто&amp;рить ход</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>Хочешь посложнее? В «Миксе» числа каждую партию лежат по-новому — есть над чем подумать.</translation>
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
      <source>Remove one of theirs</source>
      <translation>Убрать чужую</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <translation>Убрать свою</translation>
    </message>
    <message>
      <source>Remove one’s own marker</source>
      <translation>Убрать свою фишку</translation>
    </message>
    <message>
      <source>Remove the other side’s marker</source>
      <translation>Убрать чужую фишку</translation>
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
      <source>Result</source>
      <translation>Итог</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Доиграть</translation>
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
      <source>Rolls</source>
      <translation>Броски</translation>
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
      <source>Row {number}: {cells}.</source>
      <translation>Строка {number}: {cells}.</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>Таковы правила.</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>Сказать…</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>Второй игрок</translation>
    </message>
    <message>
      <source>See the board</source>
      <translation>К доске</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Сид</translation>
    </message>
    <message>
      <source>Send this code to your friend, who joins with it under New match. You can go on playing.</source>
      <translation>Отправь этот код другу: его нужно ввести в разделе «Новая партия». А пока можно играть дальше.</translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>Позиция</translation>
    </message>
    <message>
      <source>Set up any position and see what every move is worth.</source>
      <translation>Расставь любую позицию и узнай, чего стоит каждый ход.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <translation>Сыграем?</translation>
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
      <source>Shutout</source>
      <translation>Всухую</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a small mistake</comment>
      <translation>Неточность</translation>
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
      <translation>Пробел</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Начать</translation>
    </message>
    <message>
      <source>Start</source>
      <comment>a button: begin</comment>
      <translation>Начать</translation>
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
      <source>Stored matches</source>
      <translation>Сохранённые партии</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>Поменять два числа</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>Тактика</translation>
    </message>
    <message>
      <source>Take it back</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Take it back, or play on.</source>
      <translation>Отмени ход или продолжай.</translation>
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
      <source>That grid belongs to {name}.</source>
      <translation>Это чужая карточка ({name}).</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>Этого пока мало.</translation>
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
      <source>That one fell my way.</source>
      <translation>Удачно вышло.</translation>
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
      <source>The "players" field of the record must list two players, each with a "name" and a "kind".</source>
      <translation>В поле "players" должно быть два игрока, у каждого — "name" и "kind".</translation>
    </message>
    <message>
      <source>The "shared_dice" of the record must have "links" once a turn is played, and none before.</source>
      <translation>В "shared_dice" поле "links" должно быть после первого хода, а до него — нет.</translation>
    </message>
    <message>
      <source>The "start.marks" field of the record has "{cell}", which is not on the grid or is there twice.</source>
      <translation>В поле "start.marks" есть "{cell}": такой клетки нет или она указана дважды.</translation>
    </message>
    <message>
      <source>The "start.marks" field of the record must list the marks of each player, such as ["2 6", ""].</source>
      <translation>В поле "start.marks" должны быть отметки каждого игрока, например ["2 6", ""].</translation>
    </message>
    <message>
      <source>The "tips" and the "links" of the record must each be two hashes of 64 hex digits.</source>
      <translation>В полях "tips" и "links" должно быть по два хеша из 64 шестнадцатеричных цифр.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record holds a value that it cannot have.</source>
      <translation>В поле "{field}" недопустимое значение.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be "X" or "O".</source>
      <translation>В поле "{field}" должно быть "X" или "O".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be "human", "beginner", "alden", "perfect" or "random".</source>
      <translation>В поле "{field}" должно быть "human", "beginner", "alden", "perfect" или "random".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be 0 for the first player listed, or 1 for the second.</source>
      <translation>В поле "{field}" должен быть 0 для первого игрока в списке или 1 для второго.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be a whole number, from 1 up.</source>
      <translation>В поле "{field}" должно быть целое число не меньше 1.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be text in double quotes.</source>
      <translation>В поле "{field}" должен быть текст в двойных кавычках.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must list two whole numbers, one for each player.</source>
      <translation>В поле "{field}" должно быть два целых числа, по одному на игрока.</translation>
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
      <source>The analysis board is closed until your match with a friend ends.</source>
      <translation>Доска анализа закрыта, пока не закончится партия с другом.</translation>
    </message>
    <message>
      <source>The board holds "{marker}", but a cell must be X, O or a dot.</source>
      <translation>На доске есть "{marker}", а в клетке может быть только X, O или точка.</translation>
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
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, with / between rows.</source>
      <translation>На доске должно быть 4 строки по 4 клетки или 3 по 3, со знаком / между строками.</translation>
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
      <source>The coach is looking…</source>
      <translation>Тренер смотрит…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>Тренер ждёт ответа.</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>{name} и {other} начнут счёт в игре «{game}» с нуля. Партии не удаляются.</translation>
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
      <source>The dice</source>
      <translation>Кубики</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>Кубики мне помогли.</translation>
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
      <source>The dice were against you, but that was not all.</source>
      <translation>Кубики были против тебя, но дело не только в них.</translation>
    </message>
    <message>
      <source>The dice were against you.</source>
      <translation>Кубики были против тебя.</translation>
    </message>
    <message>
      <source>The dice were against {name}.</source>
      <translation>{name} не в ладу с кубиками.</translation>
    </message>
    <message>
      <source>The dice were with you.</source>
      <translation>Кубики были за тебя.</translation>
    </message>
    <message>
      <source>The dice were with {name}.</source>
      <translation>{name} в ладу с кубиками.</translation>
    </message>
    <message>
      <source>The die must be obeyed: pick an outlined marker to take it off.</source>
      <translation>С кубиком не спорят: выбери фишку в рамке, чтобы убрать её.</translation>
    </message>
    <message>
      <source>The file is cut off before the record ends.</source>
      <translation>Файл обрывается раньше конца записи.</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>Файл пуст.</translation>
    </message>
    <message>
      <source>The file is larger than {megabytes} MB, the limit for a record.</source>
      <translation>Файл больше {megabytes} МБ, а это предел для записи.</translation>
    </message>
    <message>
      <source>The file is nested more than {limit} levels deep, the limit for a record.</source>
      <translation>В файле слишком много уровней вложенности. Предел для записи — {limit}.</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>Файл не в кодировке UTF-8 или UTF-16. Сохрани его в UTF-8 и попробуй снова.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>Этот файл — не запись tictacdice.</translation>
    </message>
    <message>
      <source>The file is not valid JSON at line {line}.</source>
      <translation>В строке {line} файла ошибка JSON.</translation>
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
      <source>The first to cross out a whole row or column of their own grid wins the round.</source>
      <translation>Кто первым зачеркнёт строку или столбец своей карточки, выиграет раунд.</translation>
    </message>
    <message>
      <source>The game "{game}" does not count rounds won, so it cannot start with "wins".</source>
      <translation>В игре "{game}" не считают выигранные раунды, поэтому её нельзя начать с "wins".</translation>
    </message>
    <message>
      <source>The game "{game}" has a fixed layout, so it cannot have a "grid".</source>
      <translation>В игре "{game}" расклад постоянный, поэтому "grid" задать нельзя.</translation>
    </message>
    <message>
      <source>The game "{game}" has no penalties, so it cannot start with "totals".</source>
      <translation>В игре "{game}" нет штрафов, поэтому её нельзя начать с "totals".</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>Игра "{game}" не просчитана, поэтому её ходы нельзя оценить.</translation>
    </message>
    <message>
      <source>The grid lacks the number {number}, and must hold each of 1 to 12 once.</source>
      <translation>В карточке нет числа {number}, а нужны все от 1 до 12 по одному разу.</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers.</source>
      <translation>В карточке должно быть 4 строки по 3 числа.</translation>
    </message>
    <message>
      <source>The grid of the record is not the one that the shared dice deal.</source>
      <translation>Карточка в записи не та, которую дают общие кубики.</translation>
    </message>
    <message>
      <source>The link of player {player} does not lead to that player's tip, so the dice or the number of turns were changed.</source>
      <translation>Звено игрока {player} не ведёт к концу его цепочки: броски или число ходов изменены.</translation>
    </message>
    <message>
      <source>The loser’s open numbers are a penalty. The lower total after five rounds wins.</source>
      <translation>Открытые числа проигравшего — это штраф. У кого он меньше за пять раундов, тот победил.</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as assisted.</source>
      <translation>Партия начнётся с этой позиции и выбранного броска. Это будет партия с помощью.</translation>
    </message>
    <message>
      <source>The match in progress stays in History, and counts as unfinished until you resume it.</source>
      <translation>Текущая партия останется в истории и будет считаться неоконченной, пока ты к ней не вернёшься.</translation>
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
      <source>The match was exported as {name}.</source>
      <translation>Партия сохранена в файл {name}.</translation>
    </message>
    <message>
      <source>The move was forced.</source>
      <translation>Ход был единственным.</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>Сеть нужна только для игры с другом — через посредника и с твоего согласия.</translation>
    </message>
    <message>
      <source>The number {cell} is given twice.</source>
      <translation>Число {cell} указано дважды.</translation>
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
      <source>The other side begins with this penalty.</source>
      <translation>Соперник начинает с таким штрафом.</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>В этой позиции линия уже собрана, так что ходить некому.</translation>
    </message>
    <message>
      <source>The record has "shared_dice", so both of its players must be of the kind "human".</source>
      <translation>В записи есть "shared_dice", поэтому оба игрока должны быть типа "human".</translation>
    </message>
    <message>
      <source>The record has both a "seed" and "shared_dice", but its dice can come from only one.</source>
      <translation>В записи есть и "seed", и "shared_dice", а броски можно брать только из чего-то одного.</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>У записи формат {format}, для него нужна более новая версия tictacdice.</translation>
    </message>
    <message>
      <source>The record has more turns than the limit of {limit}.</source>
      <translation>В записи слишком много ходов. Предел — {limit}.</translation>
    </message>
    <message>
      <source>The record has player {first} start, but the shared dice pick player {due}.</source>
      <translation>В записи начинает игрок {first}, а по общим кубикам — игрок {due}.</translation>
    </message>
    <message>
      <source>The record is of "{game}", a game that this version does not know.</source>
      <translation>Это запись игры "{game}", которой нет в этой версии.</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>В записи нет поля "{field}".</translation>
    </message>
    <message>
      <source>The record needs a "grid" and format 2, since it has no seed to deal one.</source>
      <translation>Записи нужны "grid" и формат 2: в ней нет сида, чтобы составить карточку.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be reached. The app keeps trying.</source>
      <translation>Посредник {relay} недоступен. Приложение пробует снова.</translation>
    </message>
    <message>
      <source>The relay {relay} refuses this match. The app keeps trying.</source>
      <translation>Посредник {relay} не принимает эту партию. Приложение пробует снова.</translation>
    </message>
    <message>
      <source>The relay {relay} sends too much, so the app takes a break.</source>
      <translation>Посредник {relay} присылает слишком много. Приложение делает перерыв.</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>Раунд окончен</translation>
    </message>
    <message>
      <source>The seed has more characters than the limit of {limit}.</source>
      <translation>Сид слишком длинный. Предел символов — {limit}.</translation>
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
      <source>The solver's table {table} is damaged, so reinstall tictacdice to mend it.</source>
      <translation>Таблица решений {table} повреждена. Переустанови tictacdice, чтобы её исправить.</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing, so reinstall tictacdice to get it back.</source>
      <translation>Нет таблицы решений {table}. Переустанови tictacdice, чтобы вернуть её.</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>Сумма</translation>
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
      <source>The wins so far make this round {due}, not round {round}.</source>
      <translation>Судя по числу побед, это раунд {due}, а не {round}.</translation>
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
      <source>There is already a file named {name}.</source>
      <translation>Файл {name} уже есть.</translation>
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
      <source>There is no round {round}, since the rounds run from 1 to {rounds}.</source>
      <translation>Раунда {round} не бывает: раунды идут от 1 до {rounds}.</translation>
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
      <source>This code has a mistake in it, so check each letter and digit.</source>
      <translation>В коде ошибка. Проверь каждую букву и цифру.</translation>
    </message>
    <message>
      <source>This friend could not be forgotten: {reason}.</source>
      <translation>Не удалось забыть этого друга: {reason}.</translation>
    </message>
    <message>
      <source>This invitation was taken by someone else, so ask your friend for a new code.</source>
      <translation>Это приглашение уже принял кто-то другой. Попроси у друга новый код.</translation>
    </message>
    <message>
      <source>This invitation was withdrawn, so ask your friend for a new code.</source>
      <translation>Это приглашение отозвано. Попроси у друга новый код.</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>Это твоё собственное приглашение. Отправь код другу.</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its ending from the table after the seed.</source>
      <translation>Эта строка выдаст первый кубик. Для любого другого поставь после сида его окончание из таблицы.</translation>
    </message>
    <message>
      <source>This match is assisted: it has had some help, so it goes in a count of its own.</source>
      <translation>Это партия с помощью, поэтому счёт у неё отдельный.</translation>
    </message>
    <message>
      <source>This match is not over, so reviewing it has made it assisted.</source>
      <translation>Партия не окончена, поэтому из-за разбора она считается партией с помощью.</translation>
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
      <source>Tip of the chain: {name}</source>
      <translation>Конец цепочки: {name}</translation>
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
      <source>Today’s five are waiting.</source>
      <translation>Тебя ждёт пятёрка дня.</translation>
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
      <translation>Всего</translation>
    </message>
    <message>
      <source>Total {total}</source>
      <translation>Всего {total}</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Сыграть</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>Ход</translation>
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
      <source>Two at once!</source>
      <translation>Сразу две!</translation>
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
      <source>Type it, or paste the whole message</source>
      <translation>Введи код или вставь всё сообщение</translation>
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
      <source>Unkind</source>
      <comment>of the dice</comment>
      <translation>Не везло</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>Другой посредник</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>Играть через этого посредника?</translation>
    </message>
    <message>
      <source>We tied! One more?</source>
      <translation>У нас ничья! Ещё разок?</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Отличный ход!</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>Что выпало на кубике</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you have it.</source>
      <translation>Ошибёшься в партии — позиция будет возвращаться сюда, пока не выучишь.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Кто начинает</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Побед подряд</translation>
    </message>
    <message>
      <source>Wins on {ways} of 36</source>
      <translation>Победа: {ways} из 36</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>Победы – поражения – ничьи</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>Твой результат при средней удаче:</translation>
    </message>
    <message>
      <source>With these choices the match is assisted, so it goes in a count of its own.</source>
      <translation>С такими настройками это партия с помощью, и счёт у неё отдельный.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>Отозвать</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>Отозвать приглашение?</translation>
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
      <source>Wow, nice line!</source>
      <translation>Ух ты, вот это линия!</translation>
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
      <source>You are next.</source>
      <translation>Дальше ходишь ты.</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>Ты бросаешь…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Play on, or finish now.</source>
      <translation>Тебя уже не догнать. Играй дальше или заверши партию.</translation>
    </message>
    <message>
      <source>You began with chances of {start}.</source>
      <translation>Твои шансы на старте: {start}.</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>Можно решить и сейчас, но в дни подряд это не пойдёт.</translation>
    </message>
    <message>
      <source>You can play on from where it stopped, or look at it so far.</source>
      <translation>Можно продолжить с того же места или посмотреть сыгранные ходы.</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>В этом раунде ты можешь выиграть партию.</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>Ты собираешь диагональ.</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <translation>Ты собираешь столбец {column}.</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <translation>Ты собираешь строку {row}.</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>Верно: {move} — лучший ход.</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>За ход можно бросить один раз.</translation>
    </message>
    <message>
      <source>You have asked {name} for a rematch.</source>
      <translation>Реванш предложен. {name} решает.</translation>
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
      <translation>Ты покидаешь партию.</translation>
    </message>
    <message>
      <source>You have one try.</source>
      <translation>У тебя одна попытка.</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>Тебе нужна ещё одна клетка в линии от {first} до {last}.</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>Ты играешь за {marker}.</translation>
    </message>
    <message>
      <source>You played better.</source>
      <translation>Твоя игра была сильнее.</translation>
    </message>
    <message>
      <source>You played well, but began too far behind.</source>
      <translation>Хорошая игра, но отставание на старте было слишком большим.</translation>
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
      <source>You won! Will you play me again?</source>
      <translation>Твоя победа! Сыграешь со мной ещё?</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>Твоя победа, {winner}:{loser}</translation>
    </message>
    <message>
      <source>Your answers are not being saved, because {reason}. You can play on.</source>
      <translation>Ответы не сохраняются: {reason}. Можно играть дальше.</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>Твои шансы: {chances}.</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>Твои шансы, ход за ходом</translation>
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
      <source>Your friend will be told. The match stays in History as unfinished, and cannot go on.</source>
      <translation>Друг об этом узнает. Партия останется в истории неоконченной, и продолжить её будет нельзя.</translation>
    </message>
    <message>
      <source>Your friend's app sent a move that the rules do not allow, so it was not played.</source>
      <translation>Приложение друга прислало ход не по правилам, и он не засчитан.</translation>
    </message>
    <message>
      <source>Your friend's app sent dice that do not pass the check, so they were not used.</source>
      <translation>Бросок из приложения друга не прошёл проверку и не засчитан.</translation>
    </message>
    <message>
      <source>Your friend's app tells this match differently, so yours has kept it as it was.</source>
      <translation>В приложении друга партия записана иначе. У тебя она осталась как была.</translation>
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
      <source>Your matches are not being saved, because {reason}. You can play on.</source>
      <translation>Партии не сохраняются: {reason}. Можно играть дальше.</translation>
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
      <source>Your mistakes</source>
      <translation>Твои ошибки</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>Твой ход ещё не отправлен.</translation>
    </message>
    <message>
      <source>Your move has reached the relay.</source>
      <translation>Твой ход дошёл до посредника.</translation>
    </message>
    <message>
      <source>Your moves</source>
      <translation>Твои ходы</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when you play. It cannot read names or moves, or change the dice.</source>
      <translation>Твои ходы идут через посредника — компьютер {relay}. Он не наш. Он видит твой сетевой адрес и время, когда ты играешь. Прочитать имена и ходы или изменить броски он не может.</translation>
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
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>Не удаётся прочитать сохранённые партии: {reason}.</translation>
    </message>
    <message>
      <source>Your turn is next. The dice need a word from {name}’s app first.</source>
      <translation>Скоро твой ход. Кубики ждут, когда {name} выйдет на связь.</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <translation>Твой ход. Нажми «Бросить».</translation>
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
      <source>assisted</source>
      <translation>с помощью</translation>
    </message>
    <message>
      <source>assisted {wins}–{losses}–{draws}</source>
      <translation>с помощью {wins}–{losses}–{draws}</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>лучший ход</translation>
    </message>
    <message>
      <source>best moves; accuracy {accuracy}</source>
      <translation>лучшие ходы; точность {accuracy}</translation>
    </message>
    <message>
      <source>best: {longest}</source>
      <translation>рекорд: {longest}</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>можно выбрать</translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>зачёркнуто</translation>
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
      <translation>пусто</translation>
    </message>
    <message>
      <source>given away</source>
      <translation>упущено</translation>
    </message>
    <message>
      <source>handed to you</source>
      <translation>подарено тебе</translation>
    </message>
    <message>
      <source>handed to {name}</source>
      <translation>в подарок: {name}</translation>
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
      <source>luck, on both sides</source>
      <translation>удача обоих игроков</translation>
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
      <source>open</source>
      <translation>открыто</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>нет доступа</translation>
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
      <source>selected</source>
      <translation>выбрано</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>заливка: ты · контур: соперник · линия: норма</translation>
    </message>
    <message>
      <source>still open</source>
      <translation>ещё не получено</translation>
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
      <source>{cell} cannot be played now.</source>
      <translation>Сейчас нельзя выбрать {cell}.</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}. Стрелки влево и вправо листают ходы.</translation>
    </message>
    <message>
      <source>{found} of {choices}</source>
      <translation>{found} из {choices}</translation>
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
      <source>{most} and {last}</source>
      <translation>{most} и {last}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most} или {last}</translation>
    </message>
    <message>
      <source>{name} began with chances of {start}.</source>
      <translation>{name} начинает с шансами {start}.</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>В этом раунде {name} может выиграть партию.</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>{name} собирает диагональ.</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>{name} собирает столбец {column}.</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name} собирает строку {row}.</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name} покидает партию.</translation>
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
      <source>{name} is next.</source>
      <translation>Дальше ходит {name}.</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name} бросает…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Play on, or finish now.</source>
      <translation>{name} уже вне досягаемости. Играй дальше или заверши партию.</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>{name}: нужна ещё одна клетка в линии от {first} до {last}.</translation>
    </message>
    <message>
      <source>{name} played better.</source>
      <translation>{name} играет сильнее.</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name} играет {cells}.</translation>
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
      <translation>{name} говорит: {remark}</translation>
    </message>
    <message>
      <source>{name} takes a penalty of {penalty}.</source>
      <translation>{name} получает штраф {penalty}.</translation>
    </message>
    <message>
      <source>{name} was not opened: {cause}</source>
      <translation>Не удалось открыть {name}. {cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>{name} берёт раунд {round}</translation>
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
      <translation>{name} побеждает</translation>
    </message>
    <message>
      <source>{name} won round {round}.</source>
      <translation>{name} берёт раунд {round}.</translation>
    </message>
    <message>
      <source>{name} won!</source>
      <translation>{name} побеждает!</translation>
    </message>
    <message>
      <source>{name} won, {winner} to {loser}</source>
      <translation>{name} побеждает, {winner}:{loser}</translation>
    </message>
    <message>
      <source>{name} would like a rematch.</source>
      <translation>{name} предлагает реванш.</translation>
    </message>
    <message>
      <source>{name}, how many pips are there in all?</source>
      <translation>{name}, сколько всего точек?</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}, твой ход. Нажми «Бросить».</translation>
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
      <translation>{name}: зачёркнуто {crossed}; открыто {open}.</translation>
    </message>
    <message>
      <source>{name}: rounds won {rounds}; total {total}</source>
      <translation>{name}: выиграны раунды {rounds}; всего {total}</translation>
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
      <source>{name}’s moves</source>
      <translation>Ходы: {name}</translation>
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
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked} не сочетается с {dropped}. Начинаем заново с {picked}.</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll}: у тебя {own}, ожидалось {own_due}; у соперника {other}, ожидалось {other_due}</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>Пока {sum}. Добавь ещё {lack}, и будет {roll}.</translation>
    </message>
    <message>
      <source>{sum}, so {lack} more.</source>
      <translation>{sum}, нужно ещё {lack}.</translation>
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
  </context>
</TS>
