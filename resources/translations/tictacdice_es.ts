<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n answer(s)</source>
      <comment>to puzzles</comment>
      <translation>
        <numerusform>%n respuesta</numerusform>
        <numerusform>%n respuestas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cup(s)</source>
      <translation>
        <numerusform>%n copa</numerusform>
        <numerusform>%n copas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n damaged item(s) had to be left out.</source>
      <translation>
        <numerusform>Hubo que dejar fuera %n elemento dañado.</numerusform>
        <numerusform>Hubo que dejar fuera %n elementos dañados.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>Racha de %n día</numerusform>
        <numerusform>%n días seguidos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n draw(s)</source>
      <translation>
        <numerusform>%n empate</numerusform>
        <numerusform>%n empates</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s)</source>
      <translation>
        <numerusform>%n amigo</numerusform>
        <numerusform>%n amigos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s) waiting for you.</source>
      <translation>
        <numerusform>%n amigo te espera.</numerusform>
        <numerusform>%n amigos te esperan.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n learnt.</source>
      <comment>positions from the player's matches</comment>
      <translation>
        <numerusform>%n aprendida.</numerusform>
        <numerusform>%n aprendidas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n loss(es)</source>
      <translation>
        <numerusform>%n derrota</numerusform>
        <numerusform>%n derrotas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n marker(s)</source>
      <translation>
        <numerusform>%n ficha</numerusform>
        <numerusform>%n fichas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n partida</numerusform>
        <numerusform>%n partidas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>No se pudo guardar %n partida. Exportar la guarda en un archivo, donde tú elijas.</numerusform>
        <numerusform>No se pudieron guardar %n partidas. Exportar guarda cada una en un archivo, donde tú elijas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 3 done.</source>
      <comment>the positions of a lesson</comment>
      <translation>
        <numerusform>%n de 3 hecha.</numerusform>
        <numerusform>%n de 3 hechas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>%n acierto de 5.</numerusform>
        <numerusform>%n aciertos de 5.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n jugador</numerusform>
        <numerusform>%n jugadores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) deleted.</source>
      <translation>
        <numerusform>Se eliminó a %n jugador.</numerusform>
        <numerusform>Se eliminó a %n jugadores.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n ronda</numerusform>
        <numerusform>%n rondas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}</source>
      <translation>
        <numerusform>%n ronda a {lost}</numerusform>
        <numerusform>%n rondas a {lost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}, with the lower penalty: {low} to {high}</source>
      <translation>
        <numerusform>%n ronda a {lost}, puntos en contra: {low} a {high}</numerusform>
        <numerusform>%n rondas a {lost}, puntos en contra: {low} a {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) won.</source>
      <translation>
        <numerusform>%n ronda ganada.</numerusform>
        <numerusform>%n rondas ganadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n estrella</numerusform>
        <numerusform>%n estrellas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s) won.</source>
      <translation>
        <numerusform>%n estrella ganada.</numerusform>
        <numerusform>%n estrellas ganadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ticked</source>
      <comment>players</comment>
      <translation>
        <numerusform>%n marcado</numerusform>
        <numerusform>%n marcados</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n to go</source>
      <translation>
        <numerusform>Queda %n</numerusform>
        <numerusform>Quedan %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n turn(s)</source>
      <translation>
        <numerusform>%n turno</numerusform>
        <numerusform>%n turnos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n unfinished</source>
      <translation>
        <numerusform>%n sin terminar</numerusform>
        <numerusform>%n sin terminar</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n victoria</numerusform>
        <numerusform>%n victorias</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with help</source>
      <comment>how many of these matches</comment>
      <translation>
        <numerusform>%n con ayuda</numerusform>
        <numerusform>%n con ayuda</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>&amp;Acerca de tictacdice</translation>
    </message>
    <message>
      <source>&amp;Back up…</source>
      <translation>&amp;Guardar copia…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>&amp;Entrenador</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Oscuro</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Exportar…</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;Rápida</translation>
    </message>
    <message>
      <source>&amp;Friends</source>
      <translation>A&amp;migos</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Juego</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;High contrast</source>
      <translation>&amp;Alto contraste</translation>
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
      <source>&amp;Instant</source>
      <translation>&amp;Instantánea</translation>
    </message>
    <message>
      <source>&amp;Keep it simple</source>
      <comment>a setting: hide percentages and other figures</comment>
      <translation>M&amp;odo sencillo</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Idioma</translation>
    </message>
    <message>
      <source>&amp;Larger</source>
      <comment>text</comment>
      <translation>Más &amp;grande</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>&amp;Aprender</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Claro</translation>
    </message>
    <message>
      <source>&amp;More</source>
      <comment>a submenu: files, players and backups</comment>
      <translation>Má&amp;s</translation>
    </message>
    <message>
      <source>&amp;New match…</source>
      <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Normal</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>A&amp;brir…</translation>
    </message>
    <message>
      <source>&amp;Opponents talk</source>
      <translation>Los &amp;rivales hablan</translation>
    </message>
    <message>
      <source>&amp;Print…</source>
      <translation>&amp;Imprimir…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <source>&amp;Read aloud</source>
      <translation>&amp;Leer en voz alta</translation>
    </message>
    <message>
      <source>&amp;Reset the counts…</source>
      <translation>Reini&amp;ciar el marcador…</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Lenta</translation>
    </message>
    <message>
      <source>&amp;Smaller</source>
      <comment>text</comment>
      <translation>Más &amp;pequeño</translation>
    </message>
    <message>
      <source>&amp;Speed</source>
      <translation>&amp;Velocidad</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Tema</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>&amp;Who is playing?</source>
      <translation>¿&amp;Quién juega?</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>1. Two dice can land in 36 ways. Write each total in its box.</source>
      <translation>1. Dos dados pueden caer de 36 formas. Escribe cada total en su casilla.</translation>
    </message>
    <message>
      <source>2. This is your grid. Which totals let you finish a row or a column? Colour their boxes in the table.</source>
      <translation>2. Esta es tu cuadrícula. ¿Con qué totales completas una fila o una columna? Colorea sus casillas en la tabla.</translation>
    </message>
    <message>
      <source>; </source>
      <comment>between the items of a list, when each has several parts</comment>
      <translation>; </translation>
    </message>
    <message>
      <source>A 1, a 3 or a 5 places one marker. Pick the cell with the dot.</source>
      <translation>Con un 1, un 3 o un 5 pones una ficha. Elige la casilla del punto.</translation>
    </message>
    <message>
      <source>A 2 or a 6 removes a marker from the board.</source>
      <translation>Un 2 o un 6 quita una ficha del tablero.</translation>
    </message>
    <message>
      <source>A 4 can finish any line that has a marker of yours and none of theirs. Begin as many of those lines as you can.</source>
      <translation>Un 4 completa cualquier línea con una ficha tuya y ninguna del rival. Ten todas las que puedas.</translation>
    </message>
    <message>
      <source>A 4 places two markers. Pick both cells with a dot.</source>
      <translation>Con un 4 pones dos fichas. Elige las dos casillas con punto.</translation>
    </message>
    <message>
      <source>A 6 removes one of mine. Pick the outlined O.</source>
      <translation>Un 6 quita una mía. Elige la O resaltada.</translation>
    </message>
    <message>
      <source>A cup</source>
      <comment>a small tournament</comment>
      <translation>Un torneo</translation>
    </message>
    <message>
      <source>A cup is under way for {names}.</source>
      <translation>Hay un torneo en curso. Juegan {names}.</translation>
    </message>
    <message>
      <source>A day’s five</source>
      <comment>the five puzzles of one day</comment>
      <translation>Los cinco de un día</translation>
    </message>
    <message>
      <source>A die shows 1 to 6. Give one die at a time.</source>
      <translation>Un dado marca de 1 a 6. Indica uno cada vez.</translation>
    </message>
    <message>
      <source>A double for me.</source>
      <translation>Dobles para mí.</translation>
    </message>
    <message>
      <source>A double: one in six.</source>
      <translation>Dobles: uno de seis.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Empate</translation>
    </message>
    <message>
      <source>A draw! Let’s play some more!</source>
      <translation>¡Empate! ¡Sigamos jugando!</translation>
    </message>
    <message>
      <source>A draw! Shall we play one more?</source>
      <translation>¡Empate! ¿Jugamos una más?</translation>
    </message>
    <message>
      <source>A draw, {winner} to {loser}</source>
      <translation>Empate, {winner} a {loser}</translation>
    </message>
    <message>
      <source>A draw. One more before my nap?</source>
      <translation>Empate. ¿Otra antes de mi siesta?</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>Empate. ¿Probamos de nuevo?</translation>
    </message>
    <message>
      <source>A fine chase! Will you try to catch me again?</source>
      <translation>¡Buena carrera! ¿Intentas atraparme otra vez?</translation>
    </message>
    <message>
      <source>A first star from {name}</source>
      <translation>Primera estrella de {name}</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <comment>one who is at another computer</comment>
      <translation>Amigo a distancia</translation>
    </message>
    <message>
      <source>A friend is waiting for another player.</source>
      <translation>Un amigo espera a otro jugador.</translation>
    </message>
    <message>
      <source>A friend is waiting for this player.</source>
      <translation>Un amigo espera a este jugador.</translation>
    </message>
    <message>
      <source>A full column! You win the round.</source>
      <translation>¡Columna completa! Ganas la ronda.</translation>
    </message>
    <message>
      <source>A full line wins.</source>
      <comment>under a picture of a board</comment>
      <translation>Una línea completa gana.</translation>
    </message>
    <message>
      <source>A full row or column wins the round. Roll!</source>
      <translation>Una fila o una columna entera gana la ronda. ¡Tira!</translation>
    </message>
    <message>
      <source>A line! Wag, wag!</source>
      <translation>¡Línea! ¡Muevo la cola!</translation>
    </message>
    <message>
      <source>A lit number under a grid is a roll that would win the round.</source>
      <translation>Un número iluminado bajo una cuadrícula es una tirada que ganaría la ronda.</translation>
    </message>
    <message>
      <source>A marker counts 1 for each line of its own that is not blocked, and 1 for each marker that it alone blocks. On a 6, remove the one that counts most. On a 2, remove the one that counts least.</source>
      <translation>Una ficha suma 1 por cada línea suya sin bloquear y 1 por cada ficha que solo ella bloquea. Con un 6, quita la que sume más. Con un 2, la que sume menos.</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>Una partida con un amigo se puede repasar cuando termina.</translation>
    </message>
    <message>
      <source>A match won without losing a round</source>
      <translation>Una partida ganada sin perder ninguna ronda</translation>
    </message>
    <message>
      <source>A new hat: {hat}!</source>
      <translation>¡Nuevo sombrero: {hat}!</translation>
    </message>
    <message>
      <source>A new match brings new dice. Try again!</source>
      <translation>Partida nueva, dados nuevos. ¡Prueba otra vez!</translation>
    </message>
    <message>
      <source>A new player</source>
      <translation>Un jugador nuevo</translation>
    </message>
    <message>
      <source>A pair, like my ears!</source>
      <translation>¡Un par, como mis orejas!</translation>
    </message>
    <message>
      <source>A pair. Purr.</source>
      <translation>Un par. Prrr.</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>Falta la parte de la app que conecta con los amigos. Vuelve a instalarla.</translation>
    </message>
    <message>
      <source>A player’s name or choices could not be saved.</source>
      <translation>No se pudieron guardar el nombre o las opciones de un jugador.</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, and may end with a colon and a port from 1 to 65535.</source>
      <translation>Un repetidor se escribe con el nombre de un equipo, y puede acabar en dos puntos y un puerto del 1 al 65535.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so you pass.</source>
      <translation>No hay jugada con un {roll}, así que pasas.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so {name} passes.</source>
      <translation>No hay jugada con un {roll}, así que {name} pasa.</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>Una ronda ganada en tu primera jugada</translation>
    </message>
    <message>
      <source>A second star from {name}</source>
      <translation>Segunda estrella de {name}</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>Una partida guardada está dañada y se dejó como estaba. {cause}</translation>
    </message>
    <message>
      <source>A table kit</source>
      <comment>rules, boards and a score sheet</comment>
      <translation>Kit de mesa</translation>
    </message>
    <message>
      <source>A threat is a line with two markers or more, all of one side. Make yours and break theirs, as many as you can. On a 2, try not to lose yours or unblock theirs.</source>
      <translation>Una línea con dos fichas o más, todas de un lado, es una amenaza. Crea o rompe todas las que puedas. Con un 2, pierde o abre las menos posibles.</translation>
    </message>
    <message>
      <source>A win against Perfect</source>
      <translation>Una victoria contra Perfecto</translation>
    </message>
    <message>
      <source>A win from two rounds down</source>
      <translation>Ganar tras ir dos rondas atrás</translation>
    </message>
    <message>
      <source>A win is 2 points, and a draw is 1. Pick a square or a name to change it.</source>
      <translation>Ganar da 2 puntos, y empatar, 1. Elige un recuadro o un nombre para cambiarlo.</translation>
    </message>
    <message>
      <source>A win with a head start earns no star. A win against an easier opponent does.</source>
      <translation>Una victoria con ventaja no da estrella. Una contra un rival más fácil, sí.</translation>
    </message>
    <message>
      <source>A win without help earns a star. With a hint, this match earns none.</source>
      <translation>Una victoria sin ayuda da una estrella. Con una pista, esta partida no da ninguna.</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Acerca de</translation>
    </message>
    <message>
      <source>About your strength</source>
      <comment>of an opponent who plays about as well as the player</comment>
      <translation>Más o menos de tu nivel</translation>
    </message>
    <message>
      <source>About your strength: {name}</source>
      <translation>De tu nivel: {name}</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Accuracy: {figures}. Perfect play is 100.</source>
      <comment>each is a name and a number</comment>
      <translation>Precisión: {figures}. Jugar a la perfección es 100.</translation>
    </message>
    <message numerus="yes">
      <source>Add %n player(s)</source>
      <translation>
        <numerusform>Añadir %n jugador</numerusform>
        <numerusform>Añadir %n jugadores</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>Añadir un jugador</translation>
    </message>
    <message>
      <source>Add names</source>
      <translation>Añadir nombres</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>Añadir nombres…</translation>
    </message>
    <message>
      <source>Add someone</source>
      <comment>a button: to a cup that has begun</comment>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Add up here</source>
      <translation>Suma aquí</translation>
    </message>
    <message>
      <source>Add up the dice. Write down every way to make that total from numbers that are not crossed out.</source>
      <translation>Suma los dados. Escribe todas las formas de llegar a ese total con los números sin tachar.</translation>
    </message>
    <message>
      <source>Add up the penalties of all five rounds. The lower penalty wins the match.</source>
      <translation>Suma los puntos en contra de las cinco rondas. Quien tenga menos gana la partida.</translation>
    </message>
    <message>
      <source>Adding</source>
      <comment>a column: how well a pupil adds up</comment>
      <translation>Sumas</translation>
    </message>
    <message>
      <source>After that: {match}.</source>
      <comment>Ann against Bo</comment>
      <translation>Después: {match}.</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.</source>
      <translation>
        <numerusform>Tras {better}, %n casilla le daría línea a {marker}. Tras {move}, ninguna.</numerusform>
        <numerusform>Tras {better}, %n casillas le darían línea a {marker}. Tras {move}, ninguna.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>Tras {better}, %n casilla le daría línea a {marker}. Tras {move}, habría {count}.</numerusform>
        <numerusform>Tras {better}, %n casillas le darían línea a {marker}. Tras {move}, habría {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</source>
      <translation>
        <numerusform>Tras {better}, %n de 36 tiradas ganaría en el próximo turno. Tras {move}, ninguna.</numerusform>
        <numerusform>Tras {better}, %n de 36 tiradas ganarían en el próximo turno. Tras {move}, ninguna.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</source>
      <translation>
        <numerusform>Tras {better}, %n de 36 tiradas ganaría en el próximo turno. Tras {move}, solo {count}.</numerusform>
        <numerusform>Tras {better}, %n de 36 tiradas ganarían en el próximo turno. Tras {move}, solo {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>Tras {better}, {marker} tiene %n línea empezada y sin bloquear. Tras {move}, tiene {count}.</numerusform>
        <numerusform>Tras {better}, {marker} tiene %n líneas empezadas y sin bloquear. Tras {move}, tiene {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>Tras {better}, {marker} tiene %n línea abierta con dos fichas o más. Tras {move}, tiene {count}.</numerusform>
        <numerusform>Tras {better}, {marker} tiene %n líneas abiertas con dos fichas o más. Tras {move}, tiene {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</source>
      <translation>
        <numerusform>Tras {better}, {marker} amenaza con ganar en %n de 6 tiradas. Tras {move}, en ninguna.</numerusform>
        <numerusform>Tras {better}, {marker} amenaza con ganar en %n de 6 tiradas. Tras {move}, en ninguna.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>Tras {better}, {marker} amenaza con ganar en %n de 6 tiradas. Tras {move}, en {count} de 6.</numerusform>
        <numerusform>Tras {better}, {marker} amenaza con ganar en %n de 6 tiradas. Tras {move}, en {count} de 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, fewer of the totals from 5 to 9 would win than after another move.</source>
      <translation>Tras {move} ganarían menos totales del 5 al 9 que tras otra jugada.</translation>
    </message>
    <message>
      <source>After {move}, fewer rolls would win for you than after another move.</source>
      <translation>Tras {move}, ganarías con menos tiradas que tras otra jugada.</translation>
    </message>
    <message>
      <source>After {move}, the other side could still finish a line next turn.</source>
      <translation>Tras {move}, el rival aún podría completar una línea en su próximo turno.</translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>Tras {move}, {marker} puede ganar enseguida con {count} de 6 tiradas. Tras {better}, con %n de 6.</numerusform>
        <numerusform>Tras {move}, {marker} puede ganar enseguida con {count} de 6 tiradas. Tras {better}, con %n de 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on none.</source>
      <translation>Tras {move}, {marker} puede ganar enseguida con {count} de 6 tiradas. Tras {better}, con ninguna.</translation>
    </message>
    <message>
      <source>Against</source>
      <comment>whom to play</comment>
      <translation>Contra</translation>
    </message>
    <message>
      <source>Against each other</source>
      <translation>Cara a cara</translation>
    </message>
    <message>
      <source>Against {name}: too few matches to tell.</source>
      <translation>Contra {name}: aún hay pocas partidas.</translation>
    </message>
    <message>
      <source>Against {name}: {score}, give or take {margin}.</source>
      <translation>Contra {name}: {score}, con un margen de {margin}.</translation>
    </message>
    <message>
      <source>Aim for 5 to 9</source>
      <comment>the name of a lesson: be ready to win with these totals</comment>
      <translation>Apunta del 5 al 9</translation>
    </message>
    <message>
      <source>Aim for 5 to 9: after {better}, the most of those totals would win.</source>
      <translation>Apunta del 5 al 9: jugar {better} es lo que deja ganar con más de esos totales.</translation>
    </message>
    <message>
      <source>Alden</source>
      <translation>Alden</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>Alden juega con cabeza, pero se le puede ganar.</translation>
    </message>
    <message>
      <source>Alden’s top hat</source>
      <translation>Sombrero de copa de Alden</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Todas</translation>
    </message>
    <message numerus="yes">
      <source>All done. The next comes back in %n day(s).</source>
      <translation>
        <numerusform>Todo listo. La próxima volverá en %n día.</numerusform>
        <numerusform>Todo listo. La próxima volverá en %n días.</numerusform>
      </translation>
    </message>
    <message>
      <source>All done. The next comes back in a few minutes.</source>
      <translation>Todo listo. La próxima volverá en unos minutos.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>All licences</source>
      <translation>Todas las licencias</translation>
    </message>
    <message>
      <source>All opponents</source>
      <translation>Todos los rivales</translation>
    </message>
    <message>
      <source>All three stars from {name}</source>
      <translation>Las tres estrellas de {name}</translation>
    </message>
    <message>
      <source>An arrow key shows the cursor.</source>
      <translation>Una tecla de flecha muestra el cursor.</translation>
    </message>
    <message>
      <source>An idea to practise in {game}:</source>
      <translation>Una idea para practicar en {game}:</translation>
    </message>
    <message>
      <source>An outlined line needs just one more marker to win.</source>
      <translation>A una línea resaltada solo le falta una ficha para ganar.</translation>
    </message>
    <message>
      <source>An unkind roll.</source>
      <translation>Qué mala tirada.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <comment>a button: open this turn on the analysis board</comment>
      <translation>Analizar</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Análisis</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>Tablero de análisis</translation>
    </message>
    <message>
      <source>Another game…</source>
      <comment>a button: offer a friend a rematch at another game</comment>
      <translation>Otro juego…</translation>
    </message>
    <message>
      <source>Another move leaves more lines begun and not blocked than {move} does.</source>
      <translation>Otra jugada deja más líneas empezadas y sin bloquear que {move}.</translation>
    </message>
    <message>
      <source>Answers</source>
      <comment>to a worksheet</comment>
      <translation>Respuestas</translation>
    </message>
    <message>
      <source>Any idea</source>
      <comment>puzzles on whatever idea</comment>
      <translation>Cualquier idea</translation>
    </message>
    <message>
      <source>Are the dice &amp;fair?</source>
      <translation>¿Son &amp;justos los dados?</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>¿Son justos los dados?</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>Como el &amp;sistema</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the file is not valid JSON, so look for a curly quote, a missing or extra comma, or stray text.</source>
      <translation>En la línea {line}, columna {column}, el archivo no es JSON válido: busca unas comillas curvas, una coma que falte o sobre, o texto suelto.</translation>
    </message>
    <message>
      <source>At most {limit} players can be added at once.</source>
      <translation>Se pueden añadir como mucho {limit} jugadores a la vez.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is mistyped or a pass is missing before it.</source>
      <translation>En el turno {turn}, un {roll} permite {moves}, así que "{move}" está mal escrito o antes falta un "pass".</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is not a legal move.</source>
      <translation>En el turno {turn}, un {roll} permite {moves}, así que "{move}" no es una jugada válida.</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>En el turno {turn}, la partida ya había terminado.</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "move", and a "roll" that lists each die of the game, from 1 to 6.</source>
      <translation>En el turno {turn}, el registro necesita "move" y un "roll" con cada dado del juego, de 1 a 6.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the "{field}" field gives {due}.</source>
      <translation>En el turno {turn}, la tirada es {roll}, pero el campo "{field}" da {due}.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <comment>paper size</comment>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Aw, next time!</source>
      <translation>¡Oh! ¡A la próxima!</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Volver</translation>
    </message>
    <message>
      <source>Back to the cup</source>
      <translation>Volver al torneo</translation>
    </message>
    <message>
      <source>Back to what was played (R)</source>
      <comment>to the real moves of the match; R is its key</comment>
      <translation>Volver a lo que se jugó (R)</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Guardar una copia de seguridad de todo</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>Guardar copia…</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>Guardando la copia…</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Retroceso</translation>
    </message>
    <message>
      <source>Backups ({pattern})</source>
      <translation>Copias de seguridad ({pattern})</translation>
    </message>
    <message>
      <source>Bad luck: a 2 removes one of yours. Pick the outlined X.</source>
      <translation>Mala suerte: un 2 quita una tuya. Elige la X resaltada.</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Oso</translation>
    </message>
    <message>
      <source>Beat an opponent to win its hat. Pick one to wear.</source>
      <translation>Vence a un rival para ganar su sombrero. Elige uno para ponértelo.</translation>
    </message>
    <message>
      <source>Beat {name} without help to win this hat.</source>
      <translation>Vence a {name} sin ayuda para ganar este sombrero.</translation>
    </message>
    <message>
      <source>Beat {name}.</source>
      <translation>Le ganó a {name}.</translation>
    </message>
    <message>
      <source>Before anything else, look for a move that finishes a line. It wins at once.</source>
      <translation>Antes que nada, busca una jugada que complete una línea. Gana al instante.</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>Abrió la ronda</translation>
    </message>
    <message>
      <source>Begin many lines</source>
      <comment>the name of a lesson</comment>
      <translation>Empieza muchas líneas</translation>
    </message>
    <message>
      <source>Begin many lines: {better} leaves the most that are not blocked.</source>
      <translation>Empieza muchas líneas: jugar {better} es lo que deja más sin bloquear.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Novato</translation>
    </message>
    <message>
      <source>Beginner takes a win when there is one, and is careless otherwise.</source>
      <translation>Novato gana si lo tiene a mano; si no, juega sin cuidado.</translation>
    </message>
    <message>
      <source>Beginner’s cap</source>
      <translation>Gorra de Novato</translation>
    </message>
    <message>
      <source>Best</source>
      <comment>the best move</comment>
      <translation>Mejor</translation>
    </message>
    <message>
      <source>Best game ever! Again, again?</source>
      <translation>¡El mejor juego del mundo! ¿Otra, otra?</translation>
    </message>
    <message>
      <source>Best move</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Mejor jugada</translation>
    </message>
    <message>
      <source>Best moves only</source>
      <comment>the name of a feat</comment>
      <translation>Siempre la mejor</translation>
    </message>
    <message>
      <source>Best, played</source>
      <translation>Mejor y elegida</translation>
    </message>
    <message>
      <source>Best: {move} ({chances}).</source>
      <translation>La mejor: {move} ({chances}).</translation>
    </message>
    <message>
      <source>Between friends there are no hints, and no move is taken back.</source>
      <translation>Entre amigos no hay pistas ni se deshacen jugadas.</translation>
    </message>
    <message>
      <source>Blank backs in a PDF, for two-sided printing</source>
      <translation>Reversos en blanco en el PDF, para doble cara</translation>
    </message>
    <message>
      <source>Blank backs keep the sheets apart in two-sided printing.</source>
      <translation>Los reversos en blanco separan las hojas al imprimir a doble cara.</translation>
    </message>
    <message>
      <source>Block</source>
      <comment>the name of a lesson, a verb: get in the way of the other side's line</comment>
      <translation>Bloquea</translation>
    </message>
    <message>
      <source>Block and threaten: of the best blocks, {better} leaves the most winning rolls.</source>
      <translation>Bloquea y amenaza: de los mejores bloqueos, {better} es el que más tiradas ganadoras deja.</translation>
    </message>
    <message>
      <source>Block: {better} leaves the other side the fewest winning rolls.</source>
      <translation>Bloquea: jugar {better} es lo que menos tiradas ganadoras deja al rival.</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Error grave</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Tablero</translation>
    </message>
    <message>
      <source>Both have a penalty of {penalty}</source>
      <translation>Ambos tienen {penalty} puntos en contra</translation>
    </message>
    <message>
      <source>Break two threats: removing {better} spoils two lines at once.</source>
      <translation>Rompe dos amenazas: quitar {better} estropea dos líneas a la vez.</translation>
    </message>
    <message>
      <source>Bringing your matches up to date. This happens only once.</source>
      <translation>Actualizando tus partidas. Esto solo pasa una vez.</translation>
    </message>
    <message>
      <source>Bye-bye, marker.</source>
      <translation>Adiós, fichita.</translation>
    </message>
    <message>
      <source>Can you find a better move? Try it on the board.</source>
      <translation>¿Ves una jugada mejor? Pruébala en el tablero.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cat</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Gato</translation>
    </message>
    <message>
      <source>Cat has a plan, but forgets it now and then.</source>
      <translation>Gato tiene un plan, pero a veces se le olvida.</translation>
    </message>
    <message>
      <source>Catch up</source>
      <comment>a button: add the missing turns</comment>
      <translation>Poner al día</translation>
    </message>
    <message>
      <source>Cat’s bow</source>
      <translation>Lazo de Gato</translation>
    </message>
    <message>
      <source>Chance</source>
      <comment>decides who starts</comment>
      <translation>Al azar</translation>
    </message>
    <message>
      <source>Chances &amp;bar</source>
      <translation>&amp;Barra de probabilidad</translation>
    </message>
    <message>
      <source>Chances: {first}, {second}</source>
      <translation>Probabilidad: {first}, {second}</translation>
    </message>
    <message>
      <source>Change a player</source>
      <translation>Editar un jugador</translation>
    </message>
    <message>
      <source>Change picture or name</source>
      <translation>Cambiar imagen o nombre</translation>
    </message>
    <message>
      <source>Cheep cheep! Shall we play again?</source>
      <translation>¡Pío, pío! ¿Jugamos otra?</translation>
    </message>
    <message>
      <source>Cheep! Let’s play!</source>
      <translation>¡Pío! ¡A jugar!</translation>
    </message>
    <message>
      <source>Cheep? I’m stuck.</source>
      <translation>¿Pío? Me atasqué.</translation>
    </message>
    <message>
      <source>Chick</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Pollito</translation>
    </message>
    <message>
      <source>Chick has only just hatched. It picks any move, and often misses a win.</source>
      <translation>Pollito acaba de salir del huevo. Elige cualquier jugada y muchas veces no ve que puede ganar.</translation>
    </message>
    <message>
      <source>Chick’s eggshell</source>
      <translation>Cascarón de Pollito</translation>
    </message>
    <message>
      <source>Choose a folder for the matches</source>
      <translation>Elige una carpeta para las partidas</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>Vaciar el tablero</translation>
    </message>
    <message>
      <source>Close enough. The best is {move}.</source>
      <translation>Esa también vale. La mejor es {move}.</translation>
    </message>
    <message>
      <source>Close! The best is {move}.</source>
      <comment>nearly right</comment>
      <translation>¡Casi! La mejor es {move}.</translation>
    </message>
    <message>
      <source>Close! Try again.</source>
      <comment>nearly right</comment>
      <translation>¡Casi! Prueba otra vez.</translation>
    </message>
    <message>
      <source>Close: {move} was nearly the best.</source>
      <translation>Por poco: {move} era casi la mejor.</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Code of each die</source>
      <comment>a heading: the text that follows the seed</comment>
      <translation>Código de cada dado</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Color</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>Columna {column}: ahora escribe el número de la fila.</translation>
    </message>
    <message>
      <source>Come back</source>
      <comment>a button: into the cup</comment>
      <translation>Volver a entrar</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Remontada</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Confirmar</translation>
    </message>
    <message>
      <source>Confirm to cross out {sum}.</source>
      <translation>Confirma para tachar el {sum}.</translation>
    </message>
    <message>
      <source>Confirm to play {move}.</source>
      <translation>Confirma para jugar {move}.</translation>
    </message>
    <message>
      <source>Connect</source>
      <translation>Conectar</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Conectando…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message numerus="yes">
      <source>Copied %n player(s). Paste the table into a spreadsheet.</source>
      <translation>
        <numerusform>Se copió %n jugador. Pega la tabla en una hoja de cálculo.</numerusform>
        <numerusform>Se copiaron %n jugadores. Pega la tabla en una hoja de cálculo.</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>Copiado. No revela ninguna respuesta.</translation>
    </message>
    <message>
      <source>Copies</source>
      <comment>how many sheets to print</comment>
      <translation>Copias</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Copiar resultado</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>Copiar el código</translation>
    </message>
    <message>
      <source>Count again: another move counts more than {move}.</source>
      <translation>Vuelve a contar: otra jugada suma más que {move}.</translation>
    </message>
    <message>
      <source>Count again: {move} is not the marker to remove.</source>
      <translation>Vuelve a contar: {move} no es la ficha que hay que quitar.</translation>
    </message>
    <message>
      <source>Count the lines through a cell that somebody can still win. Take the cell that has the most.</source>
      <translation>Cuenta cuántas líneas que alguien aún puede completar pasan por cada casilla. Ocupa la que tenga más.</translation>
    </message>
    <message>
      <source>Count the threats again: another move does better than {move}.</source>
      <translation>Vuelve a contar las amenazas: otra jugada es mejor que {move}.</translation>
    </message>
    <message>
      <source>Cross out a whole row or column to win the round.</source>
      <translation>Tacha una fila o una columna entera para ganar la ronda.</translation>
    </message>
    <message>
      <source>Cross out as few numbers as you can. Those that you keep help you to make later rolls.</source>
      <translation>Tacha los menos números que puedas. Los que guardes te ayudarán a sumar las próximas tiradas.</translation>
    </message>
    <message>
      <source>Cross out numbers that add up to the roll. The first to fill a row or a column wins.</source>
      <translation>Tacha números que sumen la tirada. Gana quien antes complete una fila o una columna.</translation>
    </message>
    <message>
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>Tachar {better} hace línea en dos turnos o menos el {high} de las veces; {move}, solo el {low}.</translation>
    </message>
    <message>
      <source>Cup match</source>
      <comment>a badge on a match</comment>
      <translation>Torneo</translation>
    </message>
    <message>
      <source>Cups</source>
      <translation>Copas</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Día</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n player(s)?</source>
      <translation>
        <numerusform>¿Eliminar a %n jugador?</numerusform>
        <numerusform>¿Eliminar a %n jugadores?</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete this copy forever?</source>
      <translation>¿Eliminar esta copia para siempre?</translation>
    </message>
    <message>
      <source>Delete this match from your History?</source>
      <translation>¿Eliminar esta partida de tu Historial?</translation>
    </message>
    <message>
      <source>Delete {name}?</source>
      <translation>¿Eliminar a {name}?</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>Dados</translation>
    </message>
    <message>
      <source>Dice against moves</source>
      <comment>luck compared with skill</comment>
      <translation>Suerte y jugadas</translation>
    </message>
    <message>
      <source>Die {number} shows {face}</source>
      <translation>El dado {number} marca {face}</translation>
    </message>
    <message>
      <source>Die {number}, not rolled</source>
      <translation>Dado {number}, sin tirar</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Drew with {name}.</source>
      <translation>Empató con {name}.</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>Retirarse</translation>
    </message>
    <message>
      <source>Each name can be in the cup only once.</source>
      <translation>Cada nombre solo puede estar una vez en el torneo.</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>Cada lado empieza mostrando la punta de una cadena de hashes SHA-256 y revela un eslabón más en cada turno. El registro guarda las puntas y los últimos eslabones, y con ellos se puede volver a calcular cada tirada.</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>a worksheet</comment>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>an opponent</comment>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>Elefante</translation>
    </message>
    <message>
      <source>End the cup</source>
      <translation>Terminar</translation>
    </message>
    <message>
      <source>End this cup now?</source>
      <translation>¿Terminar ya este torneo?</translation>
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
      <translation>Pulsa Esc para volver.</translation>
    </message>
    <message>
      <source>Every move has the same chances.</source>
      <translation>Todas las jugadas dan la misma probabilidad.</translation>
    </message>
    <message>
      <source>Every roll</source>
      <translation>Todas las tiradas</translation>
    </message>
    <message>
      <source>Every roll follows from one secret text, the seed. Its SHA-256 is a fingerprint that no other seed would give. This guards you against the program, not against yourself: the seed is in your own files all along.</source>
      <translation>Cada tirada sale de un texto secreto, la semilla. Su SHA-256 es una huella que ninguna otra semilla daría. Esto te protege del programa, no de ti: la semilla está todo el tiempo en tus propios archivos.</translation>
    </message>
    <message>
      <source>Every roll in this game</source>
      <translation>Todas las tiradas en este juego</translation>
    </message>
    <message>
      <source>Every round</source>
      <comment>the name of a feat</comment>
      <translation>Todas las rondas</translation>
    </message>
    <message>
      <source>Everyone</source>
      <comment>a box that ticks all players</comment>
      <translation>Todos</translation>
    </message>
    <message>
      <source>Everyone plays everyone once. Players, guests and computers can all take part.</source>
      <translation>Todos juegan una vez contra todos. Pueden participar jugadores, invitados y rivales de la máquina.</translation>
    </message>
    <message>
      <source>Everything in it was here already.</source>
      <translation>Todo lo que contiene ya estaba aquí.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>Exportar la partida</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Feats</source>
      <comment>achievements</comment>
      <translation>Logros</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win.</source>
      <translation>Completa una fila, una columna o una diagonal larga para ganar.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A 1, 3 or 5 places one marker, and a 4 places two.</source>
      <translation>Completa una fila, una columna o una diagonal larga para ganar. Con 1, 3 o 5 pones una ficha, y con 4, dos.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A full board with no line is a draw.</source>
      <translation>Completa una fila, una columna o una diagonal larga para ganar. Un tablero lleno y sin línea es un empate.</translation>
    </message>
    <message>
      <source>Find every way</source>
      <translation>Todas las formas</translation>
    </message>
    <message>
      <source>Find the best move in {game}.</source>
      <translation>Encuentra la mejor jugada en {game}.</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>Encuentra la mejor jugada.</translation>
    </message>
    <message>
      <source>Find the lines through a cell that somebody can still win. Count 1 for each line, and 1 for each marker on it. Take the cell that counts most.</source>
      <translation>Busca las líneas que pasan por una casilla y que alguien aún puede completar. Cuenta 1 por línea y 1 por cada ficha que tenga. Ocupa la casilla que sume más.</translation>
    </message>
    <message numerus="yes">
      <source>Finish %n more match(es) of {game} without help to see which opponent you play like.</source>
      <translation>
        <numerusform>Termina %n partida más de {game} sin ayuda para ver a quién te pareces.</numerusform>
        <numerusform>Termina %n partidas más de {game} sin ayuda para ver a quién te pareces.</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Terminar ya</translation>
    </message>
    <message>
      <source>Finish the line</source>
      <comment>the name of a lesson</comment>
      <translation>Completa la línea</translation>
    </message>
    <message>
      <source>Finish the line: {better} wins at once.</source>
      <translation>Completa la línea: con {better} se gana al instante.</translation>
    </message>
    <message>
      <source>First add up the dots on both dice, and pick the total.</source>
      <translation>Primero suma los puntos de los dos dados y elige el total.</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>Primer jugador</translation>
    </message>
    <message>
      <source>First to 3 wins</source>
      <translation>Gana quien llegue a 3</translation>
    </message>
    <message>
      <source>Five choices or more, and the best each time</source>
      <translation>Cinco decisiones o más, y siempre la mejor jugada</translation>
    </message>
    <message>
      <source>Five puzzles for {date}</source>
      <translation>Cinco retos del {date}</translation>
    </message>
    <message>
      <source>Forget</source>
      <comment>a button: this friend</comment>
      <translation>Olvidar</translation>
    </message>
    <message>
      <source>Forget this friend?</source>
      <translation>¿Olvidar a este amigo?</translation>
    </message>
    <message>
      <source>Four in a line win, but my O is in your way. Roll!</source>
      <translation>Cuatro en línea ganan, pero mi O te corta el paso. ¡Tira!</translation>
    </message>
    <message>
      <source>Four in a row: you win! A column or a long diagonal wins too.</source>
      <translation>Cuatro en fila: ¡ganaste! También gana una columna o una diagonal larga.</translation>
    </message>
    <message>
      <source>Fox</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Zorro</translation>
    </message>
    <message>
      <source>Fox is clever. It often misses the best move, but seldom by much.</source>
      <translation>Zorro es astuto. A menudo no da con la mejor jugada, pero se acerca.</translation>
    </message>
    <message>
      <source>Fox’s feathered hat</source>
      <translation>Sombrero con pluma de Zorro</translation>
    </message>
    <message>
      <source>Friend</source>
      <translation>Amigo</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>Amigos</translation>
    </message>
    <message>
      <source>Frog</source>
      <translation>Rana</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>De un archivo…</translation>
    </message>
    <message>
      <source>From your own matches, to try again.</source>
      <comment>stands under a number of positions</comment>
      <translation>De tus propias partidas, para probar otra vez.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>Get ready to win</source>
      <comment>the name of a lesson</comment>
      <translation>Prepárate para ganar</translation>
    </message>
    <message>
      <source>Get ready to win: {better} leaves the most winning rolls.</source>
      <translation>Prepárate para ganar: jugar {better} es lo que más tiradas ganadoras deja.</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>Matagigantes</translation>
    </message>
    <message>
      <source>Give up the least</source>
      <comment>the name of a lesson: remove the own marker that matters least</comment>
      <translation>Cede lo mínimo</translation>
    </message>
    <message>
      <source>Give up the least: {better} is needed least to block or to build.</source>
      <translation>Cede lo mínimo: {better} es la que menos falta hace para bloquear o construir.</translation>
    </message>
    <message>
      <source>Go for the cheapest line: after {better}, a line needs the smallest sum.</source>
      <translation>Elige la línea más barata: jugar {better} es lo que deja menos por tachar.</translation>
    </message>
    <message>
      <source>Go to the match</source>
      <translation>Ir a la partida</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>¡Buena partida!</translation>
    </message>
    <message>
      <source>Good luck.</source>
      <comment>a greeting as a match begins</comment>
      <translation>Buena suerte.</translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>Evaluando %n partida anterior…</numerusform>
        <numerusform>Evaluando %n partidas anteriores…</numerusform>
      </translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>Cuadrícula: {name}</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Invitado</translation>
    </message>
    <message>
      <source>Guest’s name</source>
      <translation>Nombre del invitado</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>a worksheet</comment>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>an opponent</comment>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>Hats</source>
      <translation>Sombreros</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>Ventaja</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>¡Hola!</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Ayuda</translation>
    </message>
    <message>
      <source>Here is an example.</source>
      <translation>Mira este ejemplo.</translation>
    </message>
    <message>
      <source>Here the numbers lie in a new order.</source>
      <translation>Aquí los números están en otro orden.</translation>
    </message>
    <message>
      <source>Hey, I liked that one!</source>
      <translation>¡Oye, esa me gustaba!</translation>
    </message>
    <message>
      <source>Hey, that’s my toy!</source>
      <translation>¡Oye, es mi juguete!</translation>
    </message>
    <message>
      <source>Hi! I’m new at this.</source>
      <translation>¡Hola! Soy nuevo.</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <source>Histor&amp;y</source>
      <translation>&amp;Historial</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historial</translation>
    </message>
    <message>
      <source>Hoo! In one swoop!</source>
      <translation>¡Uh! ¡De un solo vuelo!</translation>
    </message>
    <message>
      <source>Hoo! My marker!</source>
      <translation>¡Uh! ¡Mi ficha!</translation>
    </message>
    <message>
      <source>Hoo! Two at once.</source>
      <translation>¡Uh! Dos a la vez.</translation>
    </message>
    <message>
      <source>Hoo! Two the same!</source>
      <translation>¡Uh! ¡Dos iguales!</translation>
    </message>
    <message>
      <source>Hoo. Let us begin.</source>
      <translation>Uh, uh. Comencemos.</translation>
    </message>
    <message>
      <source>Hooray for you!</source>
      <translation>¡Hurra por ti!</translation>
    </message>
    <message>
      <source>How hard</source>
      <translation>Dificultad</translation>
    </message>
    <message>
      <source>How many dots are there in all?</source>
      <translation>¿Cuántos puntos hay en total?</translation>
    </message>
    <message>
      <source>How many of the 36 rolls win?</source>
      <translation>¿Cuántas de las 36 tiradas ganan?</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>Cuánta</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo jugar</translation>
    </message>
    <message>
      <source>How well do you play?</source>
      <translation>¿Qué tal juegas?</translation>
    </message>
    <message>
      <source>How well does {name} play?</source>
      <translation>¿Qué tal juega {name}?</translation>
    </message>
    <message>
      <source>How well they play</source>
      <translation>Qué tal juega</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>Sumo yo</translation>
    </message>
    <message>
      <source>I did it! Cheep!</source>
      <translation>¡Lo logré! ¡Pío!</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>Tengo un código</translation>
    </message>
    <message>
      <source>I lost, so the numbers I have left are my penalty. After five rounds, the lower penalty wins.</source>
      <translation>Perdí, así que mis números libres son puntos en contra. Tras cinco rondas, gana quien tenga menos.</translation>
    </message>
    <message>
      <source>I must let this one go.</source>
      <translation>Debo dejarla ir.</translation>
    </message>
    <message>
      <source>I must pass.</source>
      <translation>Debo pasar.</translation>
    </message>
    <message>
      <source>I obey the die.</source>
      <translation>Obedezco al dado.</translation>
    </message>
    <message>
      <source>I pecked my own!</source>
      <translation>¡Picoteé la mía!</translation>
    </message>
    <message>
      <source>I send a code</source>
      <translation>Envío un código</translation>
    </message>
    <message>
      <source>I shall watch and wait.</source>
      <translation>Observaré y esperaré.</translation>
    </message>
    <message>
      <source>I sneaked in a line!</source>
      <translation>¡Colé una línea!</translation>
    </message>
    <message>
      <source>I was sitting there!</source>
      <translation>¡Ese era mi sitio!</translation>
    </message>
    <message>
      <source>Idea</source>
      <translation>Idea</translation>
    </message>
    <message>
      <source>If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers.</source>
      <translation>Si tu rival puede completar una línea en su próximo turno, córtale el paso. Recuerda que con un 4 se ponen dos fichas.</translation>
    </message>
    <message>
      <source>If you can cross out something, you must. If you cannot, you pass.</source>
      <translation>Si puedes tachar algo, debes hacerlo. Si no puedes, pasas.</translation>
    </message>
    <message>
      <source>In a shell, this line gives the fingerprint again:</source>
      <translation>En una terminal, esta línea vuelve a dar la huella:</translation>
    </message>
    <message>
      <source>In one go? Wow!</source>
      <translation>¿A la primera? ¡Guau!</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>En curso</translation>
    </message>
    <message>
      <source>In the match you played {move}, and this time {now}.</source>
      <translation>En la partida jugaste {move}, y esta vez, {now}.</translation>
    </message>
    <message>
      <source>In the match you played {move}.</source>
      <translation>En la partida jugaste {move}.</translation>
    </message>
    <message>
      <source>In the position, "{cell}" is not on the grid, or is given twice.</source>
      <translation>En la posición, "{cell}" no está en la cuadrícula o aparece dos veces.</translation>
    </message>
    <message>
      <source>In the position, "{field}" must be from {lowest} to {highest}, and not {value}.</source>
      <translation>En la posición, "{field}" debe ir de {lowest} a {highest}, y no ser {value}.</translation>
    </message>
    <message>
      <source>In {game} you play about like {name}.</source>
      <translation>En {game} juegas más o menos como {name}.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Invitación</translation>
    </message>
    <message>
      <source>Invite</source>
      <comment>a button: make a code to send to a friend</comment>
      <translation>Invitar</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>Invitar o unirse</translation>
    </message>
    <message>
      <source>It cannot be read.</source>
      <comment>a copy</comment>
      <translation>No se puede leer.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>Volverá en %n día.</numerusform>
        <numerusform>Volverá en %n días.</numerusform>
      </translation>
    </message>
    <message>
      <source>It comes back in a few minutes.</source>
      <translation>Volverá en unos minutos.</translation>
    </message>
    <message>
      <source>It is built on Python {python}, NumPy, Qt {qt} and PySide6. The last two are under the GNU LGPL 3. The typeface is Inter, under the SIL Open Font License.</source>
      <translation>Está hecho con Python {python}, NumPy, Qt {qt} y PySide6. Los dos últimos tienen la licencia GNU LGPL 3. La letra es Inter, con la licencia SIL Open Font License.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>Todavía no te toca.</translation>
    </message>
    <message>
      <source>It is your move.</source>
      <translation>Te toca.</translation>
    </message>
    <message>
      <source>It is your turn, and you have rolled. Find the best move.</source>
      <translation>Te toca y ya tiraste. Encuentra la mejor jugada.</translation>
    </message>
    <message>
      <source>It is {name}’s move.</source>
      <translation>Le toca a {name}.</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>Le toca a {name}. Pulsa Tirar para que juegue.</translation>
    </message>
    <message>
      <source>It matters most if you roll {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Importa sobre todo si luego sacas {roll}: entonces {better} es un {gap} mejor que {move}.</translation>
    </message>
    <message>
      <source>It matters most if {name} rolls {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Importa sobre todo si luego {name} saca {roll}: entonces {better} es un {gap} mejor que {move}.</translation>
    </message>
    <message>
      <source>It was a close match.</source>
      <translation>Fue una partida reñida.</translation>
    </message>
    <message numerus="yes">
      <source>It will wait in History, but leaving it ends your run of %n win(s).</source>
      <translation>
        <numerusform>Te esperará en el Historial, pero dejarla termina tu racha de %n victoria.</numerusform>
        <numerusform>Te esperará en el Historial, pero dejarla termina tu racha de %n victorias.</numerusform>
      </translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>Su código dejará de servir.</translation>
    </message>
    <message>
      <source>Its own colour</source>
      <comment>of an animal</comment>
      <translation>Su propio color</translation>
    </message>
    <message>
      <source>It’s a draw! One more?</source>
      <translation>¡Empatamos! ¿Una más?</translation>
    </message>
    <message>
      <source>I’ll bury this one.</source>
      <translation>Esta la entierro.</translation>
    </message>
    <message>
      <source>I’ll hide my tracks.</source>
      <translation>Borraré mis huellas.</translation>
    </message>
    <message>
      <source>I’ll sit and stay.</source>
      <translation>Me siento y espero.</translation>
    </message>
    <message>
      <source>I’m awake. Let’s play.</source>
      <translation>Ya desperté. Juguemos.</translation>
    </message>
    <message>
      <source>Join</source>
      <comment>a button: accept a friend's invitation</comment>
      <translation>Unirse</translation>
    </message>
    <message>
      <source>Just starting</source>
      <comment>how well someone plays</comment>
      <translation>Está empezando</translation>
    </message>
    <message>
      <source>Keep it</source>
      <comment>a button: keep the move that the coach has stopped</comment>
      <translation>Mantener</translation>
    </message>
    <message>
      <source>Keep it simple: no percentages, grades or streaks</source>
      <translation>Modo sencillo: sin porcentajes, notas ni rachas</translation>
    </message>
    <message>
      <source>Keep this fingerprint. When the match ends, this page shows the seed.</source>
      <translation>Guarda esta huella. Cuando termine la partida, esta página mostrará la semilla.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <source>Knows the rules</source>
      <comment>how well someone plays</comment>
      <translation>Sabe las reglas</translation>
    </message>
    <message>
      <source>Ladybird</source>
      <translation>Mariquita</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>Aprender</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>Dejar la partida</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>¿Dejar esta partida?</translation>
    </message>
    <message>
      <source>Lesson: {idea}</source>
      <translation>Lección: {idea}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Lecciones</translation>
    </message>
    <message>
      <source>Let’s try it together. Press Roll.</source>
      <translation>Vamos a probar. Pulsa Tirar.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Licencias</translation>
    </message>
    <message>
      <source>Lion</source>
      <translation>León</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Diario de errores</translation>
    </message>
    <message>
      <source>Look, I rolled twins!</source>
      <translation>¡Mira, son gemelos!</translation>
    </message>
    <message>
      <source>Losing costs {sum}</source>
      <comment>the penalty for losing this round now</comment>
      <translation>Perder cuesta {sum}</translation>
    </message>
    <message>
      <source>Losing this round costs {sum}. The penalties so far add up to {total}.</source>
      <translation>Perder esta ronda cuesta {sum}. Puntos en contra hasta ahora: {total}.</translation>
    </message>
    <message>
      <source>Lost to {name}.</source>
      <translation>Perdió contra {name}.</translation>
    </message>
    <message>
      <source>Lower penalty wins</source>
      <translation>Menos puntos en contra gana</translation>
    </message>
    <message>
      <source>Lucky you!</source>
      <translation>¡Qué suerte!</translation>
    </message>
    <message>
      <source>M&amp;ute</source>
      <translation>&amp;Silenciar</translation>
    </message>
    <message>
      <source>Make a fork: {better} leaves two ways to win.</source>
      <translation>Haz una horquilla: jugar {better} deja dos formas de ganar.</translation>
    </message>
    <message>
      <source>Make a threat: {better} leaves the most winning rolls.</source>
      <translation>Crea una amenaza: jugar {better} es lo que más tiradas ganadoras deja.</translation>
    </message>
    <message>
      <source>Make and break threats</source>
      <comment>the name of a lesson</comment>
      <translation>Crea y rompe amenazas</translation>
    </message>
    <message>
      <source>Make and break threats: removing {better} loses or unblocks the fewest threats.</source>
      <translation>Crea y rompe amenazas: quitar {better} es lo que menos pierde o abre.</translation>
    </message>
    <message>
      <source>Make and break threats: {better} makes or breaks the most of them.</source>
      <translation>Crea y rompe amenazas: jugar {better} es lo que más crea o rompe.</translation>
    </message>
    <message>
      <source>Make each copy different</source>
      <translation>Que cada copia sea distinta</translation>
    </message>
    <message>
      <source>Make it even</source>
      <comment>with a head start for the weaker side</comment>
      <translation>Igualar</translation>
    </message>
    <message>
      <source>Making the sheets…</source>
      <translation>Preparando las hojas…</translation>
    </message>
    <message>
      <source>Match records ({pattern})</source>
      <translation>Registros de partidas ({pattern})</translation>
    </message>
    <message>
      <source>Match {number} of {matches}.</source>
      <translation>Partida {number} de {matches}.</translation>
    </message>
    <message>
      <source>Match {round}</source>
      <comment>the first match, the second and so on</comment>
      <translation>Partida {round}</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Matches and friends</source>
      <translation>Partidas y amigos</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>a worksheet</comment>
      <translation>Media</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menú</translation>
    </message>
    <message>
      <source>Monkey</source>
      <translation>Mono</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>More ways to play</source>
      <translation>Más formas de jugar</translation>
    </message>
    <message>
      <source>Mouse</source>
      <comment>the animal</comment>
      <translation>Ratón</translation>
    </message>
    <message>
      <source>Moves</source>
      <comment>a tab: the possible moves</comment>
      <translation>Jugadas</translation>
    </message>
    <message>
      <source>Moves will be listed here.</source>
      <translation>Aquí aparecerán las jugadas.</translation>
    </message>
    <message>
      <source>Moves, newest first</source>
      <translation>Jugadas, desde la más reciente</translation>
    </message>
    <message>
      <source>My whiskers! Already?</source>
      <translation>¡Por mis bigotes! ¿Ya?</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Neck and neck! One more run?</source>
      <translation>¡Codo con codo! ¿Una carrera más?</translation>
    </message>
    <message>
      <source>Neither side can play, so each takes the numbers that it has left as a penalty.</source>
      <translation>Nadie puede jugar, así que cada lado suma sus números libres como puntos en contra.</translation>
    </message>
    <message>
      <source>New</source>
      <comment>a button: a new match</comment>
      <translation>Nueva</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <source>New ones</source>
      <comment>a button: other puzzles or grids of the same kind</comment>
      <translation>Crear otros</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>a button: to the next step</comment>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <comment>the second best move</comment>
      <translation>Segunda mejor: {move} ({chances}).</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Mes siguiente</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Otra ronda</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Turno siguiente</translation>
    </message>
    <message>
      <source>Next: {match}</source>
      <comment>Ann against Bo</comment>
      <translation>Ahora: {match}</translation>
    </message>
    <message>
      <source>Nicely done.</source>
      <translation>Bien hecho.</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>Aún no hay respuestas</translation>
    </message>
    <message>
      <source>No backup was made, because {reason}.</source>
      <translation>No se hizo la copia de seguridad, porque {reason}.</translation>
    </message>
    <message>
      <source>No head start is needed. This match is about even already.</source>
      <translation>No hace falta ventaja. La partida ya está bastante igualada.</translation>
    </message>
    <message>
      <source>No head start: even the smallest would tip the match too far the other way.</source>
      <translation>Sin ventaja: hasta la más pequeña inclinaría demasiado la partida hacia el otro lado.</translation>
    </message>
    <message>
      <source>No matches here yet. Each is stored from its first roll.</source>
      <translation>Aún no hay partidas. Cada una se guarda desde su primera tirada.</translation>
    </message>
    <message>
      <source>No move for me.</source>
      <translation>No tengo jugada.</translation>
    </message>
    <message>
      <source>No program here opens PDF files. It is saved as {path}.</source>
      <translation>Aquí no hay ningún programa que abra archivos PDF. Se guardó como {path}.</translation>
    </message>
    <message>
      <source>No roll wins the round yet</source>
      <translation>Aún no hay tirada ganadora</translation>
    </message>
    <message>
      <source>No turn has been played yet.</source>
      <translation>Aún no se ha jugado ningún turno.</translation>
    </message>
    <message>
      <source>No way through.</source>
      <translation>Por aquí no hay paso.</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Nadie</translation>
    </message>
    <message>
      <source>Nobody has answered yet. Check that you both have the same code, and that you both have the app open.</source>
      <translation>Aún no responde nadie. Comprueba que los dos tienen el mismo código y la app abierta.</translation>
    </message>
    <message>
      <source>Nobody will win it. To resume it later instead, just leave this page: it waits under New match.</source>
      <translation>Nadie lo ganará. Si prefieres seguir más tarde, solo sal de esta página: te espera en Nueva partida.</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>No disponible ahora</translation>
    </message>
    <message>
      <source>Not bad at all.</source>
      <translation>Nada mal.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Ahora no</translation>
    </message>
    <message>
      <source>Not played yet.</source>
      <translation>Aún sin jugar.</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <comment>each is a run, as 1, 2, 3</comment>
      <translation>No es eso. Vamos a contarlos: {first}, y seguimos con {second}.</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>No es esa. La mejor es {move}.</translation>
    </message>
    <message>
      <source>Not quite. Try again.</source>
      <translation>No es esa. Prueba otra vez.</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>No es culpa tuya.</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved.</source>
      <translation>No se puede enviar nada a tu amigo hasta que se pueda guardar esta partida.</translation>
    </message>
    <message>
      <source>Nothing could be played.</source>
      <translation>No se podía jugar nada.</translation>
    </message>
    <message>
      <source>Nothing is picked yet.</source>
      <translation>Aún no has elegido nada.</translation>
    </message>
    <message>
      <source>Nothing is sent or received until you agree to the relay {relay}.</source>
      <translation>No se envía ni se recibe nada hasta que aceptes el repetidor {relay}.</translation>
    </message>
    <message>
      <source>Nothing was changed, because {reason}.</source>
      <translation>No se cambió nada, porque {reason}.</translation>
    </message>
    <message>
      <source>Nothing was lost.</source>
      <translation>No se perdió nada.</translation>
    </message>
    <message>
      <source>Nothing was restored, because {reason}.</source>
      <translation>No se restauró nada, porque {reason}.</translation>
    </message>
    <message>
      <source>Now press Confirm.</source>
      <translation>Ahora pulsa Confirmar.</translation>
    </message>
    <message>
      <source>Now your row is free. Roll!</source>
      <translation>Ahora tu fila está libre. ¡Tira!</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <source>Octopus</source>
      <translation>Pulpo</translation>
    </message>
    <message>
      <source>Off the table it goes.</source>
      <translation>Fuera de la mesa.</translation>
    </message>
    <message>
      <source>Oh no, poor you!</source>
      <translation>¡Ay, qué pena!</translation>
    </message>
    <message>
      <source>Oh! I could have won.</source>
      <translation>¡Oh! Pude ganar.</translation>
    </message>
    <message>
      <source>Oh! I got a line!</source>
      <translation>¡Oh! ¡Hice línea!</translation>
    </message>
    <message>
      <source>Oh, bad luck!</source>
      <translation>¡Qué mala suerte!</translation>
    </message>
    <message>
      <source>Oh, that was clever.</source>
      <translation>Oh, qué astucia.</translation>
    </message>
    <message>
      <source>On a 2, keep the markers that block a line or build one. Remove the one that does least.</source>
      <translation>Con un 2, conserva las fichas que bloquean una línea o la forman. Quita la que menos sirva.</translation>
    </message>
    <message>
      <source>On your own grid, cross out one, two, three or four numbers that add up to your roll. For an 8, that could be 8, or 3 and 5, or 1, 2 and 5.</source>
      <translation>En tu cuadrícula, tacha uno, dos, tres o cuatro números que sumen tu tirada. Con un 8, puede ser el 8, o 3 y 5, o 1, 2 y 5.</translation>
    </message>
    <message>
      <source>One at a time, please.</source>
      <translation>De uno en uno, por favor.</translation>
    </message>
    <message>
      <source>One die shows {face}. What does the other show?</source>
      <translation>Un dado marca {face}. ¿Qué marca el otro?</translation>
    </message>
    <message>
      <source>One fewer for me.</source>
      <translation>Tengo una menos.</translation>
    </message>
    <message>
      <source>One less</source>
      <translation>Uno menos</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>Uno más</translation>
    </message>
    <message>
      <source>One number alone counts too. Use no number twice in one sum.</source>
      <translation>También vale un número solo. No repitas ningún número en una misma suma.</translation>
    </message>
    <message>
      <source>One of you is X and the other is O. Take turns to roll one die, and do what it says.</source>
      <translation>Uno juega con las X y el otro con las O. En tu turno, tira un dado y haz lo que diga.</translation>
    </message>
    <message>
      <source>One on each line, or with commas between them</source>
      <translation>Uno por línea, o separados por comas</translation>
    </message>
    <message>
      <source>One roll</source>
      <translation>A la primera</translation>
    </message>
    <message>
      <source>One roll! Goodness.</source>
      <translation>¡Una tirada! Caramba.</translation>
    </message>
    <message>
      <source>One roll. Remarkable.</source>
      <translation>Una tirada. Notable.</translation>
    </message>
    <message>
      <source>One side begins with markers already on the board.</source>
      <translation>Un lado empieza con fichas ya puestas en el tablero.</translation>
    </message>
    <message>
      <source>One side begins with rounds already won.</source>
      <translation>Un lado empieza con rondas ya ganadas.</translation>
    </message>
    <message>
      <source>One, two! Cheep!</source>
      <translation>¡Una, dos! ¡Pío!</translation>
    </message>
    <message>
      <source>Oops! I missed a win.</source>
      <translation>¡Uy! Podía ganar.</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>Uy, no puedo jugar.</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Abrir una partida</translation>
    </message>
    <message>
      <source>Open the PDF</source>
      <translation>Abrir el PDF</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Rival</translation>
    </message>
    <message>
      <source>Optional: same seed, same dice</source>
      <translation>Opcional: misma semilla, mismos dados</translation>
    </message>
    <message>
      <source>Orange</source>
      <comment>the colour</comment>
      <translation>Naranja</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>¡Ay!</translation>
    </message>
    <message>
      <source>Owl</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Búho</translation>
    </message>
    <message>
      <source>Owl sees nearly everything, and is hard to beat.</source>
      <translation>Búho lo ve casi todo y es difícil ganarle.</translation>
    </message>
    <message>
      <source>Owl’s scholar’s cap</source>
      <translation>Birrete de Búho</translation>
    </message>
    <message>
      <source>PDF files ({pattern})</source>
      <translation>Archivos PDF ({pattern})</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>Tamaño del papel</translation>
    </message>
    <message>
      <source>Paper: {size}</source>
      <translation>Papel: {size}</translation>
    </message>
    <message>
      <source>Paper: {size}, or {other} in a PDF</source>
      <translation>Papel: {size}, o {other} en un PDF</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a turn without a move</comment>
      <translation>Pasa</translation>
    </message>
    <message>
      <source>Past days</source>
      <comment>the calendar of the daily puzzles</comment>
      <translation>Días anteriores</translation>
    </message>
    <message>
      <source>Paste</source>
      <comment>a button: take the code from the clipboard</comment>
      <translation>Pegar</translation>
    </message>
    <message>
      <source>Paste or type the names</source>
      <translation>Pega o escribe los nombres</translation>
    </message>
    <message>
      <source>Patience pays.</source>
      <translation>La paciencia da frutos.</translation>
    </message>
    <message>
      <source>Penalties</source>
      <comment>points against a player; not a punishment</comment>
      <translation>Puntos en contra</translation>
    </message>
    <message>
      <source>Penalties: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Puntos en contra: {first}, {second}</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>Puntos en contra: {name}</translation>
    </message>
    <message>
      <source>Penalty: {penalty}.</source>
      <translation>Puntos en contra: {penalty}.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pingüino</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfecto</translation>
    </message>
    <message>
      <source>Perfect always plays the best move. Only the dice can beat it.</source>
      <translation>Perfecto siempre hace la mejor jugada. Solo los dados pueden ganarle.</translation>
    </message>
    <message>
      <source>Perfect’s crown</source>
      <translation>Corona de Perfecto</translation>
    </message>
    <message>
      <source>Person</source>
      <comment>an opponent who is not a computer</comment>
      <translation>Persona</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>Elige una casilla para cambiar su ficha.</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>Elige una casilla.</translation>
    </message>
    <message>
      <source>Pick a feat to see how it is earned.</source>
      <translation>Elige un logro para ver cómo se gana.</translation>
    </message>
    <message>
      <source>Pick a move first, or press an arrow key to show the cursor.</source>
      <translation>Primero elige una jugada, o pulsa una flecha para ver el cursor.</translation>
    </message>
    <message>
      <source>Pick a number to cross it out, or to open it again.</source>
      <translation>Elige un número para tacharlo o dejarlo libre otra vez.</translation>
    </message>
    <message>
      <source>Pick a number to swap with {number}.</source>
      <translation>Elige el número que cambiará de lugar con el {number}.</translation>
    </message>
    <message>
      <source>Pick an empty cell.</source>
      <translation>Elige una casilla vacía.</translation>
    </message>
    <message>
      <source>Pick an {marker} to remove.</source>
      <translation>Elige qué {marker} quitar.</translation>
    </message>
    <message>
      <source>Pick how well they play. You can change it for each one later.</source>
      <translation>Elige qué tal juegan. Luego puedes cambiarlo uno por uno.</translation>
    </message>
    <message>
      <source>Pick how well {name} plays.</source>
      <translation>Elige qué tal juega {name}.</translation>
    </message>
    <message>
      <source>Pick it to wear it.</source>
      <translation>Elígelo para ponértelo.</translation>
    </message>
    <message>
      <source>Pick numbers that add up to {roll}.</source>
      <translation>Elige números que sumen {roll}.</translation>
    </message>
    <message>
      <source>Pick someone, or type a guest’s name.</source>
      <translation>Elige a alguien o escribe el nombre de un invitado.</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>Elige el resto de la jugada.</translation>
    </message>
    <message>
      <source>Pick the roll</source>
      <translation>Elige la tirada</translation>
    </message>
    <message>
      <source>Pick three to six faces.</source>
      <translation>Elige de tres a seis caras.</translation>
    </message>
    <message>
      <source>Pick two different people.</source>
      <translation>Elige a dos personas distintas.</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>Elige dos casillas vacías.</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <source>Pig</source>
      <translation>Cerdito</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>Rosa</translation>
    </message>
    <message>
      <source>Place one</source>
      <comment>one marker</comment>
      <translation>Pon una ficha</translation>
    </message>
    <message>
      <source>Place one of your markers on an empty cell.</source>
      <translation>Pon una ficha tuya en una casilla vacía.</translation>
    </message>
    <message>
      <source>Place two</source>
      <comment>two markers</comment>
      <translation>Pon dos fichas</translation>
    </message>
    <message>
      <source>Place two of your markers.</source>
      <translation>Pon dos fichas tuyas.</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a button or a tab: begin a match</comment>
      <translation>Jugar</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>Juega con un amigo a distancia, en vivo o a una jugada por día. Uno envía un código y el otro lo escribe.</translation>
    </message>
    <message>
      <source>Play a match</source>
      <comment>a button: go to the game</comment>
      <translation>Jugar una partida</translation>
    </message>
    <message>
      <source>Play for a cup under New match. Those that you win stand here.</source>
      <translation>Juega un torneo en Nueva partida. Las copas que ganes estarán aquí.</translation>
    </message>
    <message>
      <source>Play here</source>
      <comment>a button: resume the match on this computer</comment>
      <translation>Jugar aquí</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Jugar ahora</translation>
    </message>
    <message>
      <source>Play off</source>
      <comment>a button: play for the cup</comment>
      <translation>Desempatar</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>Jugar uno</translation>
    </message>
    <message>
      <source>Play someone here, or a friend elsewhere.</source>
      <translation>Juega con alguien aquí o con un amigo a distancia.</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>Hacer esta jugada</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <comment>a button: start a match against</comment>
      <translation>Jugar con {name}</translation>
    </message>
    <message>
      <source>Play-off</source>
      <translation>Desempate</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>the move that was made</comment>
      <translation>Elegida</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Jugador</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Jugador {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>Jugar {better} da un {high} de probabilidad, pero {move} da un {low}.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line, but another move does.</source>
      <translation>Jugar {move} no completa ninguna línea, pero otra jugada sí.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line.</source>
      <translation>Jugar {move} no completa ninguna línea.</translation>
    </message>
    <message>
      <source>Plays like {name}</source>
      <translation>Como {name}</translation>
    </message>
    <message>
      <source>Plays well</source>
      <comment>how well someone plays</comment>
      <translation>Juega bien</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Practice dice</source>
      <translation>Dados de práctica</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Practicar</translation>
    </message>
    <message>
      <source>Press Next round.</source>
      <translation>Pulsa Otra ronda para seguir.</translation>
    </message>
    <message>
      <source>Press Next, or Review to see how it went.</source>
      <translation>Pulsa Siguiente, o Repasar para ver cómo fue.</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>Pulsa Revancha para jugar otra, o Repasar para ver cómo fue.</translation>
    </message>
    <message>
      <source>Preview: {sheet}</source>
      <translation>Vista previa: {sheet}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Mes anterior</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>Turno anterior</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Imprimir</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Imprimir…</translation>
    </message>
    <message>
      <source>Pup</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Perrito</translation>
    </message>
    <message>
      <source>Pup is keen, but looks away now and then and misses a win.</source>
      <translation>Perrito le pone ganas, pero a veces se distrae y no ve que puede ganar.</translation>
    </message>
    <message>
      <source>Pup’s party hat</source>
      <translation>Gorro de fiesta de Perrito</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>Morado</translation>
    </message>
    <message>
      <source>Purr. Just as planned.</source>
      <translation>Prrr. Tal como planeé.</translation>
    </message>
    <message>
      <source>Purr. That was nice. Stay for another?</source>
      <translation>Prrr. Qué a gusto. ¿Te quedas para otra?</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Reto {number}</translation>
    </message>
    <message>
      <source>Puzzle {number}, not solved</source>
      <translation>Reto {number}, no resuelto</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>Reto {number}, acierto</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Retos</translation>
    </message>
    <message>
      <source>Puzzles on this</source>
      <comment>a button: puzzles on the idea of this lesson</comment>
      <translation>Retos de esta idea</translation>
    </message>
    <message>
      <source>Puzzles: {game}</source>
      <translation>Retos: {game}</translation>
    </message>
    <message>
      <source>Quicker than a fox!</source>
      <translation>¡Más veloz que un zorro!</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>Conejo</translation>
    </message>
    <message>
      <source>Re&amp;do</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <source>Re&amp;store…</source>
      <translation>Res&amp;taurar…</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>Leer en voz alta</translation>
    </message>
    <message>
      <source>Read aloud is on, but Mute keeps it silent.</source>
      <translation>La lectura en voz alta está activada, pero el sonido está silenciado.</translation>
    </message>
    <message>
      <source>Read aloud keeps silent while a screen reader is running.</source>
      <translation>La lectura en voz alta calla mientras hay un lector de pantalla en marcha.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install one in the system’s settings for speech.</source>
      <translation>Para leer en voz alta hace falta una voz en {language}: instala una en los ajustes de voz del sistema.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install {packages}.</source>
      <translation>Para leer en voz alta hace falta una voz en {language}: instala {packages}.</translation>
    </message>
    <message>
      <source>Read as</source>
      <comment>how a line with a comma is understood</comment>
      <translation>Leer como</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>Ready for a harder opponent?</source>
      <translation>¿Te atreves con un rival más difícil?</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>¿Quieres más? En Mezclado, los números cambian de lugar en cada partida y hay más que pensar.</translation>
    </message>
    <message>
      <source>Ready for my tricks?</source>
      <translation>¿Quieres ver mis trucos?</translation>
    </message>
    <message>
      <source>Real dice: we roll, and type in what they show</source>
      <translation>Dados reales: tiramos y anotamos lo que sale</translation>
    </message>
    <message>
      <source>Reduced &amp;motion</source>
      <translation>Menos &amp;movimiento</translation>
    </message>
    <message>
      <source>Relay</source>
      <translation>Repetidor</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Revancha</translation>
    </message>
    <message>
      <source>Remove an {marker}</source>
      <translation>Quita una {marker}</translation>
    </message>
    <message>
      <source>Remove one of the other player’s markers.</source>
      <translation>Quita una ficha del rival.</translation>
    </message>
    <message>
      <source>Remove one of theirs</source>
      <comment>one of the other side's markers</comment>
      <translation>Quita una del rival</translation>
    </message>
    <message>
      <source>Remove one of your own markers.</source>
      <translation>Quita una de tus fichas.</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <comment>one of your own markers</comment>
      <translation>Quita una tuya</translation>
    </message>
    <message>
      <source>Remove the right marker</source>
      <comment>the name of a lesson: right means correct</comment>
      <translation>Quita la ficha adecuada</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the least.</source>
      <translation>Quita la ficha adecuada: {better} es la que menos construye y bloquea.</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the most.</source>
      <translation>Quita la ficha adecuada: {better} es la que más construye y bloquea.</translation>
    </message>
    <message>
      <source>Remove this guest</source>
      <translation>Quitar a este invitado</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <source>Replace the file?</source>
      <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <source>Reset the counts?</source>
      <translation>¿Reiniciar el marcador?</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message numerus="yes">
      <source>Restore %n backup(s)?</source>
      <translation>
        <numerusform>¿Restaurar %n copia de seguridad?</numerusform>
        <numerusform>¿Restaurar %n copias de seguridad?</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
      <source>Restore {name}?</source>
      <translation>¿Restaurar {name}?</translation>
    </message>
    <message>
      <source>Restored: {counts}.</source>
      <translation>Se restauró lo siguiente: {counts}.</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>Restaurar…</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>Restaurando…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Resume</source>
      <comment>a button: take up what was left unfinished</comment>
      <translation>Reanudar</translation>
    </message>
    <message>
      <source>Resume this unfinished match?</source>
      <translation>¿Reanudar esta partida sin terminar?</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>a button: look back at the match</comment>
      <translation>Repasar</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>the page that looks back at a match</comment>
      <translation>Repaso</translation>
    </message>
    <message>
      <source>Review it now?</source>
      <translation>¿Repasarla ahora?</translation>
    </message>
    <message>
      <source>Right!</source>
      <comment>the answer is correct</comment>
      <translation>¡Correcto!</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a button: throw the dice</comment>
      <translation>Tirar</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a heading: what was rolled</comment>
      <translation>Tirada</translation>
    </message>
    <message>
      <source>Roll first.</source>
      <translation>Primero tira.</translation>
    </message>
    <message>
      <source>Roll for {name}, then pick what you rolled.</source>
      <translation>Tira por {name} y elige lo que salió.</translation>
    </message>
    <message>
      <source>Roll your own dice, then pick what you rolled.</source>
      <translation>Tira tus dados y elige lo que salió.</translation>
    </message>
    <message>
      <source>Roll {roll}</source>
      <comment>a noun: a roll of 7</comment>
      <translation>Sale {roll}</translation>
    </message>
    <message>
      <source>Round</source>
      <comment>which round of the match</comment>
      <translation>Ronda</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Ronda {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message>
      <source>Round {round}.</source>
      <translation>Ronda {round}.</translation>
    </message>
    <message>
      <source>Rounds won</source>
      <translation>Rondas ganadas</translation>
    </message>
    <message>
      <source>Rounds won by {name}</source>
      <translation>Rondas ganadas: {name}</translation>
    </message>
    <message>
      <source>Rounds won: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Rondas ganadas: {first}, {second}</translation>
    </message>
    <message>
      <source>Row {number}: {cells}.</source>
      <translation>Fila {number}: {cells}.</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>Así son las reglas.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Guardar como PDF</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>Guardar como PDF…</translation>
    </message>
    <message>
      <source>Save low numbers: {better} keeps more of them for later.</source>
      <translation>Guarda los números bajos: jugar {better} deja más para después.</translation>
    </message>
    <message numerus="yes">
      <source>Saved %n page(s) as {name}.</source>
      <translation>
        <numerusform>Se guardó %n página como {name}.</numerusform>
        <numerusform>Se guardaron %n páginas como {name}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends.</source>
      <translation>Se guardó en {name}: {counts}. No lo compartas, porque contiene las claves de tus partidas con amigos.</translation>
    </message>
    <message>
      <source>Say whether each of these players is new, or is someone who is here already.</source>
      <translation>Di si cada uno de estos jugadores es nuevo o es alguien que ya está aquí.</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>Decir…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Marcador</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>Segundo jugador</translation>
    </message>
    <message>
      <source>See how</source>
      <comment>a button: show the figures of one's own play</comment>
      <translation>Ver más</translation>
    </message>
    <message>
      <source>Seed</source>
      <comment>a text that fixes the dice</comment>
      <translation>Semilla</translation>
    </message>
    <message>
      <source>Send this code to your friend, who types it in under New match. You can play while you wait.</source>
      <translation>Envía este código a tu amigo, que lo usará en Nueva partida. Puedes seguir jugando.</translation>
    </message>
    <message>
      <source>Sending the sheets to the printer…</source>
      <translation>Enviando las hojas a la impresora…</translation>
    </message>
    <message numerus="yes">
      <source>Sent %n page(s) to {printer}.</source>
      <translation>
        <numerusform>Se envió %n página a {printer}.</numerusform>
        <numerusform>Se enviaron %n páginas a {printer}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>Preparar</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <comment>a greeting as a match begins</comment>
      <translation>¿Jugamos?</translation>
    </message>
    <message>
      <source>Share the cup</source>
      <translation>Compartir la copa</translation>
    </message>
    <message>
      <source>Sheet</source>
      <comment>a worksheet</comment>
      <translation>Hoja</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <comment>a worksheet</comment>
      <translation>Hoja {number}</translation>
    </message>
    <message>
      <source>Show me</source>
      <comment>a button: show the answer</comment>
      <translation>Ver la respuesta</translation>
    </message>
    <message>
      <source>Show me how</source>
      <comment>a button: teach me the game</comment>
      <translation>Enséñame</translation>
    </message>
    <message>
      <source>Show me how to check</source>
      <translation>Ver cómo comprobarlo</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Ver la respuesta</translation>
    </message>
    <message>
      <source>Show the figures</source>
      <translation>Ver las cifras</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>Mostrar la pista</translation>
    </message>
    <message>
      <source>Show the scores</source>
      <translation>Ver las valoraciones</translation>
    </message>
    <message>
      <source>Show the scores?</source>
      <translation>¿Ver las valoraciones?</translation>
    </message>
    <message>
      <source>Show what &amp;wins next</source>
      <translation>Mostrar con qué se &amp;gana</translation>
    </message>
    <message>
      <source>Shuffle the grid</source>
      <translation>Mezclar los números</translation>
    </message>
    <message>
      <source>Shuffled</source>
      <translation>Mezclado</translation>
    </message>
    <message>
      <source>Shuffled Dice</source>
      <translation>Dados mezclados</translation>
    </message>
    <message>
      <source>Skip</source>
      <comment>a button: leave the tutorial</comment>
      <translation>Saltar</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a move that costs 5% or more</comment>
      <translation>Error</translation>
    </message>
    <message>
      <source>Sly dice, those.</source>
      <translation>Qué dados tan pícaros.</translation>
    </message>
    <message>
      <source>So fast! Cheep!</source>
      <translation>¡Qué rápido! ¡Pío!</translation>
    </message>
    <message>
      <source>Some or all of these may be lost: {things}.</source>
      <translation>Puede que se haya perdido todo esto, o una parte: {things}.</translation>
    </message>
    <message>
      <source>Someone here</source>
      <comment>an opponent: another person at this computer</comment>
      <translation>Alguien aquí</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The details are in {path}.</source>
      <translation>Algo salió mal, pero tu partida está a salvo. Los detalles están en {path}.</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The log, {path}, could not be written.</source>
      <translation>Algo salió mal, pero tu partida está a salvo. No se pudo escribir el diario de errores, {path}.</translation>
    </message>
    <message>
      <source>Sound is off.</source>
      <translation>Sonido desactivado.</translation>
    </message>
    <message>
      <source>Sound is on.</source>
      <translation>Sonido activado.</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the key</comment>
      <translation>Espacio</translation>
    </message>
    <message>
      <source>Space ticks a player. Enter sorts by this column.</source>
      <translation>Espacio marca a un jugador. Enter ordena por esta columna.</translation>
    </message>
    <message>
      <source>Spend low numbers: {better} fills more of the first column.</source>
      <translation>Gasta los números bajos: jugar {better} llena más la primera columna.</translation>
    </message>
    <message>
      <source>Split the roll: {better} crosses out more numbers.</source>
      <translation>Reparte la tirada: con {better} se tachan más números.</translation>
    </message>
    <message>
      <source>Stars in {game}</source>
      <translation>Estrellas: {game}</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <source>Start the cup</source>
      <translation>Empezar el torneo</translation>
    </message>
    <message>
      <source>Stay with one line: {better} goes into the nearest line that you have begun.</source>
      <translation>Sigue con una línea: {better} cae por entero en la empezada a la que menos le falta.</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Retroceder</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>Avanzar</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Paso {number} de {count}</translation>
    </message>
    <message>
      <source>Stop using it</source>
      <comment>a button: this relay</comment>
      <translation>Dejar de usarlo</translation>
    </message>
    <message>
      <source>Stop using this relay?</source>
      <translation>¿Dejar de usar este repetidor?</translation>
    </message>
    <message>
      <source>Stored matches</source>
      <translation>Partidas guardadas</translation>
    </message>
    <message>
      <source>Sum</source>
      <comment>of the penalties, on a score sheet</comment>
      <translation>Suma</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>Intercambiar dos números</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabla</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>Táctica</translation>
    </message>
    <message>
      <source>Take a busy cell</source>
      <comment>the name of a lesson: a cell that many lines run through</comment>
      <translation>Ocupa un cruce</translation>
    </message>
    <message>
      <source>Take a busy cell: {better} is on the most open lines.</source>
      <translation>Ocupa un cruce: por {better} es por donde pasan más líneas abiertas.</translation>
    </message>
    <message>
      <source>Take a crowded cell</source>
      <comment>the name of a lesson: a cell with many open lines and markers around it</comment>
      <translation>Ocupa una casilla concurrida</translation>
    </message>
    <message>
      <source>Take a crowded cell: add up open lines and their markers, and {better} has the most.</source>
      <translation>Ocupa una casilla concurrida: {better} suma más líneas abiertas y fichas en ellas.</translation>
    </message>
    <message>
      <source>Take a hint?</source>
      <translation>¿Quieres una pista?</translation>
    </message>
    <message>
      <source>Take busy cells: add up the open lines of each cell, and {better} has the most.</source>
      <translation>Ocupa cruces: al sumar las líneas abiertas de cada casilla, {better} tiene más.</translation>
    </message>
    <message>
      <source>Take corners: {better} takes the most of them.</source>
      <translation>Ocupa esquinas: jugar {better} es lo que más ocupa.</translation>
    </message>
    <message>
      <source>Take crowded cells: add up each cell’s open lines and their markers, and {better} has the most.</source>
      <translation>Ocupa casillas concurridas: una a una, {better} suma más líneas abiertas y fichas.</translation>
    </message>
    <message>
      <source>Take it back</source>
      <comment>a button: undo the move that the coach has stopped</comment>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Take the move back, or keep it.</source>
      <translation>Deshaz la jugada o mantenla.</translation>
    </message>
    <message>
      <source>Te&amp;xt size</source>
      <translation>Tamaño del te&amp;xto</translation>
    </message>
    <message>
      <source>Teaching</source>
      <comment>a help page for teachers and parents</comment>
      <translation>Enseñar</translation>
    </message>
    <message>
      <source>Tell me</source>
      <comment>a button: say how many more are needed</comment>
      <translation>Dímelo</translation>
    </message>
    <message>
      <source>Text size: {size}</source>
      <translation>Tamaño del texto: {size}</translation>
    </message>
    <message>
      <source>Thank you for the match. Another?</source>
      <translation>Gracias por la partida. ¿Otra?</translation>
    </message>
    <message>
      <source>Thank you. Even I need the dice. Again?</source>
      <translation>Gracias. Hasta yo necesito suerte. ¿Otra?</translation>
    </message>
    <message>
      <source>That 4 was useful.</source>
      <translation>Ese 4 vino bien.</translation>
    </message>
    <message>
      <source>That file is the one that the app is using, so there is nothing to restore.</source>
      <translation>Ese es el archivo que está usando la app, así que no hay nada que restaurar.</translation>
    </message>
    <message>
      <source>That file is where the app keeps its own data, so choose another name.</source>
      <translation>En ese archivo guarda la app sus propios datos. Elige otro nombre.</translation>
    </message>
    <message>
      <source>That grid belongs to {name}.</source>
      <translation>Esa cuadrícula es del otro lado ({name}).</translation>
    </message>
    <message>
      <source>That helps, but no head start is enough to make this match even.</source>
      <translation>Eso ayuda, pero ninguna ventaja basta para igualar esta partida.</translation>
    </message>
    <message numerus="yes">
      <source>That is %n of the 36 rolls.</source>
      <translation>
        <numerusform>Es %n de las 36 tiradas.</numerusform>
        <numerusform>Son %n de las 36 tiradas.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is as near to even as it gets.</source>
      <translation>No se puede igualar más.</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>Todavía no alcanza.</translation>
    </message>
    <message>
      <source>That makes the match about even.</source>
      <translation>Así la partida queda más o menos igualada.</translation>
    </message>
    <message>
      <source>That move took your chances from {best} to {played}.</source>
      <translation>Esa jugada bajó tu probabilidad del {best} al {played}.</translation>
    </message>
    <message>
      <source>That move took {name}’s chances from {best} to {played}.</source>
      <translation>Esa jugada bajó la probabilidad de {name} del {best} al {played}.</translation>
    </message>
    <message>
      <source>That round was mine.</source>
      <translation>Esa ronda fue mía.</translation>
    </message>
    <message>
      <source>That was fun. Can we go again?</source>
      <translation>¡Qué divertido! ¿Jugamos otra?</translation>
    </message>
    <message>
      <source>That was the best move.</source>
      <translation>Esa era la mejor jugada.</translation>
    </message>
    <message>
      <source>That was the dice, not you.</source>
      <translation>Fueron los dados, no tú.</translation>
    </message>
    <message>
      <source>That’s right: {sum}.</source>
      <translation>Correcto: {sum}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record does not agree with its "{other}" field.</source>
      <translation>El campo "{field}" del registro no concuerda con el campo "{other}".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record is longer than the limit of {limit}.</source>
      <translation>El campo "{field}" del registro supera el límite de longitud de {limit}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record needs a value such as {examples}.</source>
      <translation>El campo "{field}" del registro necesita un valor como {examples}.</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>La única tirada de esta partida pasó la comprobación.</numerusform>
        <numerusform>Las %n tiradas de esta partida pasaron la comprobación.</numerusform>
      </translation>
    </message>
    <message>
      <source>The 36 rolls</source>
      <translation>Las 36 tiradas</translation>
    </message>
    <message>
      <source>The answers come on a page of their own.</source>
      <translation>Las respuestas van en una página aparte.</translation>
    </message>
    <message>
      <source>The app made these copies. Restoring one adds what is missing, and removes nothing.</source>
      <translation>La app hizo estas copias. Restaurar una añade lo que falta y no quita nada.</translation>
    </message>
    <message>
      <source>The app makes a copy whenever you close it after playing. There is none yet.</source>
      <translation>La app hace una copia cada vez que la cierras después de jugar. Aún no hay ninguna.</translation>
    </message>
    <message>
      <source>The app will not connect to {relay} for you. Your matches there wait until you agree again.</source>
      <translation>La app ya no se conectará a {relay} por ti. Tus partidas allí esperarán hasta que vuelvas a aceptarlo.</translation>
    </message>
    <message>
      <source>The automatic copies still hold them. You can delete those under Restore.</source>
      <translation>Las copias automáticas aún lo conservan todo. Puedes eliminarlas en «Restaurar».</translation>
    </message>
    <message>
      <source>The backup cannot be read, so nothing was restored: {reason}.</source>
      <translation>No se puede leer la copia de seguridad, así que no se restauró nada: {reason}.</translation>
    </message>
    <message>
      <source>The backup is damaged or cut off, so nothing was restored.</source>
      <translation>La copia de seguridad está dañada o incompleta, así que no se restauró nada.</translation>
    </message>
    <message>
      <source>The backup is from a newer version of tictacdice, so update this one to restore it.</source>
      <translation>La copia de seguridad es de una versión más nueva de tictacdice. Actualiza la app para restaurarla.</translation>
    </message>
    <message>
      <source>The backup is larger than the limit of {size} GB.</source>
      <translation>La copia de seguridad supera el límite de {size} GB.</translation>
    </message>
    <message>
      <source>The board is full, and nobody has a line. It is a draw.</source>
      <translation>El tablero está lleno y nadie tiene línea. Es un empate.</translation>
    </message>
    <message>
      <source>The board is full, so nobody is to move.</source>
      <translation>El tablero está lleno, así que no le toca a nadie.</translation>
    </message>
    <message>
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, each X, O or a dot, with / between rows.</source>
      <translation>El tablero debe tener 4 filas de 4 casillas o 3 de 3, cada una X, O o un punto, con / entre filas.</translation>
    </message>
    <message>
      <source>The cell {cell} is taken.</source>
      <translation>La casilla {cell} está ocupada.</translation>
    </message>
    <message>
      <source>The chances after each move</source>
      <translation>La probabilidad tras cada jugada</translation>
    </message>
    <message>
      <source>The chances after each roll</source>
      <translation>La probabilidad tras cada tirada</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>La clase</translation>
    </message>
    <message>
      <source>The coach is looking…</source>
      <translation>El entrenador observa…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>El entrenador espera tu respuesta.</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>La máquina</translation>
    </message>
    <message>
      <source>The copy cannot be deleted: {reason}.</source>
      <translation>No se puede eliminar la copia: {reason}.</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>El marcador de {name} contra {other} en {game} vuelve a cero. No se elimina ninguna partida.</translation>
    </message>
    <message>
      <source>The cup</source>
      <comment>the trophy</comment>
      <translation>La copa</translation>
    </message>
    <message>
      <source>The cup could not be saved.</source>
      <translation>No se pudo guardar el torneo.</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>La base de datos estaba dañada: se pudo salvar %n partida, y el archivo es ahora {path}.</numerusform>
        <numerusform>La base de datos estaba dañada: se pudieron salvar %n partidas, y el archivo es ahora {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The database was deleted while the app was open, so it has been written again.</source>
      <translation>La base de datos se eliminó con la app abierta, así que se volvió a escribir.</translation>
    </message>
    <message>
      <source>The dice can be harsh.</source>
      <translation>Los dados son crueles.</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>Me ayudó la suerte.</translation>
    </message>
    <message>
      <source>The dice helped you a little.</source>
      <translation>Los dados te ayudaron un poco.</translation>
    </message>
    <message>
      <source>The dice helped you a lot.</source>
      <translation>Los dados te ayudaron mucho.</translation>
    </message>
    <message>
      <source>The dice helped {name} a little.</source>
      <translation>Los dados ayudaron un poco a {name}.</translation>
    </message>
    <message>
      <source>The dice helped {name} a lot.</source>
      <translation>Los dados ayudaron mucho a {name}.</translation>
    </message>
    <message>
      <source>The dice make 4. Pick the 4 to cross it out.</source>
      <translation>Los dados suman 4. Elige el 4 para tacharlo.</translation>
    </message>
    <message>
      <source>The dice mattered more than the moves.</source>
      <translation>La suerte pesó más que las jugadas.</translation>
    </message>
    <message>
      <source>The dice show {first} and {second}.</source>
      <translation>Los dados marcan {first} y {second}.</translation>
    </message>
    <message>
      <source>The dice were about even.</source>
      <translation>La suerte estuvo bastante repartida.</translation>
    </message>
    <message>
      <source>The file is empty, or is cut off before the record ends.</source>
      <translation>El archivo está vacío o se corta antes del final del registro.</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>El archivo no es texto UTF-8 ni UTF-16. Guárdalo como UTF-8 y prueba otra vez.</translation>
    </message>
    <message>
      <source>The file is not a record of one match. If it is a backup, restore it.</source>
      <translation>El archivo no es el registro de una partida. Si es una copia de seguridad, restáurala.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice backup.</source>
      <translation>El archivo no es una copia de seguridad de tictacdice.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>El archivo no es un registro de tictacdice.</translation>
    </message>
    <message>
      <source>The file is over the limits for a record: {megabytes} MB, and {depth} levels of nesting.</source>
      <translation>El archivo supera los límites de un registro: {megabytes} MB y {depth} niveles de anidación.</translation>
    </message>
    <message>
      <source>The file {name} cannot be read: {reason}.</source>
      <translation>No se puede leer el archivo {name}: {reason}.</translation>
    </message>
    <message>
      <source>The file {name} cannot be written: {reason}.</source>
      <translation>No se puede escribir el archivo {name}: {reason}.</translation>
    </message>
    <message>
      <source>The first marker goes on {cell}. Pick the second cell.</source>
      <translation>La primera ficha va en {cell}. Elige la segunda casilla.</translation>
    </message>
    <message>
      <source>The first to cross out a whole row or column wins the round. Diagonals do not count.</source>
      <translation>Quien tache primero una fila o columna entera gana la ronda. Las diagonales no cuentan.</translation>
    </message>
    <message>
      <source>The first to fill a line wins.</source>
      <translation>Gana quien complete primero una línea.</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>El juego "{game}" no está resuelto, así que no se pueden evaluar sus jugadas.</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers, and hold each of 1 to 12 once.</source>
      <translation>La cuadrícula debe tener 4 filas de 3 números, con cada uno del 1 al 12 una vez.</translation>
    </message>
    <message>
      <source>The idea to practise</source>
      <translation>La idea para practicar</translation>
    </message>
    <message>
      <source>The marker on {move} is still blocking or building a line. Another does less.</source>
      <translation>La ficha de {move} aún bloquea o forma una línea. Hay otra que sirve menos.</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as played with help.</source>
      <translation>La partida empieza en esta posición, con la tirada que elegiste. Cuenta como partida con ayuda.</translation>
    </message>
    <message>
      <source>The match is decided, but {move} is best for the round.</source>
      <translation>La partida está decidida, pero {move} es lo mejor para la ronda.</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>La partida terminó.</translation>
    </message>
    <message>
      <source>The match is over. {result}.</source>
      <translation>La partida terminó. {result}.</translation>
    </message>
    <message>
      <source>The match is yours. Will you give me another try?</source>
      <translation>La partida es tuya. ¿Me das la revancha?</translation>
    </message>
    <message>
      <source>The match that you left is waiting in History.</source>
      <translation>La partida que dejaste te espera en el Historial.</translation>
    </message>
    <message>
      <source>The match was exported as {name}.</source>
      <translation>La partida se exportó como {name}.</translation>
    </message>
    <message>
      <source>The moves mattered more than the dice.</source>
      <translation>Las jugadas pesaron más que la suerte.</translation>
    </message>
    <message>
      <source>The moves were about even.</source>
      <translation>Las jugadas estuvieron casi a la par.</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>La red solo se usa para jugar con un amigo a distancia, a través de un repetidor que tú aceptes.</translation>
    </message>
    <message>
      <source>The numbers left are the penalty. The lower penalty wins.</source>
      <translation>Los números libres son puntos en contra. Gana quien tenga menos.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so you pass.</source>
      <translation>Con los números libres no se puede sumar {roll}, así que pasas.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so {name} passes.</source>
      <translation>Con los números libres no se puede sumar {roll}, así que {name} pasa.</translation>
    </message>
    <message>
      <source>The numbers lie in a new order each match. Three rounds win it.</source>
      <translation>Los números cambian de orden en cada partida. Se gana con tres rondas.</translation>
    </message>
    <message>
      <source>The only move is {move} ({chances}).</source>
      <translation>La única jugada es {move} ({chances}).</translation>
    </message>
    <message>
      <source>The other player keeps it in their History.</source>
      <translation>El otro jugador la conserva en su Historial.</translation>
    </message>
    <message>
      <source>The other side begins with this penalty.</source>
      <translation>El otro lado empieza con estos puntos en contra.</translation>
    </message>
    <message>
      <source>The players, matches and answers are added to those on this computer. Nothing here is removed.</source>
      <translation>Los jugadores, las partidas y las respuestas se añaden a los de este equipo. Aquí no se quita nada.</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>La posición ya tiene una línea completa, así que no le toca a nadie.</translation>
    </message>
    <message>
      <source>The print dialog is open.</source>
      <translation>El diálogo de impresión está abierto.</translation>
    </message>
    <message>
      <source>The printer did not take the pages. You can save a PDF instead.</source>
      <translation>La impresora no aceptó las páginas. Puedes guardar un PDF en su lugar.</translation>
    </message>
    <message>
      <source>The printer does not answer. You can save a PDF instead.</source>
      <translation>La impresora no responde. Puedes guardar un PDF en su lugar.</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>El registro tiene el formato {format}, que necesita una versión más nueva de tictacdice.</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>Al registro le falta el campo "{field}".</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be used just now. The app keeps trying.</source>
      <translation>Ahora no se puede usar el repetidor {relay}. La app sigue intentándolo.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot carry a match, so you need another.</source>
      <translation>El repetidor {relay} no sirve para una partida. Necesitas otro.</translation>
    </message>
    <message>
      <source>The rest comes from the copy of {date}. Of these, anything newer may be missing: {things}.</source>
      <translation>El resto viene de la copia del {date}. De esto puede faltar lo más reciente: {things}.</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>La ronda terminó</translation>
    </message>
    <message>
      <source>The same five puzzles for everyone.</source>
      <translation>Los mismos cinco retos para todos.</translation>
    </message>
    <message>
      <source>The seed, with any unusual character written as a code:</source>
      <translation>La semilla, con los caracteres poco comunes escritos en código:</translation>
    </message>
    <message>
      <source>The seed’s fingerprint:</source>
      <translation>La huella de la semilla:</translation>
    </message>
    <message>
      <source>The side that you take</source>
      <translation>Tu lado</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing or damaged, so reinstall tictacdice.</source>
      <translation>La tabla de soluciones {table} falta o está dañada. Reinstala tictacdice.</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>El total</translation>
    </message>
    <message numerus="yes">
      <source>The total {total} comes most often: in %n of the 36 rolls.</source>
      <translation>
        <numerusform>El total que más sale es el {total}: en %n de las 36 tiradas.</numerusform>
        <numerusform>El total que más sale es el {total}: en %n de las 36 tiradas.</numerusform>
      </translation>
    </message>
    <message>
      <source>The translations were made by a language model, and no native speaker has checked them.</source>
      <translation>Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado.</translation>
    </message>
    <message>
      <source>The window cannot open, because the display "{display}" does not answer.</source>
      <translation>No se puede abrir la ventana, porque la pantalla "{display}" no responde.</translation>
    </message>
    <message>
      <source>The window cannot open: {detail}.</source>
      <translation>No se puede abrir la ventana: {detail}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The details are in {path}.</source>
      <translation>No se pudo abrir la ventana, pero tus partidas están a salvo. Los detalles están en {path}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The log, {path}, could not be written.</source>
      <translation>No se pudo abrir la ventana, pero tus partidas están a salvo. No se pudo escribir el diario de errores, {path}.</translation>
    </message>
    <message>
      <source>The window needs system libraries that are missing; on Debian or Ubuntu, run: {command}</source>
      <translation>Faltan bibliotecas del sistema que la ventana necesita; en Debian o Ubuntu, ejecuta: {command}</translation>
    </message>
    <message>
      <source>The winner’s penalty is 0. The loser adds up their numbers that are left, and that is their penalty.</source>
      <translation>Quien gana tiene 0 puntos en contra. Quien pierde suma los números que le quedan: esos son sus puntos en contra.</translation>
    </message>
    <message>
      <source>Their first opponent is {name}.</source>
      <translation>Su primer rival es {name}.</translation>
    </message>
    <message>
      <source>Their matches, stars, answers and friends go with them. A match with another player here stays in that player’s History.</source>
      <translation>También se eliminan sus partidas, estrellas, respuestas y amigos. Una partida con otro jugador de aquí se queda en el historial de ese jugador.</translation>
    </message>
    <message>
      <source>There are five more tomorrow.</source>
      <translation>Mañana habrá cinco más.</translation>
    </message>
    <message>
      <source>There goes my marker.</source>
      <translation>Ahí va mi ficha.</translation>
    </message>
    <message>
      <source>There is a better move: {move}.</source>
      <translation>Hay una jugada mejor: {move}.</translation>
    </message>
    <message>
      <source>There is already a file named {name}.</source>
      <translation>Ya hay un archivo llamado {name}.</translation>
    </message>
    <message>
      <source>There is already a player named {name}.</source>
      <translation>Ya hay alguien que se llama {name}.</translation>
    </message>
    <message>
      <source>There is no display to open the window on, since neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>No hay pantalla donde abrir la ventana, porque no se definió DISPLAY ni WAYLAND_DISPLAY.</translation>
    </message>
    <message>
      <source>There is no move to redo.</source>
      <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
      <source>There is no new name in the list.</source>
      <translation>No hay ningún nombre nuevo en la lista.</translation>
    </message>
    <message>
      <source>There is no room on the disk to unpack the backup, so nothing was restored.</source>
      <translation>No hay espacio en el disco para abrir la copia de seguridad, así que no se restauró nada.</translation>
    </message>
    <message>
      <source>There is no way to make {roll} that uses {number}.</source>
      <translation>No hay forma de sumar {roll} usando el {number}.</translation>
    </message>
    <message>
      <source>There is no {marker} on {cell} to remove.</source>
      <translation>En {cell} no hay ninguna {marker} que quitar.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so you pass.</source>
      <translation>No hay ninguna {marker} que quitar con el {roll}, así que pasas.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so {name} passes.</source>
      <translation>No hay ninguna {marker} que quitar con el {roll}, así que {name} pasa.</translation>
    </message>
    <message>
      <source>There is nothing to clear.</source>
      <translation>No hay nada que borrar.</translation>
    </message>
    <message>
      <source>There is only one way to make {roll}. Confirm to cross out {numbers}.</source>
      <translation>Solo hay una forma de sumar {roll}. Confirma para tachar {numbers}.</translation>
    </message>
    <message>
      <source>There was a better move than {move}.</source>
      <translation>Había una jugada mejor que {move}.</translation>
    </message>
    <message>
      <source>There was only one move to play.</source>
      <translation>La jugada era obligada.</translation>
    </message>
    <message>
      <source>These totals finish a line: {totals}.</source>
      <translation>Estos totales completan una línea: {totals}.</translation>
    </message>
    <message>
      <source>They can play for the cup, or share it.</source>
      <translation>Pueden jugarse la copa o compartirla.</translation>
    </message>
    <message>
      <source>Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often.</source>
      <translation>Piensa en tu próxima tirada. Deja una línea que se complete con muchas tiradas: el 6, el 7 y el 8 son los que más salen.</translation>
    </message>
    <message>
      <source>This code is not right, so check each of its 13 letters and digits.</source>
      <translation>Este código no es correcto. Revisa sus 13 letras y cifras.</translation>
    </message>
    <message>
      <source>This code no longer works, so you and your friend need a new one.</source>
      <translation>Este código ya no sirve. Tu amigo y tú necesitan uno nuevo.</translation>
    </message>
    <message>
      <source>This is an older copy of the match. It lacks the turns below, which fit the rules and the dice. If you remember them, catch up.</source>
      <translation>Esta es una copia antigua de la partida. Le faltan los turnos de abajo, que cuadran con las reglas y los dados. Si los recuerdas, ponla al día.</translation>
    </message>
    <message>
      <source>This is the best move.</source>
      <translation>Esta es la mejor jugada.</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>Esta es tu propia invitación. Envíale el código a tu amigo.</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its code from the table after the seed.</source>
      <translation>Esta línea da el primer dado. Para cualquier otro, pon su código de la tabla después de la semilla.</translation>
    </message>
    <message>
      <source>This match cannot be resumed, but you can review it.</source>
      <translation>Esta partida no se puede reanudar, pero puedes repasarla.</translation>
    </message>
    <message>
      <source>This match has had some help. It still counts, but it earns no star or feat.</source>
      <translation>Esta partida tuvo algo de ayuda. Cuenta igual, pero no da estrellas ni logros.</translation>
    </message>
    <message>
      <source>This match is not over. A review shows the best moves, so it will count as played with help.</source>
      <translation>Esta partida no ha terminado. El repaso muestra las mejores jugadas, así que contará como partida con ayuda.</translation>
    </message>
    <message>
      <source>This match is on hold. Open Friends to resume it.</source>
      <translation>Esta partida está en pausa. Abre Amigos para reanudarla.</translation>
    </message>
    <message>
      <source>This match may be open on another computer too. Play it on only one of them.</source>
      <translation>Puede que esta partida también esté abierta en otro equipo. Juégala solo en uno.</translation>
    </message>
    <message>
      <source>This match uses real dice, so they are as fair as your own.</source>
      <translation>Esta partida usa dados reales, así que son tan justos como los tuyos.</translation>
    </message>
    <message>
      <source>This match uses real dice. Roll them, then give each face with the keys 1 to 6.</source>
      <translation>Esta partida usa dados reales. Tíralos e indica cada cara con las teclas 1 a 6.</translation>
    </message>
    <message>
      <source>This portable copy cannot write to {folder}: {reason}. Nothing will be kept until you unlock the drive, or move the program to a folder of your own.</source>
      <translation>Esta copia portátil no puede escribir en {folder}: {reason}. No se guardará nada hasta que desbloquees la unidad o muevas el programa a una carpeta tuya.</translation>
    </message>
    <message>
      <source>This result has been counted, so it cannot be undone.</source>
      <translation>Este resultado ya se contó y no se puede deshacer.</translation>
    </message>
    <message>
      <source>This round decides the match.</source>
      <translation>Esta ronda decide la partida.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Esta ronda terminó.</translation>
    </message>
    <message>
      <source>Those dice are rude.</source>
      <translation>Qué dados tan groseros.</translation>
    </message>
    <message>
      <source>Tic Tactician</source>
      <translation>Raya táctica</translation>
    </message>
    <message>
      <source>Tic Tactician 3×3</source>
      <translation>Raya táctica 3×3</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice</source>
      <translation>Tres en raya con dados</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.</source>
      <translation>Tres en raya con dados y Raya táctica: dos juegos de dados, resueltos con exactitud.</translation>
    </message>
    <message>
      <source>Tick the players to delete first.</source>
      <translation>Primero marca a los jugadores que quieras eliminar.</translation>
    </message>
    <message>
      <source>Tick the winner of each match. Whoever has more wins after five matches is the champion.</source>
      <translation>Marca quién gana cada partida. Gana el duelo quien tenga más victorias tras cinco.</translation>
    </message>
    <message>
      <source>Tick the winner of each round. The first to win three rounds wins the match.</source>
      <translation>Marca quién gana cada ronda. Gana la partida quien se lleve primero tres rondas.</translation>
    </message>
    <message>
      <source>Time for a nap.</source>
      <translation>Hora de la siesta.</translation>
    </message>
    <message>
      <source>Tip of {name}’s chain</source>
      <translation>Punta de la cadena ({name})</translation>
    </message>
    <message>
      <source>To move</source>
      <comment>the side whose turn it is</comment>
      <translation>Juega</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>Los cinco de hoy</translation>
    </message>
    <message>
      <source>Today’s five puzzles are waiting.</source>
      <translation>Te esperan los cinco retos de hoy.</translation>
    </message>
    <message numerus="yes">
      <source>Too few matches to tell. Finish %n more without help.</source>
      <translation>
        <numerusform>Aún hay pocas partidas. Termina %n más sin ayuda.</numerusform>
        <numerusform>Aún hay pocas partidas. Termina %n más sin ayuda.</numerusform>
      </translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>Total</source>
      <comment>of two dice, before a line to write on</comment>
      <translation>Suma</translation>
    </message>
    <message>
      <source>Totals that win</source>
      <translation>Totales que ganan</translation>
    </message>
    <message>
      <source>Try as often as you like.</source>
      <translation>Prueba las veces que quieras.</translation>
    </message>
    <message>
      <source>Try this one next.</source>
      <translation>Sigue con esta.</translation>
    </message>
    <message>
      <source>Try {move}.</source>
      <comment>a hint</comment>
      <translation>Prueba con {move}.</translation>
    </message>
    <message>
      <source>Try {name}</source>
      <comment>a button: an opponent or a game</comment>
      <translation>Probar con {name}</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>Turno</translation>
    </message>
    <message>
      <source>Turn on “I add up myself” for them</source>
      <translation>Activarles «Sumo yo»</translation>
    </message>
    <message>
      <source>Turn {number}</source>
      <translation>Turno {number}</translation>
    </message>
    <message>
      <source>Turn {number} of {turns}</source>
      <translation>Turno {number} de {turns}</translation>
    </message>
    <message>
      <source>Twins! What a trick.</source>
      <translation>¡Gemelos! Vaya truco.</translation>
    </message>
    <message>
      <source>Two at once</source>
      <comment>the name of a feat</comment>
      <translation>Dos a la vez</translation>
    </message>
    <message>
      <source>Two at once!</source>
      <translation>¡Dos a la vez!</translation>
    </message>
    <message>
      <source>Two in one pounce!</source>
      <translation>¡Dos de un salto!</translation>
    </message>
    <message>
      <source>Two lines with one move</source>
      <translation>Dos líneas con una jugada</translation>
    </message>
    <message>
      <source>Two more for you.</source>
      <translation>Dos más para ti.</translation>
    </message>
    <message>
      <source>Two people take turns at this screen.</source>
      <translation>Dos personas se turnan en esta pantalla.</translation>
    </message>
    <message>
      <source>Two players of one backup cannot both be {name}.</source>
      <translation>Dos jugadores de una misma copia de seguridad no pueden ser ambos {name}.</translation>
    </message>
    <message>
      <source>Two rolls in three make 5, 6, 7, 8 or 9. Be ready to win with as many of those totals as you can.</source>
      <translation>Dos de cada tres tiradas suman 5, 6, 7, 8 o 9. Prepárate para ganar con tantos de esos totales como puedas.</translation>
    </message>
    <message>
      <source>Two the same!</source>
      <translation>¡Dos iguales!</translation>
    </message>
    <message>
      <source>Two treats for you!</source>
      <translation>¡Dos premios para ti!</translation>
    </message>
    <message>
      <source>Two wise heads. Shall we try once more?</source>
      <translation>Dos mentes sabias. ¿Probamos una vez más?</translation>
    </message>
    <message>
      <source>Two? How greedy.</source>
      <translation>¿Dos? Qué glotonería.</translation>
    </message>
    <message>
      <source>Type a name first.</source>
      <translation>Primero escribe un nombre.</translation>
    </message>
    <message>
      <source>Type a name for each guest.</source>
      <translation>Escribe un nombre para cada invitado.</translation>
    </message>
    <message>
      <source>Type it, or paste the whole message</source>
      <translation>Escríbelo o pega todo el mensaje</translation>
    </message>
    <message>
      <source>Type {cells}, or press Space.</source>
      <translation>Escribe {cells} o pulsa Espacio.</translation>
    </message>
    <message>
      <source>Under each choice are your chances, if both sides play perfectly.</source>
      <translation>Debajo de cada opción está tu probabilidad si nadie se equivoca.</translation>
    </message>
    <message>
      <source>Under each choice are {name}’s chances, if both sides play perfectly.</source>
      <translation>Debajo de cada opción está la probabilidad de {name} si nadie se equivoca.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <source>Unfinished match</source>
      <translation>Partida sin terminar</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>Usar otro repetidor</translation>
    </message>
    <message>
      <source>Use few numbers</source>
      <comment>the name of a lesson</comment>
      <translation>Usa pocos números</translation>
    </message>
    <message>
      <source>Use few numbers: {better} keeps the most for later.</source>
      <translation>Usa pocos números: jugar {better} es lo que más guarda para después.</translation>
    </message>
    <message>
      <source>Use the lessons up to here, and you will play about as well as {name}.</source>
      <translation>Sigue las lecciones hasta aquí y jugarás más o menos como {name}.</translation>
    </message>
    <message>
      <source>Use this idea when the earlier lessons leave more than one move.</source>
      <translation>Úsalo cuando las lecciones anteriores te dejen elegir.</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>¿Usar este repetidor?</translation>
    </message>
    <message>
      <source>Use this relay…</source>
      <translation>Usar este repetidor…</translation>
    </message>
    <message>
      <source>Use two kinds of markers on the large board, or a pencil and an eraser.</source>
      <translation>En el tablero grande, usa fichas de dos tipos, o lápiz y goma.</translation>
    </message>
    <message>
      <source>Very easy</source>
      <comment>an opponent</comment>
      <translation>Muy fácil</translation>
    </message>
    <message>
      <source>Waiting for the printer…</source>
      <translation>Esperando a la impresora…</translation>
    </message>
    <message>
      <source>We both did it! Again?</source>
      <translation>¡Lo logramos los dos! ¿Otra?</translation>
    </message>
    <message>
      <source>Well done! Roll again.</source>
      <translation>¡Muy bien! Tira otra vez.</translation>
    </message>
    <message>
      <source>Well played in round {round}!</source>
      <translation>¡Bien jugado en la ronda {round}!</translation>
    </message>
    <message>
      <source>Well played in round {round}, {name}!</source>
      <translation>¡Bien jugado en la ronda {round}, {name}!</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>¡Bien jugado!</translation>
    </message>
    <message>
      <source>Well played, {name}!</source>
      <translation>¡Bien jugado, {name}!</translation>
    </message>
    <message>
      <source>Well spotted!</source>
      <translation>¡Bien visto!</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>Lo que marca el dado</translation>
    </message>
    <message>
      <source>What was stored about a friend is damaged. Your matches stay in History.</source>
      <translation>Lo que había guardado sobre un amigo está dañado. Tus partidas quedan en el Historial.</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you get it right.</source>
      <translation>Si fallas en una partida, la posición vuelve aquí hasta que la domines.</translation>
    </message>
    <message>
      <source>Where did it go?</source>
      <translation>¿Adónde se fue?</translation>
    </message>
    <message>
      <source>Which player do you want to change?</source>
      <translation>¿Qué jugador quieres editar?</translation>
    </message>
    <message>
      <source>Which total comes most often?</source>
      <translation>¿Qué total sale más veces?</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>¿Quién juega?</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>¿Quién es quién?</translation>
    </message>
    <message>
      <source>Who joins the cup?</source>
      <translation>¿Quién se une al torneo?</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>Quién juega</translation>
    </message>
    <message>
      <source>Who plays as {name}? The results stay.</source>
      <translation>¿Quién juega como {name}? Los resultados se mantienen.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Quién empieza</translation>
    </message>
    <message>
      <source>Who will be added</source>
      <translation>Quiénes se añadirán</translation>
    </message>
    <message>
      <source>Wins</source>
      <comment>a column of a score sheet</comment>
      <translation>Victorias</translation>
    </message>
    <message>
      <source>Wins in a row: {current}. Most ever: {longest}.</source>
      <translation>Victorias seguidas: {current}. Récord: {longest}.</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>Victorias – derrotas – empates</translation>
    </message>
    <message>
      <source>Wisely played.</source>
      <translation>Sabia jugada.</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>Con una suerte normal lograrías:</translation>
    </message>
    <message>
      <source>With help</source>
      <comment>a badge on a match</comment>
      <translation>Con ayuda</translation>
    </message>
    <message>
      <source>With nothing to remove, you pass.</source>
      <translation>Si no hay nada que quitar, pasas.</translation>
    </message>
    <message>
      <source>With these choices the match counts as played with help.</source>
      <translation>Con estas opciones, cuenta como partida con ayuda.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <comment>a button: cancel one's own invitation</comment>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>¿Retirar la invitación?</translation>
    </message>
    <message>
      <source>Without this copy, you cannot go back to the older version of the app.</source>
      <translation>Sin esta copia no podrás volver a la versión anterior de la app.</translation>
    </message>
    <message>
      <source>Woof! Good one!</source>
      <translation>¡Guau! ¡Muy buena!</translation>
    </message>
    <message>
      <source>Woof! Play with me!</source>
      <translation>¡Guau! ¡Juega conmigo!</translation>
    </message>
    <message numerus="yes">
      <source>Working it out: {done} of %n turn(s) graded…</source>
      <translation>
        <numerusform>Calculando: {done} de %n turno…</numerusform>
        <numerusform>Calculando: {done} de %n turnos…</numerusform>
      </translation>
    </message>
    <message>
      <source>Working it out…</source>
      <translation>Calculando…</translation>
    </message>
    <message>
      <source>Working out the best move…</source>
      <translation>Buscando la mejor jugada…</translation>
    </message>
    <message>
      <source>Would you like a head start?</source>
      <translation>¿Quieres empezar con ventaja?</translation>
    </message>
    <message>
      <source>Would you like an easier opponent?</source>
      <translation>¿Quieres un rival más fácil?</translation>
    </message>
    <message>
      <source>Would {name} like a head start?</source>
      <translation>¿Quiere {name} empezar con ventaja?</translation>
    </message>
    <message>
      <source>Wow, nice line!</source>
      <translation>¡Guau, qué línea!</translation>
    </message>
    <message>
      <source>Wow, you’re quick!</source>
      <translation>¡Vaya, qué rapidez!</translation>
    </message>
    <message>
      <source>Yes. Each roll is made from two secrets, one on each computer, so neither side can choose it or see it early.</source>
      <translation>Sí. Cada tirada sale de dos secretos, uno en cada equipo, así que nadie puede elegirla ni verla antes de tiempo.</translation>
    </message>
    <message>
      <source>Yes. Every face is as likely as any other, and all the rolls are fixed before the match begins. Nothing that anyone does can change them, and the computer’s players never see them early.</source>
      <translation>Sí. Todas las caras tienen la misma probabilidad, y las tiradas quedan fijadas antes de empezar la partida. Nadie puede cambiarlas, y los jugadores de la máquina nunca las ven antes de tiempo.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Tú</translation>
    </message>
    <message>
      <source>You and your friend must both type the same address. Your match goes on there.</source>
      <translation>Hay que escribir la misma dirección en tu equipo y en el de tu amigo. La partida seguirá ahí.</translation>
    </message>
    <message>
      <source>You are X, and the die says what to do. Press Roll.</source>
      <translation>Juegas con las X, y el dado dice qué hacer. Pulsa Tirar.</translation>
    </message>
    <message>
      <source>You are next.</source>
      <translation>Ahora vas tú.</translation>
    </message>
    <message>
      <source>You are ready! Who would you like to play?</source>
      <translation>¡Ya sabes jugar! ¿Con quién quieres empezar?</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>Estás tirando…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>Ya no te pueden alcanzar. Sigue jugando o termina ya.</translation>
    </message>
    <message>
      <source>You are wearing it.</source>
      <translation>Ya lo llevas puesto.</translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n marker(s) on the board.</source>
      <translation>
        <numerusform>Empiezas con %n ficha en el tablero.</numerusform>
        <numerusform>Empiezas con %n fichas en el tablero.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n round(s) won.</source>
      <translation>
        <numerusform>Empiezas con %n ronda ganada.</numerusform>
        <numerusform>Empiezas con %n rondas ganadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>You begin with a penalty of {penalty}.</source>
      <translation>Empiezas con {penalty} puntos en contra.</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>Puedes ponerte al día, pero no suma a tus días seguidos.</translation>
    </message>
    <message>
      <source>You can make this roll with fewer numbers than {move}.</source>
      <translation>Puedes sumar esta tirada con menos números que {move}.</translation>
    </message>
    <message>
      <source>You can resume it where it stopped, or review it so far.</source>
      <translation>Puedes seguir desde donde quedó, o ver lo jugado hasta ahora.</translation>
    </message>
    <message>
      <source>You can split the total. Pick 2 and 3, which make 5 too.</source>
      <translation>Puedes repartir el total. Elige el 2 y el 3, que también suman 5.</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>Podrías ganar la partida en esta ronda.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and got ready for the totals that come most often.</source>
      <translation>Tachaste {move} y te preparaste para los totales más frecuentes.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and kept the most numbers for later.</source>
      <translation>Tachaste {move} y guardaste el máximo de números para después.</translation>
    </message>
    <message>
      <source>You crossed out {move}, which left you the most winning rolls.</source>
      <translation>Tachaste {move}, lo que más tiradas ganadoras te dejaba.</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>Completaste una diagonal.</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <comment>the column is now complete</comment>
      <translation>Completaste la columna {column}.</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <comment>the row is now complete</comment>
      <translation>Completaste la fila {row}.</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>La encontraste: {move} es la mejor jugada.</translation>
    </message>
    <message>
      <source>You found my den!</source>
      <translation>¡Diste con mi guarida!</translation>
    </message>
    <message>
      <source>You found the best move: {move}.</source>
      <translation>Encontraste la mejor jugada: {move}.</translation>
    </message>
    <message>
      <source>You gave up {move}, the marker that mattered least.</source>
      <translation>Cediste {move}, la ficha que menos importaba.</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>Solo hay una tirada por turno.</translation>
    </message>
    <message>
      <source>You had a head start.</source>
      <translation>Empezaste con ventaja.</translation>
    </message>
    <message>
      <source>You have agreed to the relay {relay}.</source>
      <translation>Aceptaste el repetidor {relay}.</translation>
    </message>
    <message>
      <source>You have asked {name} to play again.</source>
      <translation>Le pediste a {name} jugar otra vez.</translation>
    </message>
    <message>
      <source>You have beaten me. Congratulations.</source>
      <translation>Me has vencido. Te felicito.</translation>
    </message>
    <message>
      <source>You have learnt this one.</source>
      <translation>Esta ya la aprendiste.</translation>
    </message>
    <message>
      <source>You have left this match.</source>
      <translation>Dejaste esta partida.</translation>
    </message>
    <message>
      <source>You have one try.</source>
      <translation>Tienes un intento.</translation>
    </message>
    <message>
      <source>You have taught an old owl something. Well done.</source>
      <translation>Le has enseñado algo a este viejo búho. Bien hecho.</translation>
    </message>
    <message>
      <source>You made a fork with {move}: two ways to win.</source>
      <translation>Hiciste una horquilla con {move}: dos formas de ganar.</translation>
    </message>
    <message>
      <source>You made me think. Shall we play again?</source>
      <translation>Me hiciste pensar. ¿Jugamos de nuevo?</translation>
    </message>
    <message>
      <source>You may cross out any numbers that add up to the total.</source>
      <translation>Puedes tachar los números que quieras, si suman el total.</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>Te falta una en la línea de {first} a {last}.</translation>
    </message>
    <message>
      <source>You need two dice and a pencil. Take turns to roll, and to start a round.</source>
      <translation>Hacen falta dos dados y un lápiz. Se tira por turnos, y cada ronda la empieza uno distinto.</translation>
    </message>
    <message>
      <source>You outfoxed me! Another chase?</source>
      <translation>¡Me ganaste en astucia! ¿Otra carrera?</translation>
    </message>
    <message>
      <source>You play like {level}.</source>
      <translation>Juegas como {level}.</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>Juegas con las {marker}.</translation>
    </message>
    <message>
      <source>You played {cells}.</source>
      <translation>Jugaste {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and crossed out {numbers}.</source>
      <translation>Sacaste {roll} y tachaste {numbers}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and placed on {cells}.</source>
      <translation>Sacaste {roll} y pusiste en {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and played {cells}.</source>
      <translation>Sacaste {roll} y jugaste {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>Sacaste {roll} y quitaste la {marker} de {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll}.</source>
      <translation>Sacaste {roll}.</translation>
    </message>
    <message>
      <source>You said: {remark}</source>
      <translation>Dijiste: {remark}</translation>
    </message>
    <message>
      <source>You saw the win, and finished the line with {move}.</source>
      <translation>Viste cómo ganar y completaste la línea con {move}.</translation>
    </message>
    <message>
      <source>You spoiled the other side’s line at {move}.</source>
      <translation>Le estropeaste la línea al rival en {move}.</translation>
    </message>
    <message numerus="yes">
      <source>You still won %n round(s).</source>
      <translation>
        <numerusform>Aun así, ganaste %n ronda.</numerusform>
        <numerusform>Aun así, ganaste %n rondas.</numerusform>
      </translation>
    </message>
    <message>
      <source>You take a penalty of {penalty}.</source>
      <translation>Recibes {penalty} puntos en contra.</translation>
    </message>
    <message>
      <source>You win round {round}</source>
      <translation>Ganas la ronda {round}</translation>
    </message>
    <message>
      <source>You win the round on {ways} of 36 rolls</source>
      <translation>Ganas la ronda con {ways} de 36 tiradas</translation>
    </message>
    <message>
      <source>You win the round with a roll of {totals}.</source>
      <translation>Ganas la ronda si sacas {totals}.</translation>
    </message>
    <message>
      <source>You won</source>
      <translation>Ganaste</translation>
    </message>
    <message>
      <source>You won round {round}.</source>
      <translation>Ganaste la ronda {round}.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>¡Ganaste!</translation>
    </message>
    <message>
      <source>You won! I’m flapping my wings for you!</source>
      <translation>¡Ganaste! ¡Te aplaudo con las alas!</translation>
    </message>
    <message>
      <source>You won! Will you play me again?</source>
      <translation>¡Ganaste! ¿Juegas otra conmigo?</translation>
    </message>
    <message>
      <source>You won! You’re my best friend. Again?</source>
      <translation>¡Ganaste! Eres mi persona favorita. ¿Otra?</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>Ganaste, {winner} a {loser}</translation>
    </message>
    <message>
      <source>You won. Purr. Well played.</source>
      <translation>Ganaste. Prrr. Bien jugado.</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>Tu probabilidad es del {chances}.</translation>
    </message>
    <message>
      <source>Your chances went from {before} to {after}.</source>
      <translation>Tu probabilidad pasó del {before} al {after}.</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>Tu probabilidad, turno a turno</translation>
    </message>
    <message>
      <source>Your column needs the 1. Pick 1 and 6, which make 7.</source>
      <translation>A tu columna le falta el 1. Elige el 1 y el 6, que suman 7.</translation>
    </message>
    <message>
      <source>Your counts against {other} in {game} start again from zero. No match is deleted.</source>
      <translation>Tu marcador contra {other} en {game} vuelve a cero. No se elimina ninguna partida.</translation>
    </message>
    <message>
      <source>Your files</source>
      <translation>Tus archivos</translation>
    </message>
    <message>
      <source>Your friend has a newer version of this app, so update yours to play.</source>
      <translation>Tu amigo tiene una versión más nueva de la app. Actualiza la tuya para jugar.</translation>
    </message>
    <message>
      <source>Your friend is away, so that was not sent.</source>
      <translation>Tu amigo no está, así que no se envió.</translation>
    </message>
    <message>
      <source>Your friend is away. The match begins when they next open the app.</source>
      <translation>Tu amigo no está. La partida empezará cuando vuelva a abrir la app.</translation>
    </message>
    <message>
      <source>Your friend is still playing. Leave the match first, under Friends.</source>
      <translation>Tu amigo sigue jugando. Primero deja la partida, en Amigos.</translation>
    </message>
    <message>
      <source>Your friend will be told. The match stays in History as unfinished, and cannot be resumed.</source>
      <translation>Se avisará a tu amigo. La partida quedará sin terminar en el Historial y no podrá continuar.</translation>
    </message>
    <message>
      <source>Your friend’s app sent a turn that does not fit the rules, the dice or this match, so it was not played.</source>
      <translation>La app de tu amigo envió un turno que no encaja con las reglas, los dados o esta partida, así que no se jugó.</translation>
    </message>
    <message>
      <source>Your friend’s code</source>
      <translation>El código de tu amigo</translation>
    </message>
    <message>
      <source>Your friend’s invitation names the game.</source>
      <translation>La invitación de tu amigo indica el juego.</translation>
    </message>
    <message>
      <source>Your latest answers under Learn could not be saved.</source>
      <translation>No se pudieron guardar tus últimas respuestas de Aprender.</translation>
    </message>
    <message>
      <source>Your marker</source>
      <translation>Tu ficha</translation>
    </message>
    <message>
      <source>Your match with a friend is waiting in this position, so it shows no scores.</source>
      <translation>Tu partida con un amigo está en esta posición, así que no se muestran valoraciones.</translation>
    </message>
    <message>
      <source>Your matches cannot be read just now. They will show here when they can.</source>
      <translation>Ahora no se pueden leer tus partidas. Aparecerán aquí en cuanto se pueda.</translation>
    </message>
    <message>
      <source>Your matches stay in History. To play each other again, you will need a new code.</source>
      <translation>Tus partidas quedan en el Historial. Para volver a jugar con esta persona, necesitarás un código nuevo.</translation>
    </message>
    <message>
      <source>Your move has been sent.</source>
      <translation>Tu jugada se envió.</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>Tu jugada aún no se ha enviado.</translation>
    </message>
    <message>
      <source>Your move on turn {turn} cost a lot.</source>
      <translation>Tu jugada del turno {turn} salió cara.</translation>
    </message>
    <message>
      <source>Your moves gave away far fewer chances.</source>
      <translation>Tus jugadas regalaron mucho menos.</translation>
    </message>
    <message>
      <source>Your moves gave away fewer chances.</source>
      <translation>Tus jugadas regalaron algo menos.</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when the app connects. Anyone who uses it can see when you move, and when you are looking at your friends. They can hold your match up, but cannot read names or moves, or change the dice. You can stop using it under Friends.</source>
      <translation>Tus jugadas viajan por un repetidor, el equipo {relay}. No es nuestro. Ve tu dirección de red y cuándo se conecta la app. Cualquiera que lo use puede ver cuándo juegas y cuándo miras a tus amigos. Puede retrasar tu partida, pero no leer nombres ni jugadas, ni cambiar los dados. Puedes dejar de usarlo en Amigos.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>Cómo juegas</translation>
    </message>
    <message>
      <source>Your play is not being saved, because {reason}. You can keep playing.</source>
      <translation>Lo que juegas no se está guardando, porque {reason}. Puedes seguir jugando.</translation>
    </message>
    <message>
      <source>Your players and matches have gone from this computer, but there are copies of them.</source>
      <translation>Tus jugadores y partidas desaparecieron de este equipo, pero hay copias.</translation>
    </message>
    <message>
      <source>Your rating in {game}.</source>
      <translation>Tu puntuación en {game}.</translation>
    </message>
    <message>
      <source>Your rating in {game}. The idea that you miss most:</source>
      <translation>Tu puntuación en {game}. La idea que más fallas:</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Tu puntuación: {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Tu puntuación: {rating} ({change})</translation>
    </message>
    <message>
      <source>Your round. Well done.</source>
      <translation>Tu ronda. Muy bien.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version, so changes last for this run only.</source>
      <translation>Tus ajustes son de una versión más nueva, así que los cambios solo duran hasta que salgas.</translation>
    </message>
    <message>
      <source>Your settings are not being saved: {reason}.</source>
      <translation>Tus ajustes no se están guardando: {reason}.</translation>
    </message>
    <message>
      <source>Your settings cannot be read: {reason}.</source>
      <translation>No se pueden leer tus ajustes: {reason}.</translation>
    </message>
    <message>
      <source>Your settings file is damaged, so changes last for this run only.</source>
      <translation>Tu archivo de ajustes está dañado, así que los cambios solo duran hasta que salgas.</translation>
    </message>
    <message>
      <source>Your settings file was damaged: what could be read is kept, and the file is now {path}.</source>
      <translation>Tu archivo de ajustes estaba dañado: se conservó lo que se pudo leer, y el archivo es ahora {path}.</translation>
    </message>
    <message>
      <source>Your shelf</source>
      <comment>where a player's hats, cups and feats stand</comment>
      <translation>Tu estante</translation>
    </message>
    <message>
      <source>Your slips</source>
      <translation>Tus errores</translation>
    </message>
    <message>
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>No se pueden leer tus partidas guardadas, porque {reason}.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <comment>a button: from the example to the positions to try</comment>
      <translation>Te toca</translation>
    </message>
    <message>
      <source>Your turn is next. You can roll once {name}’s app has answered.</source>
      <translation>Ahora vas tú. Podrás tirar cuando responda la app de {name}.</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <comment>Roll is the button that throws the dice</comment>
      <translation>Te toca. Pulsa Tirar.</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position, so its scores are hidden. See them under Moves.</source>
      <translation>Tu partida sin terminar está en esta posición, así que las valoraciones están ocultas. Puedes verlas en Jugadas.</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position. It will count as played with help.</source>
      <translation>Tu partida sin terminar está en esta posición. Contará como partida con ayuda.</translation>
    </message>
    <message>
      <source>accuracy, down {points}</source>
      <translation>precisión, baja {points}</translation>
    </message>
    <message>
      <source>accuracy, steady</source>
      <translation>precisión, estable</translation>
    </message>
    <message>
      <source>accuracy, up {points}</source>
      <translation>precisión, sube {points}</translation>
    </message>
    <message>
      <source>against {name}</source>
      <translation>contra {name}</translation>
    </message>
    <message>
      <source>another program is holding the database</source>
      <translation>otro programa está usando la base de datos</translation>
    </message>
    <message>
      <source>answers to each day’s five, and your days in a row</source>
      <translation>las respuestas a los cinco de cada día, y con ellas la racha</translation>
    </message>
    <message>
      <source>answers to puzzles</source>
      <translation>las respuestas a los retos</translation>
    </message>
    <message>
      <source>before deleting</source>
      <comment>a copy that was made before players were deleted</comment>
      <translation>antes de eliminar</translation>
    </message>
    <message>
      <source>before the upgrade</source>
      <comment>a copy that an older version of the app can open</comment>
      <translation>antes de actualizar</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>mejor jugada</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>se puede elegir</translation>
    </message>
    <message numerus="yes">
      <source>comes %n time(s) in {rolls}</source>
      <comment>how likely a roll is</comment>
      <translation>
        <numerusform>sale %n vez de cada {rolls}</numerusform>
        <numerusform>sale %n veces de cada {rolls}</numerusform>
      </translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>tachado</translation>
    </message>
    <message>
      <source>cup match</source>
      <translation>de torneo</translation>
    </message>
    <message>
      <source>cups</source>
      <comment>in a list of what is stored</comment>
      <translation>torneos</translation>
    </message>
    <message>
      <source>d MMM</source>
      <comment>a day and a short month, in Qt's date format</comment>
      <translation>d MMM</translation>
    </message>
    <message>
      <source>dropped out</source>
      <comment>of a cup</comment>
      <translation>se retiró</translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>conseguido %n vez</numerusform>
        <numerusform>conseguido %n veces</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <comment>of a cell</comment>
      <translation>vacía</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>importada</translation>
    </message>
    <message>
      <source>in the winning line</source>
      <translation>en la línea ganadora</translation>
    </message>
    <message>
      <source>is a directory</source>
      <translation>es una carpeta</translation>
    </message>
    <message numerus="yes">
      <source>last %n match(es)</source>
      <translation>
        <numerusform>última partida</numerusform>
        <numerusform>últimas %n partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>matches</source>
      <comment>in a list of what is stored</comment>
      <translation>partidas</translation>
    </message>
    <message>
      <source>no space left on device</source>
      <translation>no queda espacio en el dispositivo</translation>
    </message>
    <message>
      <source>no such file or directory</source>
      <translation>no existe ese archivo o carpeta</translation>
    </message>
    <message>
      <source>none</source>
      <translation>nada</translation>
    </message>
    <message>
      <source>not earned yet</source>
      <translation>aún sin conseguir</translation>
    </message>
    <message>
      <source>of {count}</source>
      <comment>80% of 50</comment>
      <translation>de {count}</translation>
    </message>
    <message>
      <source>open</source>
      <comment>of a number that is not crossed out</comment>
      <translation>libre</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>no hay permiso</translation>
    </message>
    <message>
      <source>picked</source>
      <comment>of a cell</comment>
      <translation>en la selección</translation>
    </message>
    <message>
      <source>read-only file system</source>
      <translation>el sistema de archivos es de solo lectura</translation>
    </message>
    <message>
      <source>rolled {roll}, crossed {numbers}</source>
      <translation>sale {roll}, tacha {numbers}</translation>
    </message>
    <message>
      <source>rolled {roll}, passed</source>
      <translation>sale {roll}, pasa</translation>
    </message>
    <message>
      <source>rolled {roll}, placed on {cells}</source>
      <translation>sale {roll}, pone en {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, played {cells}</source>
      <translation>sale {roll}, juega {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, removed the {marker} on {cells}</source>
      <translation>sale {roll}, quita la {marker} de {cells}</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>lleno: tú · hueco: rival · línea: lo esperado</translation>
    </message>
    <message>
      <source>the copy cannot be read</source>
      <translation>no se puede leer la copia</translation>
    </message>
    <message>
      <source>the data folder cannot be written to</source>
      <translation>no se puede escribir en la carpeta de datos</translation>
    </message>
    <message>
      <source>the data folder is read-only</source>
      <translation>la carpeta de datos es de solo lectura</translation>
    </message>
    <message>
      <source>the database is damaged</source>
      <translation>la base de datos está dañada</translation>
    </message>
    <message>
      <source>the database is from a newer version of tictacdice</source>
      <translation>la base de datos es de una versión más nueva de tictacdice</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>el disco está lleno</translation>
    </message>
    <message>
      <source>the disk is too full for a copy of the database</source>
      <translation>no cabe en el disco una copia de la base de datos</translation>
    </message>
    <message>
      <source>the disk reports a fault</source>
      <translation>el disco informa de un fallo</translation>
    </message>
    <message>
      <source>the players' names, pictures and choices</source>
      <translation>los nombres, las imágenes y las opciones de los jugadores</translation>
    </message>
    <message>
      <source>there is no database at {path}</source>
      <translation>no hay ninguna base de datos en {path}</translation>
    </message>
    <message>
      <source>with help</source>
      <comment>a remark on a match</comment>
      <translation>con ayuda</translation>
    </message>
    <message>
      <source>would need {sum}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>faltaría sumar {sum}</translation>
    </message>
    <message>
      <source>would win on {rolls}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>ganaría con {rolls}</translation>
    </message>
    <message>
      <source>your friends elsewhere, who would need a new code</source>
      <translation>tus amigos a distancia, que necesitarían un código nuevo</translation>
    </message>
    <message>
      <source>your progress with your slips</source>
      <translation>tu progreso con tus errores</translation>
    </message>
    <message>
      <source>{cell} cannot be played now.</source>
      <translation>Ahora no se puede jugar {cell}.</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}. Izquierda y Derecha recorren los turnos.</translation>
    </message>
    <message>
      <source>{feat}! {meaning}.</source>
      <comment>the name of a feat, and what it takes</comment>
      <translation>¡{feat}! {meaning}.</translation>
    </message>
    <message>
      <source>{first} against {second}</source>
      <translation>{first} contra {second}</translation>
    </message>
    <message>
      <source>{game} · {first} v {second}</source>
      <translation>{game} · {first} vs. {second}</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <comment>above a calendar</comment>
      <translation>{month} de {year}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most} o bien {last}</translation>
    </message>
    <message>
      <source>{names} are tied for first place</source>
      <translation>{names} empatan en el primer puesto</translation>
    </message>
    <message>
      <source>{names} share the cup!</source>
      <translation>¡{names} comparten la copa!</translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n marker(s) on the board.</source>
      <translation>
        <numerusform>{name} empieza con %n ficha en el tablero.</numerusform>
        <numerusform>{name} empieza con %n fichas en el tablero.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n round(s) won.</source>
      <translation>
        <numerusform>{name} empieza con %n ronda ganada.</numerusform>
        <numerusform>{name} empieza con %n rondas ganadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} begins with a penalty of {penalty}.</source>
      <translation>{name} empieza con {penalty} puntos en contra.</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>{name} podría ganar la partida en esta ronda.</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>{name} completó una diagonal.</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>{name} completó la columna {column}.</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name} completó la fila {row}.</translation>
    </message>
    <message>
      <source>{name} goes first. Press Roll to begin.</source>
      <translation>Empieza {name}. Pulsa Tirar para comenzar.</translation>
    </message>
    <message>
      <source>{name} had a head start.</source>
      <translation>{name} empezó con ventaja.</translation>
    </message>
    <message>
      <source>{name} has dropped out.</source>
      <translation>{name} se retiró.</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name} dejó esta partida.</translation>
    </message>
    <message>
      <source>{name} is already here.</source>
      <translation>{name} ya está aquí.</translation>
    </message>
    <message>
      <source>{name} is away.</source>
      <translation>{name} no está.</translation>
    </message>
    <message>
      <source>{name} is here.</source>
      <translation>{name} está aquí.</translation>
    </message>
    <message>
      <source>{name} is listed twice. Add an initial if there are two.</source>
      <translation>{name} aparece dos veces. Añade una inicial si son dos.</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>Ahora va {name}.</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name} está tirando…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>Ya no se puede alcanzar a {name}. Sigue jugando o termina ya.</translation>
    </message>
    <message>
      <source>{name} is too long for a name.</source>
      <translation>{name} es demasiado largo para un nombre.</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>A {name} le falta una en la línea de {first} a {last}.</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name} jugó {cells}.</translation>
    </message>
    <message>
      <source>{name} plays like {level}.</source>
      <translation>{name} juega como {level}.</translation>
    </message>
    <message>
      <source>{name} plays {marker}.</source>
      <translation>{name} juega con las {marker}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and crossed out {numbers}.</source>
      <translation>{name} sacó {roll} y tachó {numbers}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and placed on {cells}.</source>
      <translation>{name} sacó {roll} y puso en {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and played {cells}.</source>
      <translation>{name} sacó {roll} y jugó {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>{name} sacó {roll} y quitó la {marker} de {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll}.</source>
      <translation>{name} sacó {roll}.</translation>
    </message>
    <message>
      <source>{name} says: {remark}</source>
      <translation>{name} dice: {remark}</translation>
    </message>
    <message>
      <source>{name} takes a penalty of {penalty}.</source>
      <translation>{name} recibe {penalty} puntos en contra.</translation>
    </message>
    <message>
      <source>{name} was deleted.</source>
      <translation>Se eliminó a {name}.</translation>
    </message>
    <message>
      <source>{name} was not opened: {cause}</source>
      <translation>No se abrió {name}. {cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>{name} gana la ronda {round}</translation>
    </message>
    <message>
      <source>{name} wins the cup!</source>
      <translation>¡{name} gana la copa!</translation>
    </message>
    <message>
      <source>{name} wins the round on {ways} of 36 rolls</source>
      <translation>{name} gana la ronda con {ways} de 36 tiradas</translation>
    </message>
    <message>
      <source>{name} wins the round with a roll of {totals}.</source>
      <translation>{name} gana la ronda si saca {totals}.</translation>
    </message>
    <message>
      <source>{name} won</source>
      <translation>Ganó {name}</translation>
    </message>
    <message>
      <source>{name} won round {round}.</source>
      <translation>{name} ganó la ronda {round}.</translation>
    </message>
    <message>
      <source>{name} won!</source>
      <translation>¡Ganó {name}!</translation>
    </message>
    <message>
      <source>{name} won, {winner} to {loser}</source>
      <translation>Ganó {name}, {winner} a {loser}</translation>
    </message>
    <message>
      <source>{name} would like a rematch.</source>
      <translation>{name} quiere la revancha.</translation>
    </message>
    <message>
      <source>{name} would like to play another game. You can see which under Friends.</source>
      <translation>{name} quiere jugar a otro juego. Puedes ver a cuál en Amigos.</translation>
    </message>
    <message>
      <source>{name} would like to play {game}.</source>
      <translation>{name} quiere jugar a {game}.</translation>
    </message>
    <message>
      <source>{name}, how many dots are there in all?</source>
      <translation>{name}, ¿cuántos puntos hay en total?</translation>
    </message>
    <message>
      <source>{name}, in {file}</source>
      <translation>{name}, en {file}</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}, te toca. Pulsa Tirar.</translation>
    </message>
    <message>
      <source>{name}, on this computer</source>
      <translation>{name}, en este equipo</translation>
    </message>
    <message>
      <source>{name}, pick a cell.</source>
      <translation>{name}, elige una casilla.</translation>
    </message>
    <message>
      <source>{name}, pick an empty cell.</source>
      <translation>{name}, elige una casilla vacía.</translation>
    </message>
    <message>
      <source>{name}, pick an {marker} to remove.</source>
      <translation>{name}, elige qué {marker} quitar.</translation>
    </message>
    <message>
      <source>{name}, pick numbers that add up to {roll}.</source>
      <translation>{name}, elige números que sumen {roll}.</translation>
    </message>
    <message>
      <source>{name}, pick two empty cells.</source>
      <translation>{name}, elige dos casillas vacías.</translation>
    </message>
    <message>
      <source>{name}, playing {marker}</source>
      <translation>{name}, con las {marker}</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, the winner</source>
      <translation>{name}, con las {marker}, victoria</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, to move</source>
      <translation>{name}, con las {marker}, en turno</translation>
    </message>
    <message>
      <source>{name}, roll, then pick what you rolled.</source>
      <translation>{name}, tira y elige lo que salió.</translation>
    </message>
    <message>
      <source>{name}, row {row}, column {column}</source>
      <translation>{name}, fila {row}, columna {column}</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s).</source>
      <translation>
        <numerusform>{name}: %n punto.</numerusform>
        <numerusform>{name}: %n puntos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name}: %n victoria</numerusform>
        <numerusform>{name}: %n victorias</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}: I add up myself</source>
      <translation>{name}: sumo yo</translation>
    </message>
    <message>
      <source>{name}: crossed out {crossed}; open {open}.</source>
      <translation>{name}: tachados, {crossed}; libres, {open}.</translation>
    </message>
    <message>
      <source>{name}’s chances</source>
      <translation>Probabilidad de {name}</translation>
    </message>
    <message>
      <source>{name}’s chances are {chances}.</source>
      <translation>La probabilidad de {name} es del {chances}.</translation>
    </message>
    <message>
      <source>{name}’s chances went from {before} to {after}.</source>
      <translation>La probabilidad de {name} pasó del {before} al {after}.</translation>
    </message>
    <message>
      <source>{name}’s latest link</source>
      <translation>Último eslabón ({name})</translation>
    </message>
    <message>
      <source>{name}’s move on turn {turn} cost a lot.</source>
      <translation>La jugada de {name} en el turno {turn} salió cara.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away far fewer chances.</source>
      <translation>Las jugadas de {name} regalaron mucho menos.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away fewer chances.</source>
      <translation>Las jugadas de {name} regalaron algo menos.</translation>
    </message>
    <message>
      <source>{number} is already crossed out.</source>
      <translation>El {number} ya está tachado.</translation>
    </message>
    <message>
      <source>{number} is more than the roll of {roll}.</source>
      <translation>El {number} se pasa de la tirada de {roll}.</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>{number}. The best move is {move}.</source>
      <translation>{number}. La mejor jugada es {move}.</translation>
    </message>
    <message numerus="yes">
      <source>{number}. The total is {total}, and there are %n way(s): {ways}</source>
      <translation>
        <numerusform>{number}. El total es {total}, y hay %n forma: {ways}</numerusform>
        <numerusform>{number}. El total es {total}, y hay %n formas: {ways}</numerusform>
      </translation>
    </message>
    <message>
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked} no combina con {dropped}, así que empiezas de nuevo con {picked}.</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll}: tú {own}, lo esperado {own_due}; rival {other}, lo esperado {other_due}</translation>
    </message>
    <message numerus="yes">
      <source>{share} of %n answer(s)</source>
      <translation>
        <numerusform>{share} de %n respuesta</numerusform>
        <numerusform>{share} de %n respuestas</numerusform>
      </translation>
    </message>
    <message>
      <source>{slip}: {move} took your chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: {move} bajó tu probabilidad del {best} al {played}.</translation>
    </message>
    <message>
      <source>{slip}: {move} took {name}’s chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: {move} bajó la probabilidad de {name} del {best} al {played}.</translation>
    </message>
    <message>
      <source>{sum} and {lack} more make {roll}.</source>
      <translation>{sum} más {lack} son {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>Llevas {sum}. Suma {lack} más para llegar a {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. How many more make {roll}?</source>
      <translation>Llevas {sum}. ¿Cuánto falta para {roll}?</translation>
    </message>
    <message>
      <source>{sum}. Confirm to cross them out.</source>
      <translation>{sum}. Confirma para tacharlos.</translation>
    </message>
    <message>
      <source>{title}.</source>
      <comment>a heading made into a sentence</comment>
      <translation>{title}.</translation>
    </message>
    <message>
      <source>{total} (cross out {numbers})</source>
      <translation>{total} (tacha {numbers})</translation>
    </message>
    <message>
      <source>{ways} of 36 rolls win</source>
      <comment>they would win the round</comment>
      <translation>Gana con {ways} de 36 tiradas</translation>
    </message>
    <message>
      <source>“Adding” shows how many of the latest {count} answers in “I add up myself” were right at the first try.</source>
      <translation>Sumas es la parte acertada a la primera, de las últimas {count} respuestas con «Sumo yo».</translation>
    </message>
    <message>
      <source>“Make it even” uses this level until their matches show how well they play.</source>
      <translation>Igualar usa este nivel hasta que sus partidas muestren cómo juega.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here something else matters more.</source>
      <comment>the name of a lesson</comment>
      <translation>«{lesson}» suele ayudar, pero aquí importa más otra cosa.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here “{other}” matters more.</source>
      <comment>the names of two lessons</comment>
      <translation>«{lesson}» suele ayudar, pero aquí manda «{other}».</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>«{name}»</translation>
    </message>
  </context>
</TS>
