<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de">
  <context>
    <name>tictacdice</name>
    <message>
      <source>"{cell}" is not on the grid.</source>
      <translation>"{cell}" gibt es auf dem Raster nicht.</translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n Tag in Folge</numerusform>
        <numerusform>%n Tage in Folge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n draw(s)</source>
      <translation>
        <numerusform>%n Remis</numerusform>
        <numerusform>%n Remis</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n feat(s)</source>
      <translation>
        <numerusform>%n Erfolg</numerusform>
        <numerusform>%n Erfolge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s) waiting for you.</source>
      <translation>
        <numerusform>%n Freund wartet auf dich.</numerusform>
        <numerusform>%n Freunde warten auf dich.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n learnt.</source>
      <comment>positions from the player's matches</comment>
      <translation>
        <numerusform>%n gelernt.</numerusform>
        <numerusform>%n gelernt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n loss(es)</source>
      <translation>
        <numerusform>%n Niederlage</numerusform>
        <numerusform>%n Niederlagen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n marker(s)</source>
      <translation>
        <numerusform>%n Stein</numerusform>
        <numerusform>%n Steine</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>%n Partie ließ sich nicht speichern. Mit „Exportieren“ sicherst du sie als Datei, wo du willst.</numerusform>
        <numerusform>%n Partien ließen sich nicht speichern. Mit „Exportieren“ sicherst du jede als Datei, wo du willst.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>%n von 5 richtig.</numerusform>
        <numerusform>%n von 5 richtig.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) from your own matches to try again.</source>
      <translation>
        <numerusform>%n Stellung aus deinen Partien zum Üben.</numerusform>
        <numerusform>%n Stellungen aus deinen Partien zum Üben.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) to try again under Learn.</source>
      <translation>
        <numerusform>%n Stellung zum Üben unter „Lernen“.</numerusform>
        <numerusform>%n Stellungen zum Üben unter „Lernen“.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n Runde</numerusform>
        <numerusform>%n Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}</source>
      <translation>
        <numerusform>%n zu {lost} Runden</numerusform>
        <numerusform>%n zu {lost} Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}, with the lower total: {low} to {high}</source>
      <translation>
        <numerusform>%n zu {lost} Runden, mit weniger Strafpunkten: {low} zu {high}</numerusform>
        <numerusform>%n zu {lost} Runden, mit weniger Strafpunkten: {low} zu {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) won.</source>
      <translation>
        <numerusform>%n Runde gewonnen.</numerusform>
        <numerusform>%n Runden gewonnen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n solved.</source>
      <comment>puzzles</comment>
      <translation>
        <numerusform>%n gelöst.</numerusform>
        <numerusform>%n gelöst.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n to go</source>
      <translation>
        <numerusform>noch %n</numerusform>
        <numerusform>noch %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n turn(s)</source>
      <translation>
        <numerusform>%n Zug</numerusform>
        <numerusform>%n Züge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n unfinished</source>
      <translation>
        <numerusform>%n unbeendet</numerusform>
        <numerusform>%n unbeendet</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n unfinished match(es) against the computer will then count as assisted.</source>
      <translation>
        <numerusform>%n unbeendete Partie gegen den Computer zählt dann als „mit Hilfe“.</numerusform>
        <numerusform>%n unbeendete Partien gegen den Computer zählen dann als „mit Hilfe“.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n Sieg</numerusform>
        <numerusform>%n Siege</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>&amp;Über tictacdice</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>Tra&amp;iner</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Dunkel</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Exportieren…</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;Schnell</translation>
    </message>
    <message>
      <source>&amp;Friends</source>
      <translation>&amp;Freunde</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>&amp;Vollbild</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;High contrast</source>
      <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
      <source>&amp;Instant</source>
      <translation>S&amp;ofort</translation>
    </message>
    <message>
      <source>&amp;Keys</source>
      <translation>&amp;Tasten</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Sprache</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>&amp;Lernen</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Hell</translation>
    </message>
    <message>
      <source>&amp;New match…</source>
      <translation>&amp;Neue Partie…</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Normal</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Öffnen…</translation>
    </message>
    <message>
      <source>&amp;Opponents talk</source>
      <translation>Gegner &amp;reden</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Read out the position</source>
      <translation>Stellung vor&amp;lesen</translation>
    </message>
    <message>
      <source>&amp;Reset the counts…</source>
      <translation>Bilanz &amp;zurücksetzen…</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Langsam</translation>
    </message>
    <message>
      <source>&amp;Speed</source>
      <translation>&amp;Tempo</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Design</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>A blunder: {move} took the chances from {best} to {played}.</source>
      <translation>Ein Patzer: {move} senkte die Chancen von {best} auf {played}.</translation>
    </message>
    <message>
      <source>A code has 13 letters and digits, in three groups, and there is none here.</source>
      <translation>Hier steht kein Code. Ein Code hat 13 Buchstaben und Ziffern in drei Gruppen.</translation>
    </message>
    <message>
      <source>A die shows 1 to 6. Give one die at a time.</source>
      <translation>Ein Würfel zeigt 1 bis 6. Gib jeden einzeln ein.</translation>
    </message>
    <message>
      <source>A double for me.</source>
      <translation>Ein Pasch für mich.</translation>
    </message>
    <message>
      <source>A double: one in six.</source>
      <translation>Pasch: 1 von 6 Würfen.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Unentschieden</translation>
    </message>
    <message>
      <source>A draw, {winner} to {loser}</source>
      <translation>Unentschieden, {winner} zu {loser}</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>Unentschieden. Noch ein Versuch?</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <translation>Freund in der Ferne</translation>
    </message>
    <message>
      <source>A handy four, that.</source>
      <translation>Praktisch, so eine Vier.</translation>
    </message>
    <message>
      <source>A match that a friend or you have left cannot go on.</source>
      <translation>Eine Partie, die einer von euch verlassen hat, lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>Bei einer Partie mit einem Freund gibt es den Rückblick erst am Ende.</translation>
    </message>
    <message>
      <source>A match with a friend cannot be read: {reason}.</source>
      <translation>Eine Partie mit einem Freund lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
      <source>A match with a friend needs a newer version of this app, and was left as it is.</source>
      <translation>Eine Partie mit einem Freund braucht eine neuere Version der App und bleibt unverändert.</translation>
    </message>
    <message>
      <source>A match with a friend was damaged, and its file is now {path}.</source>
      <translation>Eine Partie mit einem Freund war beschädigt. Ihre Datei heißt jetzt {path}.</translation>
    </message>
    <message>
      <source>A mistake: {move} took the chances from {best} to {played}.</source>
      <translation>Ein Fehler: {move} senkte die Chancen von {best} auf {played}.</translation>
    </message>
    <message>
      <source>A name in the record has more characters than the limit of {limit}.</source>
      <translation>Ein Name im Protokoll hat mehr als die erlaubten {limit} Zeichen.</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>Der App fehlt ein Teil für das Spiel mit Freunden. Installiere sie neu.</translation>
    </message>
    <message>
      <source>A pass seems to be missing between turns {after} and {before}, since "{move}" is not legal at turn {turn}.</source>
      <translation>Zwischen Zug {after} und Zug {before} fehlt wohl ein Aussetzen, denn "{move}" ist in Zug {turn} nicht erlaubt.</translation>
    </message>
    <message>
      <source>A pass seems to be missing just before turn {gap}, since "{move}" is not legal at turn {turn}.</source>
      <translation>Direkt vor Zug {gap} fehlt wohl ein Aussetzen, denn "{move}" ist in Zug {turn} nicht erlaubt.</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, or as that name, a colon and a port number.</source>
      <translation>Gib als Vermittler den Namen eines Computers an, bei Bedarf mit Doppelpunkt und Portnummer.</translation>
    </message>
    <message>
      <source>A relay's port is a number from 1 to 65535.</source>
      <translation>Der Port eines Vermittlers ist eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so you pass.</source>
      <translation>Mit einer {roll} geht nichts. Du setzt aus.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so {name} passes.</source>
      <translation>Mit einer {roll} geht nichts. {name} setzt aus.</translation>
    </message>
    <message>
      <source>A roll of {roll} is impossible, since rolls run from {lowest} to {highest}.</source>
      <translation>Der Wurf {roll} ist unmöglich. Würfe gehen von {lowest} bis {highest}.</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>Eine Runde im ersten Zug gewonnen</translation>
    </message>
    <message>
      <source>A side cannot have {wins} wins.</source>
      <translation>Eine Seite kann nicht {wins} Siege haben.</translation>
    </message>
    <message>
      <source>A side with {wins} wins has already won the match, so nobody is to move.</source>
      <translation>Mit {wins} Siegen ist die Partie schon gewonnen, also ist niemand am Zug.</translation>
    </message>
    <message>
      <source>A slip: {move} took the chances from {best} to {played}.</source>
      <translation>Ein Ausrutscher: {move} senkte die Chancen von {best} auf {played}.</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>Eine gespeicherte Partie ist beschädigt und bleibt unverändert. {cause}</translation>
    </message>
    <message>
      <source>A total of {total} is impossible, since totals run from 0 to {limit}.</source>
      <translation>Die Summe {total} ist unmöglich. Summen gehen von 0 bis {limit}.</translation>
    </message>
    <message>
      <source>A win against Perfect</source>
      <translation>Ein Sieg gegen Perfekt</translation>
    </message>
    <message>
      <source>A win from two rounds down</source>
      <translation>Sieg nach zwei Runden Rückstand</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Info</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Accuracy {accuracy}</source>
      <translation>Genauigkeit {accuracy}</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>Nach {better} hat {marker} %n Feld, das eine Reihe füllt. Nach {move}: {count}.</numerusform>
        <numerusform>Nach {better} hat {marker} %n Felder, die eine Reihe füllen. Nach {move}: {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>Nach {better} hat {marker} %n begonnene Reihe, die nicht blockiert ist. Nach {move}: {count}.</numerusform>
        <numerusform>Nach {better} hat {marker} %n begonnene Reihen, die nicht blockiert sind. Nach {move}: {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>Nach {better} hat {marker} %n offene Reihe mit mindestens zwei Steinen. Nach {move}: {count}.</numerusform>
        <numerusform>Nach {better} hat {marker} %n offene Reihen mit mindestens zwei Steinen. Nach {move}: {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>Nach {better} droht {marker} bei %n von 6 Würfen zu gewinnen, nach {move} bei {count} von 6.</numerusform>
        <numerusform>Nach {better} droht {marker} bei %n von 6 Würfen zu gewinnen, nach {move} bei {count} von 6.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>Nach {move} kann {marker} bei {count} von 6 Würfen sofort gewinnen, nach {better} bei %n von 6.</numerusform>
        <numerusform>Nach {move} kann {marker} bei {count} von 6 Würfen sofort gewinnen, nach {better} bei %n von 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>Against {name}: too few matches to tell.</source>
      <translation>Gegen {name}: noch zu wenige Partien.</translation>
    </message>
    <message>
      <source>Against {name}: {score}, give or take {margin}.</source>
      <translation>Gegen {name}: {score}, plus/minus {margin}.</translation>
    </message>
    <message>
      <source>Alden</source>
      <translation>Alden</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>Alden spielt mit Köpfchen, ist aber zu schlagen.</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message numerus="yes">
      <source>All done. The next comes back in %n day(s).</source>
      <translation>
        <numerusform>Alles geschafft. Die nächste kommt in %n Tag.</numerusform>
        <numerusform>Alles geschafft. Die nächste kommt in %n Tagen.</numerusform>
      </translation>
    </message>
    <message>
      <source>All done. The next comes back in a few minutes.</source>
      <translation>Alles geschafft. Die nächste kommt in ein paar Minuten.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>All licences</source>
      <translation>Alle Lizenzen</translation>
    </message>
    <message>
      <source>An unfinished match of yours has these same dice, so it now counts as assisted.</source>
      <translation>Eine deiner offenen Partien hat dieselben Würfe und zählt jetzt als „mit Hilfe“.</translation>
    </message>
    <message>
      <source>An unkind roll.</source>
      <translation>Ein gemeiner Wurf.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <comment>a button: open this turn on the analysis board</comment>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>Analysebrett</translation>
    </message>
    <message>
      <source>Another day’s five</source>
      <translation>Fünf von früher</translation>
    </message>
    <message>
      <source>Are the dice &amp;fair?</source>
      <translation>Sind die Würfel &amp;fair?</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>Sind die Würfel fair?</translation>
    </message>
    <message>
      <source>As many as you like, from any game, at your level.</source>
      <translation>So viele du willst, aus jedem Spiel, auf deiner Stufe.</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>Wie das &amp;System</translation>
    </message>
    <message>
      <source>Assisted</source>
      <translation>Mit Hilfe</translation>
    </message>
    <message>
      <source>At line {line}, a quote is opened and not closed.</source>
      <translation>Zeile {line}: Ein Anführungszeichen wird geöffnet, aber nicht geschlossen.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, "{word}" needs double quotes around it.</source>
      <translation>Zeile {line}, Spalte {column}: "{word}" muss in doppelten Anführungszeichen stehen.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a backslash must be typed twice.</source>
      <translation>Zeile {line}, Spalte {column}: Ein Backslash muss doppelt geschrieben werden.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a colon is missing.</source>
      <translation>Zeile {line}, Spalte {column}: Hier fehlt ein Doppelpunkt.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a comma is missing.</source>
      <translation>Zeile {line}, Spalte {column}: Hier fehlt ein Komma.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the {word} does not match the bracket that is open.</source>
      <translation>Zeile {line}, Spalte {column}: {word} passt nicht zur offenen Klammer.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comma after the last item, so remove it.</source>
      <translation>Zeile {line}, Spalte {column}: Nach dem letzten Element steht ein Komma. Entferne es.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comma too many.</source>
      <translation>Zeile {line}, Spalte {column}: Hier ist ein Komma zu viel.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comment, which a record cannot have.</source>
      <translation>Zeile {line}, Spalte {column}: Ein Protokoll darf keine Kommentare enthalten.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a curly quote, so type a straight " in its place.</source>
      <translation>Zeile {line}, Spalte {column}: Ersetze das geschwungene Anführungszeichen durch ein gerades ".</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a hidden character, {word}, so remove it.</source>
      <translation>Zeile {line}, Spalte {column}: Hier steht ein unsichtbares Zeichen, {word}. Entferne es.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a single quote, so type " in its place.</source>
      <translation>Zeile {line}, Spalte {column}: Ersetze das einfache Anführungszeichen durch ".</translation>
    </message>
    <message>
      <source>At line {line}, there is text outside the brackets of the record, so remove it.</source>
      <translation>Zeile {line}: Hier steht Text außerhalb der Klammern des Protokolls. Entferne ihn.</translation>
    </message>
    <message>
      <source>At turn {turn}, "pass" is not a legal move, since a roll of {roll} can be played.</source>
      <translation>Zug {turn}: "pass" ist nicht erlaubt, denn der Wurf {roll} ist spielbar.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move for a roll of {roll}.</source>
      <translation>Zug {turn}: "{move}" ist beim Wurf {roll} nicht erlaubt.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} places one marker on an empty cell.</source>
      <translation>Zug {turn}: "{move}" ist nicht erlaubt, denn bei einer {roll} setzt man einen Stein auf ein freies Feld.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} places two markers on empty cells.</source>
      <translation>Zug {turn}: "{move}" ist nicht erlaubt, denn bei einer {roll} setzt man zwei Steine auf freie Felder.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the mover.</source>
      <translation>Zug {turn}: "{move}" ist nicht erlaubt, denn bei einer {roll} entfernt man einen eigenen Stein.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the other side.</source>
      <translation>Zug {turn}: "{move}" ist nicht erlaubt, denn bei einer {roll} entfernt man einen Stein der Gegenseite.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since it does not add up to {roll}.</source>
      <translation>Zug {turn}: "{move}" ist nicht erlaubt, denn das ergibt nicht {roll}.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since it has a number that is already crossed out.</source>
      <translation>Zug {turn}: "{move}" ist nicht erlaubt, denn eine der Zahlen ist schon gestrichen.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a move of this game.</source>
      <translation>Zug {turn}: "{move}" ist kein Zug in diesem Spiel.</translation>
    </message>
    <message>
      <source>At turn {turn}, a pass is missing, since the roll there is {due}, which cannot be played.</source>
      <translation>Zug {turn}: Hier fehlt ein Aussetzen, denn der Wurf {due} ist nicht spielbar.</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>Zug {turn}: Die Partie ist schon vorbei.</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "roll" that lists the dice, and a "move".</source>
      <translation>In Zug {turn} braucht das Protokoll "roll" mit der Liste der Würfel und "move".</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is a total of {total}, but the record needs each die, such as {example}.</source>
      <translation>Zug {turn}: Hier steht die Summe {total}, aber das Protokoll braucht jeden Würfel einzeln, etwa {example}.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the seed gives {due}.</source>
      <translation>Zug {turn}: Der Wurf ist {roll}, aber der Startwert ergibt {due}.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the shared dice give {due}.</source>
      <translation>Zug {turn}: Der Wurf ist {roll}, aber die gemeinsamen Würfel ergeben {due}.</translation>
    </message>
    <message>
      <source>At turn {turn}, {roll} is not a roll of this game's dice.</source>
      <translation>Zug {turn}: Den Wurf {roll} gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Rücktaste</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>Erster Zug der Runde</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Neuling</translation>
    </message>
    <message>
      <source>Beginner takes a win when there is one, and is careless otherwise.</source>
      <translation>Neuling nutzt jede Gelegenheit zum Sieg, passt sonst aber nicht auf.</translation>
    </message>
    <message>
      <source>Below each are your chances if nobody errs.</source>
      <translation>Darunter stehen deine Chancen, wenn niemand Fehler macht.</translation>
    </message>
    <message>
      <source>Below each are {name}’s chances if nobody errs.</source>
      <translation>Darunter stehen die Chancen für {name}, wenn niemand Fehler macht.</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Bester</translation>
    </message>
    <message>
      <source>Best moves</source>
      <translation>Beste Züge</translation>
    </message>
    <message>
      <source>Best, played</source>
      <translation>Bester, gespielt</translation>
    </message>
    <message>
      <source>Best: {move} ({chances}).</source>
      <translation>Am besten: {move} ({chances}).</translation>
    </message>
    <message>
      <source>Between friends there are no hints, and no move is taken back.</source>
      <translation>Unter Freunden gibt es keine Tipps, und kein Zug wird zurückgenommen.</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Patzer</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Brett</translation>
    </message>
    <message>
      <source>Both players have a marker on {cell}.</source>
      <translation>Beide Spieler haben einen Stein auf {cell}.</translation>
    </message>
    <message>
      <source>Both players in the record have the same marker.</source>
      <translation>Beide Spieler im Protokoll haben denselben Stein.</translation>
    </message>
    <message>
      <source>Both sides played about equally well.</source>
      <translation>Beide haben etwa gleich gut gespielt.</translation>
    </message>
    <message>
      <source>Both totals are {total}</source>
      <translation>Beide haben {total} Strafpunkte</translation>
    </message>
    <message>
      <source>Bye-bye, marker.</source>
      <translation>Tschüss, Steinchen.</translation>
    </message>
    <message>
      <source>Can you find a better move? Try it on the board.</source>
      <translation>Findest du einen besseren Zug? Probier ihn aus.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Carry on</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Chance</source>
      <comment>decides who starts</comment>
      <translation>Zufall</translation>
    </message>
    <message>
      <source>Chances &amp;bar</source>
      <translation>&amp;Chancenbalken</translation>
    </message>
    <message>
      <source>Chances: {first}, {second}</source>
      <translation>Chancen: {first}, {second}</translation>
    </message>
    <message>
      <source>Choose a folder for the matches</source>
      <translation>Ordner für die Partien wählen</translation>
    </message>
    <message>
      <source>Choose the roll</source>
      <translation>Wähle den Wurf</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Klassisch</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Abwählen</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>Brett leeren</translation>
    </message>
    <message>
      <source>Close enough. The best is {move}.</source>
      <translation>Das gilt noch. Am besten ist {move}.</translation>
    </message>
    <message>
      <source>Close: {move} was nearly the best.</source>
      <translation>Knapp: {move} war fast der beste Zug.</translation>
    </message>
    <message>
      <source>Coach stops me at</source>
      <translation>Trainer stoppt mich ab</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>Spalte {column}: Tippe jetzt die Nummer der Zeile.</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Aufholjagd</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Bestätigen</translation>
    </message>
    <message>
      <source>Confirm to cross out {sum}.</source>
      <translation>Bestätige, um {sum} zu streichen.</translation>
    </message>
    <message>
      <source>Confirm to play {move}.</source>
      <translation>Bestätige, um {move} zu spielen.</translation>
    </message>
    <message>
      <source>Connect</source>
      <translation>Verbinden</translation>
    </message>
    <message>
      <source>Connecting to the relay…</source>
      <translation>Verbindung zum Vermittler…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>Kopiert. Es verrät keine Lösung.</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Ergebnis kopieren</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>Code kopieren</translation>
    </message>
    <message>
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>Nach {better} wird eine Reihe zu {high} binnen zwei Zügen voll, nach {move} nur zu {low}.</translation>
    </message>
    <message numerus="yes">
      <source>Crossing out {better} wins next turn on %n roll(s) of 36, but {move} on only {count} of 36.</source>
      <translation>
        <numerusform>Nach {better} gewinnt im nächsten Zug %n von 36 Würfen, nach {move} nur {count} von 36.</numerusform>
        <numerusform>Nach {better} gewinnen im nächsten Zug %n von 36 Würfen, nach {move} nur {count} von 36.</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete this match for good?</source>
      <translation>Diese Partie endgültig löschen?</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>Würfel</translation>
    </message>
    <message>
      <source>Die {number} shows {face}</source>
      <translation>Würfel {number} zeigt {face}</translation>
    </message>
    <message>
      <source>Die {number}, not rolled</source>
      <translation>Würfel {number}, nicht geworfen</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Double</source>
      <translation>Doppelt</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>Jede Seite zeigt zuerst die Spitze einer Kette aus SHA-256-Hashes und verrät bei jedem Zug ein weiteres Glied. Das Protokoll enthält die Spitzen und die neuesten Glieder. Daraus lässt sich jeder Wurf nachrechnen.</translation>
    </message>
    <message>
      <source>Endings</source>
      <translation>Endungen</translation>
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
      <translation>Mit Esc geht es zurück.</translation>
    </message>
    <message>
      <source>Even</source>
      <comment>the dice favoured neither side</comment>
      <translation>Neutral</translation>
    </message>
    <message>
      <source>Every move has the same chances.</source>
      <translation>Alle Züge haben dieselben Chancen.</translation>
    </message>
    <message>
      <source>Every roll</source>
      <translation>Alle Würfe</translation>
    </message>
    <message>
      <source>Every roll follows from one secret text, the seed. Its SHA-256 is a fingerprint that no other seed would give. This guards you against the program, not against yourself: the seed is in your own files all along.</source>
      <translation>Jeder Wurf folgt aus einem geheimen Text, dem Startwert. Sein SHA-256 ist ein Fingerabdruck, den kein anderer Startwert ergibt. Das schützt dich vor dem Programm, aber nicht vor dir selbst: Der Startwert steht die ganze Zeit in deinen Dateien.</translation>
    </message>
    <message>
      <source>Every round of a match won</source>
      <translation>Alle Runden einer Partie gewonnen</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>Partie exportieren</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Feats</source>
      <translation>Erfolge</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal. The die says what to do.</source>
      <translation>Fülle eine Zeile, Spalte oder lange Diagonale. Der Würfel sagt, was zu tun ist.</translation>
    </message>
    <message>
      <source>Find the best move in five positions, from easy to hard. The same for everyone.</source>
      <translation>Finde in fünf Stellungen den besten Zug, von leicht bis schwer. Für alle gleich.</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>Finde den besten Zug.</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Abkürzen</translation>
    </message>
    <message>
      <source>First add up the pips on both dice, and pick the total.</source>
      <translation>Zähl erst die Augen beider Würfel zusammen und wähle die Summe.</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>Erster Spieler</translation>
    </message>
    <message>
      <source>First to 3 wins</source>
      <translation>Wer 3 holt, siegt</translation>
    </message>
    <message>
      <source>Five choices or more, all best</source>
      <translation>Mindestens fünfmal gewählt, stets ideal</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>Fehlerlos</translation>
    </message>
    <message>
      <source>Forget</source>
      <comment>a button: this friend</comment>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Forget this friend?</source>
      <translation>Diesen Freund entfernen?</translation>
    </message>
    <message>
      <source>Friend</source>
      <translation>Freund</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>Freunde</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>Sensation</translation>
    </message>
    <message>
      <source>Go to the match</source>
      <translation>Zur Partie</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>Schöne Partie!</translation>
    </message>
    <message>
      <source>Good luck.</source>
      <translation>Viel Glück.</translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>%n ältere Partie wird bewertet…</numerusform>
        <numerusform>%n ältere Partien werden bewertet…</numerusform>
      </translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>Raster: {name}</translation>
    </message>
    <message>
      <source>H&amp;int</source>
      <translation>&amp;Tipp</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>Vorsprung</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>Hallo!</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Hilfe</translation>
    </message>
    <message>
      <source>Hey, I liked that one!</source>
      <translation>He, den mochte ich!</translation>
    </message>
    <message>
      <source>Hi! I’m new at this.</source>
      <translation>Hallo! Ich übe noch.</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <source>Histor&amp;y</source>
      <translation>&amp;Verlauf</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>How many pips are there in all?</source>
      <translation>Wie viele Augen sind es zusammen?</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>Wie viel</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>Ich rechne selbst</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>Code eingeben</translation>
    </message>
    <message>
      <source>I must pass.</source>
      <translation>Ich muss aussetzen.</translation>
    </message>
    <message>
      <source>I obey the die.</source>
      <translation>Ich folge dem Würfel.</translation>
    </message>
    <message>
      <source>I send a code</source>
      <translation>Code senden</translation>
    </message>
    <message>
      <source>If you roll {roll} next, playing {better} gives {high}, but {move} gives {low}.</source>
      <translation>Würfelst du danach eine {roll}, liegen die Chancen mit {better} bei {high}, mit {move} bei {low}.</translation>
    </message>
    <message>
      <source>If {name} rolls {roll} next, playing {better} gives {high}, but {move} gives {low}.</source>
      <translation>Würfelt {name} danach eine {roll}, liegen die Chancen mit {better} bei {high}, mit {move} bei {low}.</translation>
    </message>
    <message>
      <source>In a shell, this line gives the fingerprint again:</source>
      <translation>In einer Shell liefert diese Zeile wieder den Fingerabdruck:</translation>
    </message>
    <message>
      <source>In one go? Wow!</source>
      <translation>Auf Anhieb? Wow!</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>Läuft</translation>
    </message>
    <message>
      <source>In the match you played {move}.</source>
      <translation>In der Partie hast du {move} gespielt.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Einladung</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Einladen</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>Einladen oder mitspielen</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>Das kommt in %n Tag wieder.</numerusform>
        <numerusform>Das kommt in %n Tagen wieder.</numerusform>
      </translation>
    </message>
    <message>
      <source>It comes back in a few minutes.</source>
      <translation>Das kommt in ein paar Minuten wieder.</translation>
    </message>
    <message>
      <source>It is built on Python {python}, NumPy, Qt {qt} and PySide6. The last two are under the GNU LGPL 3. The typeface is Inter, under the SIL Open Font License.</source>
      <translation>Die App nutzt Python {python}, NumPy, Qt {qt} und PySide6. Die letzten beiden stehen unter der GNU LGPL 3. Die Schrift ist Inter, unter der SIL Open Font License.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>Du bist noch nicht dran.</translation>
    </message>
    <message>
      <source>It is your move.</source>
      <translation>Du bist am Zug.</translation>
    </message>
    <message>
      <source>It is {name}’s move.</source>
      <translation>{name} ist am Zug.</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>{name} ist dran. Drück „Würfeln“, damit {name} spielt.</translation>
    </message>
    <message>
      <source>It was not the dice this time.</source>
      <translation>Diesmal lag es nicht an den Würfeln.</translation>
    </message>
    <message>
      <source>It will no longer be counted.</source>
      <translation>Sie wird dann nicht mehr gezählt.</translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>Ihr Code gilt dann nicht mehr.</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Mitspielen</translation>
    </message>
    <message>
      <source>Keep this fingerprint. When the match ends, this page shows the seed.</source>
      <translation>Heb diesen Fingerabdruck auf. Nach der Partie zeigt diese Seite den Startwert.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Tasten</translation>
    </message>
    <message>
      <source>Kind</source>
      <comment>of the dice</comment>
      <translation>Nett</translation>
    </message>
    <message>
      <source>Latest link: {name}</source>
      <translation>Neuestes Glied: {name}</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>Lernen</translation>
    </message>
    <message>
      <source>Leave it</source>
      <translation>Verlassen</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>Partie verlassen</translation>
    </message>
    <message>
      <source>Leave the match in progress?</source>
      <translation>Laufende Partie verlassen?</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>Diese Partie verlassen?</translation>
    </message>
    <message>
      <source>Level {level} of {top}</source>
      <translation>Stufe {level} von {top}</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Lizenzen</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Logdatei</translation>
    </message>
    <message>
      <source>Look, I rolled twins!</source>
      <translation>Guck mal, Zwillinge!</translation>
    </message>
    <message>
      <source>Looking for your friend…</source>
      <translation>Dein Freund wird gesucht…</translation>
    </message>
    <message>
      <source>Lowest total wins</source>
      <translation>Kleinste Summe siegt</translation>
    </message>
    <message>
      <source>Luck counted for more than play.</source>
      <translation>Glück zählte mehr als Können.</translation>
    </message>
    <message>
      <source>Luck: {luck}</source>
      <translation>Glück: {luck}</translation>
    </message>
    <message>
      <source>Lucky you!</source>
      <translation>Glückspilz!</translation>
    </message>
    <message>
      <source>M&amp;ute</source>
      <translation>Ton &amp;aus</translation>
    </message>
    <message>
      <source>Match records ({pattern})</source>
      <translation>Partieprotokolle ({pattern})</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partien</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menü</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>More ways to play</source>
      <translation>Mehr Möglichkeiten</translation>
    </message>
    <message>
      <source>Moves</source>
      <comment>a tab: the possible moves</comment>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Moves will be listed here.</source>
      <translation>Hier erscheinen die Züge.</translation>
    </message>
    <message>
      <source>Moves, newest first</source>
      <translation>Züge, neueste zuerst</translation>
    </message>
    <message>
      <source>Neither side can play, so each takes its open numbers as a penalty.</source>
      <translation>Niemand kann ziehen. Die offenen Zahlen zählen für beide als Strafpunkte.</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>Nie</translation>
    </message>
    <message>
      <source>New</source>
      <comment>a button: a new match</comment>
      <translation>Neu</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>Neue Partie</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>a button: the next puzzle</comment>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <translation>Danach: {move} ({chances}).</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Nächster Monat</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Nächste Runde</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Nächster Zug</translation>
    </message>
    <message>
      <source>Nicely done.</source>
      <translation>Gut gemacht.</translation>
    </message>
    <message>
      <source>No hard choices</source>
      <translation>Nichts Kniffliges</translation>
    </message>
    <message>
      <source>No matches here yet. Each is stored from its first roll.</source>
      <translation>Noch keine Partien. Jede wird ab dem ersten Wurf gespeichert.</translation>
    </message>
    <message>
      <source>No move for me.</source>
      <translation>Kein Zug für mich.</translation>
    </message>
    <message>
      <source>No move gave anything away that is worth a second look.</source>
      <translation>Kein Zug hat etwas Nennenswertes verschenkt.</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll} with {number}.</source>
      <translation>Mit der {number} kommst du nicht auf genau {roll}.</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll}, so you pass.</source>
      <translation>Keine offenen Zahlen ergeben {roll}. Du setzt aus.</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll}, so {name} passes.</source>
      <translation>Keine offenen Zahlen ergeben {roll}. {name} setzt aus.</translation>
    </message>
    <message>
      <source>No roll wins the round yet</source>
      <translation>Noch gewinnt kein Wurf die Runde</translation>
    </message>
    <message>
      <source>No turn has been played yet.</source>
      <translation>Es wurde noch kein Zug gespielt.</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Niemand</translation>
    </message>
    <message>
      <source>Nobody has answered this code yet. Check that your friend has all of it. It still works later.</source>
      <translation>Noch keine Antwort auf diesen Code. Hat dein Freund ihn ganz bekommen? Er gilt auch später noch.</translation>
    </message>
    <message>
      <source>Nobody has answered this code. It may be old or cut short, or your friend may need to open the app so that the invitation is sent again.</source>
      <translation>Keine Antwort auf diesen Code. Vielleicht ist er alt oder unvollständig, oder dein Freund muss die App öffnen, damit sie die Einladung neu sendet.</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>Gerade nicht verfügbar</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <translation>Nicht ganz. Zählen wir: {first} und weiter mit {second}.</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>Nicht ganz. Am besten ist {move}.</translation>
    </message>
    <message>
      <source>Not quite: the best move is {best}.</source>
      <translation>Nicht ganz: Der beste Zug ist {best}.</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>Nicht deine Schuld.</translation>
    </message>
    <message>
      <source>Nothing between us. Shall we settle it?</source>
      <translation>Kopf an Kopf. Spielen wir es aus?</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved: {reason}.</source>
      <translation>Erst wenn sich die Partie speichern lässt, geht etwas an deinen Freund: {reason}.</translation>
    </message>
    <message>
      <source>Nothing could be played.</source>
      <translation>Kein Zug war möglich.</translation>
    </message>
    <message>
      <source>Nothing is picked yet.</source>
      <translation>Noch ist nichts gewählt.</translation>
    </message>
    <message>
      <source>Nothing was changed, because {reason}.</source>
      <translation>Nichts wurde geändert: {reason}.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Oh! I got a line!</source>
      <translation>Oh! Eine Reihe!</translation>
    </message>
    <message>
      <source>Oh, bad luck!</source>
      <translation>Oh, so ein Pech!</translation>
    </message>
    <message>
      <source>One at a time, please.</source>
      <translation>Eins nach dem anderen, bitte.</translation>
    </message>
    <message>
      <source>One die shows {face}. What does the other show?</source>
      <translation>Ein Würfel zeigt {face}. Was zeigt der andere?</translation>
    </message>
    <message>
      <source>One fewer for me.</source>
      <translation>Einer weniger für mich.</translation>
    </message>
    <message>
      <source>One is down on {cell}. Pick the second.</source>
      <translation>Einer liegt auf {cell}. Setz den zweiten.</translation>
    </message>
    <message>
      <source>One move took you from {best} to {played}.</source>
      <translation>Ein Zug brachte dich von {best} auf {played}.</translation>
    </message>
    <message>
      <source>One move took you from {best} to {played}. Review shows it.</source>
      <translation>Ein Zug brachte dich von {best} auf {played}. Der Rückblick zeigt ihn.</translation>
    </message>
    <message>
      <source>One move took {name} from {best} to {played}.</source>
      <translation>Ein Zug brachte {name} von {best} auf {played}.</translation>
    </message>
    <message>
      <source>One move took {name} from {best} to {played}. Review shows it.</source>
      <translation>Ein Zug brachte {name} von {best} auf {played}. Der Rückblick zeigt ihn.</translation>
    </message>
    <message>
      <source>One roll</source>
      <translation>Ein Wurf</translation>
    </message>
    <message>
      <source>One roll! Goodness.</source>
      <translation>Ein Wurf! Alle Achtung.</translation>
    </message>
    <message>
      <source>One roll. Remarkable.</source>
      <translation>Ein Wurf. Beachtlich.</translation>
    </message>
    <message>
      <source>One side begins with markers already on the board.</source>
      <translation>Eine Seite beginnt mit Steinen auf dem Brett.</translation>
    </message>
    <message>
      <source>One side begins with rounds already won.</source>
      <translation>Eine Seite beginnt mit gewonnenen Runden.</translation>
    </message>
    <message>
      <source>Only an unfinished match with a person at this screen in it can be resumed.</source>
      <translation>Fortsetzen lässt sich nur eine unbeendete Partie, in der jemand an diesem Bildschirm mitspielt.</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>Huch, nichts geht.</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a button: open this page</comment>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Partie öffnen</translation>
    </message>
    <message>
      <source>Open sum {sum}</source>
      <translation>Offen: {sum}</translation>
    </message>
    <message>
      <source>Open sum {sum}, total penalty {total}.</source>
      <translation>Offene Summe {sum}, Strafpunkte insgesamt {total}.</translation>
    </message>
    <message>
      <source>Open the analysis board?</source>
      <translation>Analysebrett öffnen?</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Gegner</translation>
    </message>
    <message>
      <source>Optional: same seed, same dice</source>
      <translation>Optional: gleicher Wert, gleiche Würfe</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Autsch!</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Aussetzen</translation>
    </message>
    <message>
      <source>Penalties</source>
      <translation>Strafpunkte</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>Strafpunkte: {name}</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfekt</translation>
    </message>
    <message>
      <source>Perfect never makes a mistake. Only the dice can beat it.</source>
      <translation>Perfekt macht nie Fehler. Da helfen nur die Würfel.</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Mensch</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>Wähle ein Feld, um den Stein zu ändern.</translation>
    </message>
    <message>
      <source>Pick a cell, or press an arrow key to show the cursor.</source>
      <translation>Wähle ein Feld, oder hol den Cursor mit einer Pfeiltaste.</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>Wähle ein Feld.</translation>
    </message>
    <message>
      <source>Pick a move first, or press an arrow key to show the cursor.</source>
      <translation>Wähle erst einen Zug, oder hol den Cursor mit einer Pfeiltaste.</translation>
    </message>
    <message>
      <source>Pick a number to cross it out, or to open it again.</source>
      <translation>Wähle eine Zahl, um sie zu streichen oder wieder zu öffnen.</translation>
    </message>
    <message>
      <source>Pick an empty cell to put a marker there.</source>
      <translation>Wähle ein freies Feld für deinen Stein.</translation>
    </message>
    <message>
      <source>Pick an empty cell.</source>
      <translation>Wähle ein freies Feld.</translation>
    </message>
    <message>
      <source>Pick an {marker} to remove.</source>
      <translation>Wähle ein {marker} zum Entfernen.</translation>
    </message>
    <message>
      <source>Pick numbers that add up to {roll}.</source>
      <translation>Wähle Zahlen, die zusammen {roll} ergeben.</translation>
    </message>
    <message>
      <source>Pick one or more outlined numbers that add up to the roll, then Confirm.</source>
      <translation>Wähle eine oder mehrere umrandete Zahlen, die den Wurf ergeben, und bestätige.</translation>
    </message>
    <message>
      <source>Pick the number that is to change places with {number}.</source>
      <translation>Wähle die Zahl, die mit der {number} den Platz tauscht.</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>Wähle den Rest des Zuges.</translation>
    </message>
    <message>
      <source>Pick two cells. Clear takes the first one back.</source>
      <translation>Wähle zwei Felder. „Abwählen“ nimmt das erste zurück.</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>Wähle zwei freie Felder.</translation>
    </message>
    <message>
      <source>Place one</source>
      <translation>Einen setzen</translation>
    </message>
    <message>
      <source>Place two</source>
      <translation>Zwei setzen</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>Spiel mit einem Freund in der Ferne, live oder einen Zug pro Tag. Einer schickt einen Code, der andere gibt ihn ein.</translation>
    </message>
    <message>
      <source>Play counted for more than luck.</source>
      <translation>Können zählte mehr als Glück.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Play on</source>
      <comment>a tab: start a match from here</comment>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>Lösen</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>Diesen Zug spielen</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Gespielt</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Player 1</source>
      <translation>Spieler 1</translation>
    </message>
    <message>
      <source>Player 2</source>
      <translation>Spieler 2</translation>
    </message>
    <message>
      <source>Playing {better} finishes a line at once, and playing {move} does not.</source>
      <translation>{better} macht sofort eine Reihe voll, {move} nicht.</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>Mit {better} liegen die Chancen bei {high}, mit {move} bei {low}.</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Üben</translation>
    </message>
    <message>
      <source>Press Next round to go on.</source>
      <translation>Weiter geht’s mit „Nächste Runde“.</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>Spiel eine Revanche, oder sieh im Rückblick, wie es lief.</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Voriger Monat</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>Voriger Zug</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Rätsel {number}</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>Rätsel {number}, richtig</translation>
    </message>
    <message>
      <source>Puzzle {number}, wrong</source>
      <translation>Rätsel {number}, falsch</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Rätsel</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>Beenden, ohne zu speichern?</translation>
    </message>
    <message>
      <source>Re&amp;do</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>Lust auf mehr? Bei „Gemischt“ liegen die Zahlen in jeder Partie anders. Da gibt es mehr zu knobeln.</translation>
    </message>
    <message>
      <source>Real dice: we roll, and type in what they show</source>
      <translation>Echte Würfel: selbst würfeln und eintippen</translation>
    </message>
    <message>
      <source>Reduced &amp;motion</source>
      <translation>Weniger &amp;Bewegung</translation>
    </message>
    <message>
      <source>Relay</source>
      <translation>Vermittler</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <source>Remove an {marker}</source>
      <translation>Ein {marker} entfernen</translation>
    </message>
    <message>
      <source>Remove one of theirs</source>
      <translation>Fremden entfernen</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <translation>Eigenen entfernen</translation>
    </message>
    <message>
      <source>Remove one’s own marker</source>
      <translation>Eigenen Stein entfernen</translation>
    </message>
    <message>
      <source>Remove the other side’s marker</source>
      <translation>Fremden Stein entfernen</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Replace the file?</source>
      <translation>Datei ersetzen?</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Reset the counts?</source>
      <translation>Bilanz zurücksetzen?</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>Resume this unfinished match?</source>
      <translation>Diese unbeendete Partie fortsetzen?</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>a button: look back at the match</comment>
      <translation>Rückblick</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>the page that looks back at a match</comment>
      <translation>Rückblick</translation>
    </message>
    <message>
      <source>Right!</source>
      <comment>the answer is correct</comment>
      <translation>Richtig!</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a button: throw the dice</comment>
      <translation>Würfeln</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a heading: what was rolled</comment>
      <translation>Wurf</translation>
    </message>
    <message>
      <source>Roll first.</source>
      <translation>Erst würfeln.</translation>
    </message>
    <message>
      <source>Roll for {name}, then pick what you rolled.</source>
      <translation>Würfle für {name} und gib den Wurf ein.</translation>
    </message>
    <message>
      <source>Roll your own dice, then pick what you rolled.</source>
      <translation>Du bist dran. Würfle und gib den Wurf ein.</translation>
    </message>
    <message>
      <source>Rolls</source>
      <translation>Würfe</translation>
    </message>
    <message>
      <source>Round</source>
      <comment>which round of the match</comment>
      <translation>Runde</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Runde {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
      <source>Round {round}.</source>
      <translation>Runde {round}.</translation>
    </message>
    <message>
      <source>Rounds won</source>
      <translation>Rundensiege</translation>
    </message>
    <message>
      <source>Rounds won by {name}</source>
      <translation>Rundensiege: {name}</translation>
    </message>
    <message>
      <source>Row {number}: {cells}.</source>
      <translation>Zeile {number}: {cells}.</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>Regel ist Regel.</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>Sagen…</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>Zweiter Spieler</translation>
    </message>
    <message>
      <source>See the board</source>
      <translation>Zum Brett</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Startwert</translation>
    </message>
    <message>
      <source>Send this code to your friend, who joins with it under New match. You can go on playing.</source>
      <translation>Schick diesen Code deinem Freund. Er gibt ihn unter „Neue Partie“ ein. Du kannst solange weiterspielen.</translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>Aufbau</translation>
    </message>
    <message>
      <source>Set up any position and see what every move is worth.</source>
      <translation>Bau eine Stellung auf und sieh, was jeder Zug wert ist.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <translation>Wollen wir?</translation>
    </message>
    <message>
      <source>Show me how to check</source>
      <translation>Wie prüfe ich das?</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Lösung zeigen</translation>
    </message>
    <message>
      <source>Show what &amp;wins next</source>
      <translation>Zeigen, was gleich &amp;gewinnt</translation>
    </message>
    <message>
      <source>Shuffle the grid</source>
      <translation>Raster mischen</translation>
    </message>
    <message>
      <source>Shuffled</source>
      <translation>Gemischt</translation>
    </message>
    <message>
      <source>Shuffled Dice</source>
      <translation>Würfel gemischt</translation>
    </message>
    <message>
      <source>Shutout</source>
      <translation>Zu null</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a small mistake</comment>
      <translation>Ausrutscher</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The details are in {path}.</source>
      <translation>Etwas ist schiefgegangen, aber deine Partie bleibt erhalten. Einzelheiten stehen in {path}.</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The log, {path}, could not be written.</source>
      <translation>Etwas ist schiefgegangen, aber deine Partie bleibt erhalten. Die Logdatei {path} ließ sich nicht schreiben.</translation>
    </message>
    <message>
      <source>Sound is off.</source>
      <translation>Der Ton ist aus.</translation>
    </message>
    <message>
      <source>Sound is on.</source>
      <translation>Der Ton ist an.</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Leertaste</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Start</source>
      <comment>a button: begin</comment>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Schritt zurück</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>Schritt vor</translation>
    </message>
    <message>
      <source>Stored matches</source>
      <translation>Gespeicherte Partien</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>Zwei Zahlen tauschen</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>Taktik</translation>
    </message>
    <message>
      <source>Take it back</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Take it back, or play on.</source>
      <translation>Nimm den Zug zurück oder spiel weiter.</translation>
    </message>
    <message>
      <source>Thank you for the match. Another?</source>
      <translation>Danke für die Partie. Noch eine?</translation>
    </message>
    <message>
      <source>Thank you. Even I need the dice. Again?</source>
      <translation>Danke. Auch ich brauche Glück. Noch mal?</translation>
    </message>
    <message>
      <source>That grid belongs to {name}.</source>
      <translation>Das ist das andere Raster ({name}).</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>Das reicht noch nicht.</translation>
    </message>
    <message>
      <source>That move took your chances from {best} to {played}.</source>
      <translation>Dieser Zug senkt deine Chancen von {best} auf {played}.</translation>
    </message>
    <message>
      <source>That move took {name}’s chances from {best} to {played}.</source>
      <translation>Dieser Zug senkt die Chancen für {name} von {best} auf {played}.</translation>
    </message>
    <message>
      <source>That one fell my way.</source>
      <translation>Das lief gut für mich.</translation>
    </message>
    <message>
      <source>That was fun. Can we go again?</source>
      <translation>Das hat Spaß gemacht. Noch mal?</translation>
    </message>
    <message>
      <source>That was the best move.</source>
      <translation>Das war der beste Zug.</translation>
    </message>
    <message>
      <source>That was the dice, not you.</source>
      <translation>Das lag an den Würfeln, nicht an dir.</translation>
    </message>
    <message>
      <source>That’s right: {sum}.</source>
      <translation>Genau: {sum}.</translation>
    </message>
    <message>
      <source>The "players" field of the record must list two players, each with a "name" and a "kind".</source>
      <translation>Der Eintrag "players" im Protokoll muss zwei Spieler nennen, jeweils mit "name" und "kind".</translation>
    </message>
    <message>
      <source>The "shared_dice" of the record must have "links" once a turn is played, and none before.</source>
      <translation>"shared_dice" im Protokoll muss ab dem ersten Zug "links" haben, vorher aber nicht.</translation>
    </message>
    <message>
      <source>The "start.marks" field of the record has "{cell}", which is not on the grid or is there twice.</source>
      <translation>Im Eintrag "start.marks" des Protokolls steht "{cell}" doppelt, oder das Feld gibt es nicht.</translation>
    </message>
    <message>
      <source>The "start.marks" field of the record must list the marks of each player, such as ["2 6", ""].</source>
      <translation>Der Eintrag "start.marks" im Protokoll muss die Felder jedes Spielers nennen, etwa ["2 6", ""].</translation>
    </message>
    <message>
      <source>The "tips" and the "links" of the record must each be two hashes of 64 hex digits.</source>
      <translation>"tips" und "links" im Protokoll müssen je zwei Hashes mit 64 Hex-Ziffern sein.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record holds a value that it cannot have.</source>
      <translation>Der Eintrag "{field}" im Protokoll hat einen unzulässigen Wert.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be "X" or "O".</source>
      <translation>Der Eintrag "{field}" im Protokoll muss "X" oder "O" sein.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be "human", "beginner", "alden", "perfect" or "random".</source>
      <translation>Der Eintrag "{field}" im Protokoll muss "human", "beginner", "alden", "perfect" oder "random" sein.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be 0 for the first player listed, or 1 for the second.</source>
      <translation>Der Eintrag "{field}" im Protokoll muss 0 für den ersten oder 1 für den zweiten Spieler der Liste sein.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be a whole number, from 1 up.</source>
      <translation>Der Eintrag "{field}" im Protokoll muss eine ganze Zahl ab 1 sein.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be text in double quotes.</source>
      <translation>Der Eintrag "{field}" im Protokoll muss Text in doppelten Anführungszeichen sein.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must list two whole numbers, one for each player.</source>
      <translation>Der Eintrag "{field}" im Protokoll muss zwei ganze Zahlen nennen, eine pro Spieler.</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>%n Wurf dieser Partie hat die Prüfung bestanden.</numerusform>
        <numerusform>Alle %n Würfe dieser Partie haben die Prüfung bestanden.</numerusform>
      </translation>
    </message>
    <message>
      <source>The analysis board is closed until your match with a friend ends.</source>
      <translation>Das Analysebrett bleibt zu, bis die Partie mit deinem Freund vorbei ist.</translation>
    </message>
    <message>
      <source>The board holds "{marker}", but a cell must be X, O or a dot.</source>
      <translation>Auf dem Brett steht "{marker}", aber ein Feld muss X, O oder ein Punkt sein.</translation>
    </message>
    <message>
      <source>The board is full, and nobody has a line. It is a draw.</source>
      <translation>Das Brett ist voll, und niemand hat eine Reihe. Unentschieden.</translation>
    </message>
    <message>
      <source>The board is full, so nobody is to move.</source>
      <translation>Das Brett ist voll, also ist niemand am Zug.</translation>
    </message>
    <message>
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, with / between rows.</source>
      <translation>Das Brett braucht 4 Zeilen mit je 4 Feldern oder 3 mit je 3, getrennt durch /.</translation>
    </message>
    <message>
      <source>The cell {cell} is taken.</source>
      <translation>Das Feld {cell} ist besetzt.</translation>
    </message>
    <message>
      <source>The chances after each move</source>
      <translation>Die Chancen nach jedem Zug</translation>
    </message>
    <message>
      <source>The coach is looking…</source>
      <translation>Der Trainer schaut hin…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>Der Trainer wartet auf eine Antwort.</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>Die Bilanz von {name} und {other} in {game} beginnt wieder bei null. Keine Partie wird gelöscht.</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>Die Datenbank war beschädigt: %n Partie wurde gerettet, und die Datei heißt jetzt {path}.</numerusform>
        <numerusform>Die Datenbank war beschädigt: %n Partien wurden gerettet, und die Datei heißt jetzt {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The dice</source>
      <translation>Die Würfel</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>Die Würfel halfen mir.</translation>
    </message>
    <message>
      <source>The dice show {first} and {second}.</source>
      <translation>Die Würfel zeigen {first} und {second}.</translation>
    </message>
    <message>
      <source>The dice were about even.</source>
      <translation>Das Glück war etwa gleich verteilt.</translation>
    </message>
    <message>
      <source>The dice were against you, but that was not all.</source>
      <translation>Die Würfel waren gegen dich, aber nicht nur daran lag es.</translation>
    </message>
    <message>
      <source>The dice were against you.</source>
      <translation>Die Würfel waren gegen dich.</translation>
    </message>
    <message>
      <source>The dice were against {name}.</source>
      <translation>Die Würfel waren gegen {name}.</translation>
    </message>
    <message>
      <source>The dice were with you.</source>
      <translation>Die Würfel waren auf deiner Seite.</translation>
    </message>
    <message>
      <source>The dice were with {name}.</source>
      <translation>Die Würfel waren für {name}.</translation>
    </message>
    <message>
      <source>The die must be obeyed: pick an outlined marker to take it off.</source>
      <translation>Der Würfel bestimmt: Wähle einen umrandeten Stein, um ihn zu entfernen.</translation>
    </message>
    <message>
      <source>The file is cut off before the record ends.</source>
      <translation>Die Datei bricht mitten im Protokoll ab.</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>Die Datei ist leer.</translation>
    </message>
    <message>
      <source>The file is larger than {megabytes} MB, the limit for a record.</source>
      <translation>Die Datei ist zu groß. Ein Protokoll darf höchstens {megabytes} MB haben.</translation>
    </message>
    <message>
      <source>The file is nested more than {limit} levels deep, the limit for a record.</source>
      <translation>Die Datei ist zu tief verschachtelt. Ein Protokoll darf höchstens {limit} Ebenen haben.</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>Die Datei ist kein Text in UTF-8 oder UTF-16. Speichere sie als UTF-8 und versuch es noch einmal.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>Die Datei ist kein Protokoll von tictacdice.</translation>
    </message>
    <message>
      <source>The file is not valid JSON at line {line}.</source>
      <translation>Die Datei ist in Zeile {line} kein gültiges JSON.</translation>
    </message>
    <message>
      <source>The file {name} cannot be read: {reason}.</source>
      <translation>Die Datei {name} lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
      <source>The file {name} cannot be written: {reason}.</source>
      <translation>Die Datei {name} lässt sich nicht schreiben: {reason}.</translation>
    </message>
    <message>
      <source>The first to cross out a whole row or column of their own grid wins the round.</source>
      <translation>Wer im eigenen Raster zuerst eine ganze Zeile oder Spalte streicht, gewinnt die Runde.</translation>
    </message>
    <message>
      <source>The game "{game}" does not count rounds won, so it cannot start with "wins".</source>
      <translation>Das Spiel "{game}" zählt keine Rundensiege und kann nicht mit "wins" beginnen.</translation>
    </message>
    <message>
      <source>The game "{game}" has a fixed layout, so it cannot have a "grid".</source>
      <translation>Im Spiel "{game}" liegt alles fest, darum darf es kein "grid" haben.</translation>
    </message>
    <message>
      <source>The game "{game}" has no penalties, so it cannot start with "totals".</source>
      <translation>Das Spiel "{game}" hat keine Strafpunkte und kann nicht mit "totals" beginnen.</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>Das Spiel "{game}" ist nicht gelöst, darum lassen sich seine Züge nicht bewerten.</translation>
    </message>
    <message>
      <source>The grid lacks the number {number}, and must hold each of 1 to 12 once.</source>
      <translation>Im Raster fehlt die {number}. Jede Zahl von 1 bis 12 muss einmal vorkommen.</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers.</source>
      <translation>Das Raster braucht 4 Zeilen mit je 3 Zahlen.</translation>
    </message>
    <message>
      <source>The grid of the record is not the one that the shared dice deal.</source>
      <translation>Das Raster im Protokoll ist nicht das, das die gemeinsamen Würfel ergeben.</translation>
    </message>
    <message>
      <source>The link of player {player} does not lead to that player's tip, so the dice or the number of turns were changed.</source>
      <translation>Das Kettenglied von Spieler {player} führt nicht zu dessen Kettenspitze. Die Würfe oder die Zahl der Züge wurden also geändert.</translation>
    </message>
    <message>
      <source>The loser’s open numbers are a penalty. The lower total after five rounds wins.</source>
      <translation>Die offenen Zahlen des Verlierers sind Strafpunkte. Wer nach fünf Runden weniger hat, gewinnt.</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as assisted.</source>
      <translation>Die Partie beginnt in dieser Stellung, mit dem gewählten Wurf. Sie zählt als „mit Hilfe“.</translation>
    </message>
    <message>
      <source>The match in progress stays in History, and counts as unfinished until you resume it.</source>
      <translation>Die laufende Partie bleibt im Verlauf und zählt als unbeendet, bis du sie fortsetzt.</translation>
    </message>
    <message>
      <source>The match is decided, but {move} is best for the round.</source>
      <translation>Die Partie ist entschieden, aber für die Runde ist {move} am besten.</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
      <source>The match is over. {result}.</source>
      <translation>Die Partie ist vorbei. {result}.</translation>
    </message>
    <message>
      <source>The match is yours. Will you give me another try?</source>
      <translation>Die Partie geht an dich. Gibst du mir Revanche?</translation>
    </message>
    <message>
      <source>The match was exported as {name}.</source>
      <translation>Die Partie wurde als {name} exportiert.</translation>
    </message>
    <message>
      <source>The move was forced.</source>
      <translation>Es gab nur diesen Zug.</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>Das Netzwerk dient nur zum Spielen mit Freunden in der Ferne, über einen Vermittler, dem du zustimmst.</translation>
    </message>
    <message>
      <source>The number {cell} is given twice.</source>
      <translation>Die Zahl {cell} kommt doppelt vor.</translation>
    </message>
    <message>
      <source>The numbers lie in a new order each match. Three rounds win it.</source>
      <translation>Die Zahlen liegen in jeder Partie anders. Wer drei Runden holt, gewinnt.</translation>
    </message>
    <message>
      <source>The only move is {move} ({chances}).</source>
      <translation>Der einzige Zug ist {move} ({chances}).</translation>
    </message>
    <message>
      <source>The other side begins with this penalty.</source>
      <translation>Die Gegenseite beginnt mit diesen Strafpunkten.</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>In dieser Stellung ist schon eine Reihe voll, also ist niemand am Zug.</translation>
    </message>
    <message>
      <source>The record has "shared_dice", so both of its players must be of the kind "human".</source>
      <translation>Das Protokoll hat "shared_dice", darum müssen beide Spieler von der Art "human" sein.</translation>
    </message>
    <message>
      <source>The record has both a "seed" and "shared_dice", but its dice can come from only one.</source>
      <translation>Das Protokoll hat "seed" und "shared_dice", aber die Würfe können nur aus einem davon stammen.</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>Das Protokoll hat Format {format} und braucht eine neuere Version von tictacdice.</translation>
    </message>
    <message>
      <source>The record has more turns than the limit of {limit}.</source>
      <translation>Das Protokoll hat mehr als die erlaubten {limit} Züge.</translation>
    </message>
    <message>
      <source>The record has player {first} start, but the shared dice pick player {due}.</source>
      <translation>Laut Protokoll beginnt Spieler {first}, aber die gemeinsamen Würfel bestimmen Spieler {due}.</translation>
    </message>
    <message>
      <source>The record is of "{game}", a game that this version does not know.</source>
      <translation>Das Protokoll gehört zum Spiel "{game}", das diese Version nicht kennt.</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>Im Protokoll fehlt der Eintrag "{field}".</translation>
    </message>
    <message>
      <source>The record needs a "grid" and format 2, since it has no seed to deal one.</source>
      <translation>Das Protokoll braucht "grid" und Format 2, denn es hat keinen Startwert, der ein Raster ergibt.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be reached. The app keeps trying.</source>
      <translation>Der Vermittler {relay} ist nicht erreichbar. Die App versucht es weiter.</translation>
    </message>
    <message>
      <source>The relay {relay} refuses this match. The app keeps trying.</source>
      <translation>Der Vermittler {relay} lehnt diese Partie ab. Die App versucht es weiter.</translation>
    </message>
    <message>
      <source>The relay {relay} sends too much, so the app takes a break.</source>
      <translation>Der Vermittler {relay} sendet zu viel. Die App macht eine Pause.</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>Die Runde ist vorbei</translation>
    </message>
    <message>
      <source>The seed has more characters than the limit of {limit}.</source>
      <translation>Der Startwert hat mehr als die erlaubten {limit} Zeichen.</translation>
    </message>
    <message>
      <source>The seed, with any unusual character written as a code:</source>
      <translation>Der Startwert, ungewöhnliche Zeichen als Code geschrieben:</translation>
    </message>
    <message>
      <source>The seed’s fingerprint:</source>
      <translation>Der Fingerabdruck des Startwerts:</translation>
    </message>
    <message>
      <source>The side that you take</source>
      <translation>Deine Seite</translation>
    </message>
    <message>
      <source>The solver's table {table} is damaged, so reinstall tictacdice to mend it.</source>
      <translation>Die Lösungstabelle {table} ist beschädigt. Installiere tictacdice neu, um sie zu reparieren.</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing, so reinstall tictacdice to get it back.</source>
      <translation>Die Lösungstabelle {table} fehlt. Installiere tictacdice neu, dann ist sie wieder da.</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>Die Summe</translation>
    </message>
    <message>
      <source>The translations were made by a language model, and no native speaker has checked them.</source>
      <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft.</translation>
    </message>
    <message>
      <source>The window cannot open, because the display "{display}" does not answer.</source>
      <translation>Das Fenster lässt sich nicht öffnen, weil die Anzeige „{display}“ nicht antwortet.</translation>
    </message>
    <message>
      <source>The window cannot open: {detail}.</source>
      <translation>Das Fenster lässt sich nicht öffnen: {detail}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The details are in {path}.</source>
      <translation>Das Fenster ließ sich nicht öffnen, aber deine Partien bleiben erhalten. Einzelheiten stehen in {path}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The log, {path}, could not be written.</source>
      <translation>Das Fenster ließ sich nicht öffnen, aber deine Partien bleiben erhalten. Die Logdatei {path} ließ sich nicht schreiben.</translation>
    </message>
    <message>
      <source>The window needs system libraries that are missing; on Debian or Ubuntu, run: {command}</source>
      <translation>Dem Fenster fehlen Systembibliotheken. Führe unter Debian oder Ubuntu Folgendes aus: {command}</translation>
    </message>
    <message>
      <source>The wins so far make this round {due}, not round {round}.</source>
      <translation>Nach den bisherigen Siegen ist dies Runde {due}, nicht Runde {round}.</translation>
    </message>
    <message>
      <source>There are five more tomorrow.</source>
      <translation>Morgen gibt es fünf neue.</translation>
    </message>
    <message>
      <source>There goes my marker.</source>
      <translation>Weg ist mein Stein.</translation>
    </message>
    <message>
      <source>There is already a file named {name}.</source>
      <translation>Es gibt schon eine Datei namens {name}.</translation>
    </message>
    <message>
      <source>There is no display to open the window on, since neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>Es gibt keine Anzeige für das Fenster, denn weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt.</translation>
    </message>
    <message>
      <source>There is no move to redo.</source>
      <translation>Kein Zug zum Wiederholen.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>Kein Zug zum Zurücknehmen.</translation>
    </message>
    <message>
      <source>There is no round {round}, since the rounds run from 1 to {rounds}.</source>
      <translation>Runde {round} gibt es nicht. Die Runden gehen von 1 bis {rounds}.</translation>
    </message>
    <message>
      <source>There is no {marker} on {cell} to remove.</source>
      <translation>Auf {cell} liegt kein {marker} zum Entfernen.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so you pass.</source>
      <translation>Eine {roll}, aber kein {marker} zum Entfernen. Du setzt aus.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so {name} passes.</source>
      <translation>Eine {roll}, aber kein {marker} zum Entfernen. {name} setzt aus.</translation>
    </message>
    <message>
      <source>There is nothing to clear.</source>
      <translation>Es gibt nichts abzuwählen.</translation>
    </message>
    <message>
      <source>There is only one way to make {roll}. Confirm to cross out {numbers}.</source>
      <translation>Für die {roll} gibt es nur einen Weg. Bestätige, um {numbers} zu streichen.</translation>
    </message>
    <message>
      <source>This code has a mistake in it, so check each letter and digit.</source>
      <translation>In diesem Code steckt ein Fehler. Prüfe jeden Buchstaben und jede Ziffer.</translation>
    </message>
    <message>
      <source>This friend could not be forgotten: {reason}.</source>
      <translation>Dieser Freund ließ sich nicht entfernen: {reason}.</translation>
    </message>
    <message>
      <source>This invitation was taken by someone else, so ask your friend for a new code.</source>
      <translation>Diese Einladung hat schon jemand anderes angenommen. Bitte deinen Freund um einen neuen Code.</translation>
    </message>
    <message>
      <source>This invitation was withdrawn, so ask your friend for a new code.</source>
      <translation>Diese Einladung wurde zurückgezogen. Bitte deinen Freund um einen neuen Code.</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>Das ist deine eigene Einladung. Schick den Code deinem Freund.</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its ending from the table after the seed.</source>
      <translation>Diese Zeile liefert den ersten Würfel. Für jeden anderen hängst du seine Endung aus der Tabelle an den Startwert.</translation>
    </message>
    <message>
      <source>This match is assisted: it has had some help, so it goes in a count of its own.</source>
      <translation>Diese Partie läuft mit Hilfe. Darum wird sie extra gezählt.</translation>
    </message>
    <message>
      <source>This match is not over, so reviewing it has made it assisted.</source>
      <translation>Die Partie läuft noch. Wegen des Rückblicks zählt sie jetzt als „mit Hilfe“.</translation>
    </message>
    <message>
      <source>This match uses real dice, so they are as fair as your own.</source>
      <translation>Diese Partie läuft mit echten Würfeln. Sie sind also so fair wie deine eigenen.</translation>
    </message>
    <message>
      <source>This match uses real dice. Roll them, then give each face with the keys 1 to 6.</source>
      <translation>Hier gelten echte Würfel. Würfle und gib jeden Würfel mit den Tasten 1 bis 6 ein.</translation>
    </message>
    <message>
      <source>This result has been counted, so it cannot be undone.</source>
      <translation>Das Ergebnis ist gezählt und lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
      <source>This round decides the match.</source>
      <translation>Diese Runde entscheidet die Partie.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Diese Runde ist vorbei.</translation>
    </message>
    <message>
      <source>Tic Tactician</source>
      <translation>Tic-Tac-Taktik</translation>
    </message>
    <message>
      <source>Tic Tactician 3×3</source>
      <translation>Tic-Tac-Taktik 3×3</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice</source>
      <translation>Würfel-Tic-Tac-Toe</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.</source>
      <translation>Würfel-Tic-Tac-Toe und Tic-Tac-Taktik: zwei Würfelspiele, exakt gelöst.</translation>
    </message>
    <message>
      <source>Tip of the chain: {name}</source>
      <translation>Spitze der Kette: {name}</translation>
    </message>
    <message>
      <source>To move</source>
      <comment>the side whose turn it is</comment>
      <translation>Am Zug</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>Fünf des Tages</translation>
    </message>
    <message>
      <source>Today’s five are waiting.</source>
      <translation>Die Fünf des Tages warten.</translation>
    </message>
    <message numerus="yes">
      <source>Too few matches to tell. Finish %n more without help.</source>
      <translation>
        <numerusform>Noch zu wenige Partien. Beende noch %n ohne Hilfe.</numerusform>
        <numerusform>Noch zu wenige Partien. Beende noch %n ohne Hilfe.</numerusform>
      </translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Thema</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Total {total}</source>
      <translation>Summe {total}</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Probier’s</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>Zug</translation>
    </message>
    <message>
      <source>Turn {number}</source>
      <translation>Zug {number}</translation>
    </message>
    <message>
      <source>Turn {number} of {turns}</source>
      <translation>Zug {number} von {turns}</translation>
    </message>
    <message>
      <source>Two at once!</source>
      <translation>Zwei auf einmal!</translation>
    </message>
    <message>
      <source>Two lines with one move</source>
      <translation>Zwei Reihen mit einem Zug</translation>
    </message>
    <message>
      <source>Two more for you.</source>
      <translation>Zwei mehr für dich.</translation>
    </message>
    <message>
      <source>Two people take turns at this screen.</source>
      <translation>Zwei Leute spielen abwechselnd an diesem Bildschirm.</translation>
    </message>
    <message>
      <source>Type it, or paste the whole message</source>
      <translation>Eintippen oder ganze Nachricht einfügen</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Unbeendet</translation>
    </message>
    <message>
      <source>Unfinished match</source>
      <translation>Unbeendete Partie</translation>
    </message>
    <message>
      <source>Unkind</source>
      <comment>of the dice</comment>
      <translation>Gemein</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>Anderen Vermittler nutzen</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>Diesen Vermittler nutzen?</translation>
    </message>
    <message>
      <source>We tied! One more?</source>
      <translation>Gleichstand! Noch eine?</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Gut gespielt!</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>Was der Würfel zeigt</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you have it.</source>
      <translation>Machst du in einer Partie einen Fehler, übst du die Stellung hier, bis sie sitzt.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Wer beginnt</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Siege in Folge</translation>
    </message>
    <message>
      <source>Wins on {ways} of 36</source>
      <translation>Sieg bei {ways} von 36</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>Sieg – Niederlage – Remis</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>Dein Ergebnis bei normalem Würfelglück:</translation>
    </message>
    <message>
      <source>With these choices the match is assisted, so it goes in a count of its own.</source>
      <translation>Mit dieser Auswahl gilt die Partie als „mit Hilfe“ und wird extra gezählt.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>Zurückziehen</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>Einladung zurückziehen?</translation>
    </message>
    <message numerus="yes">
      <source>Working it out: {done} of %n turn(s) graded…</source>
      <translation>
        <numerusform>Wird berechnet: {done} von %n Zug bewertet…</numerusform>
        <numerusform>Wird berechnet: {done} von %n Zügen bewertet…</numerusform>
      </translation>
    </message>
    <message>
      <source>Working it out…</source>
      <translation>Wird berechnet…</translation>
    </message>
    <message>
      <source>Working out the best move…</source>
      <translation>Der beste Zug wird gesucht…</translation>
    </message>
    <message>
      <source>Wow, nice line!</source>
      <translation>Wow, tolle Reihe!</translation>
    </message>
    <message>
      <source>Yes. Each roll is made from two secrets, one on each computer, so neither side can choose it or see it early.</source>
      <translation>Ja. Jeder Wurf entsteht aus zwei Geheimnissen, einem auf jedem Computer. So kann ihn keine Seite aussuchen oder vorher sehen.</translation>
    </message>
    <message>
      <source>Yes. Every face is as likely as any other, and all the rolls are fixed before the match begins. Nothing that anyone does can change them, and the computer’s players never see them early.</source>
      <translation>Ja. Jede Augenzahl ist gleich wahrscheinlich, und alle Würfe stehen schon vor der Partie fest. Niemand kann sie ändern, und die Computergegner sehen sie nie im Voraus.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Du</translation>
    </message>
    <message>
      <source>You are next.</source>
      <translation>Du bist dran.</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>Du würfelst…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Play on, or finish now.</source>
      <translation>Du bist nicht mehr einzuholen. Spiel weiter oder kürze ab.</translation>
    </message>
    <message>
      <source>You began with chances of {start}.</source>
      <translation>Deine Chancen lagen anfangs bei {start}.</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>Du kannst sie nachholen, aber sie zählen nicht für deine Tage in Folge.</translation>
    </message>
    <message>
      <source>You can play on from where it stopped, or look at it so far.</source>
      <translation>Du kannst weiterspielen oder dir die bisherigen Züge ansehen.</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>Du kannst in dieser Runde die Partie gewinnen.</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>Du hast eine Diagonale voll.</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <translation>Du hast Spalte {column} voll.</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <translation>Du hast Zeile {row} voll.</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>Gefunden: {move} ist der beste Zug.</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>Pro Zug hast du einen Wurf.</translation>
    </message>
    <message>
      <source>You have asked {name} for a rematch.</source>
      <translation>Du hast {name} um Revanche gebeten.</translation>
    </message>
    <message>
      <source>You have beaten me. Congratulations.</source>
      <translation>Du hast mich besiegt. Glückwunsch.</translation>
    </message>
    <message>
      <source>You have learnt this one.</source>
      <translation>Das sitzt jetzt.</translation>
    </message>
    <message>
      <source>You have left this match.</source>
      <translation>Du hast die Partie verlassen.</translation>
    </message>
    <message>
      <source>You have one try.</source>
      <translation>Du hast einen Versuch.</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>Dir fehlt noch ein Feld in der Reihe von {first} bis {last}.</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>Du spielst {marker}.</translation>
    </message>
    <message>
      <source>You played better.</source>
      <translation>Du hast besser gespielt.</translation>
    </message>
    <message>
      <source>You played well, but began too far behind.</source>
      <translation>Du hast gut gespielt, lagst aber anfangs zu weit zurück.</translation>
    </message>
    <message>
      <source>You played {cells}.</source>
      <translation>Du spielst {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and crossed out {numbers}.</source>
      <translation>Du würfelst {roll} und streichst {numbers}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and placed on {cells}.</source>
      <translation>Du würfelst {roll} und setzt auf {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and played {cells}.</source>
      <translation>Du würfelst {roll} und spielst {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>Du würfelst {roll} und entfernst das {marker} von {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll}.</source>
      <translation>Du hast eine {roll} gewürfelt.</translation>
    </message>
    <message>
      <source>You said: {remark}</source>
      <translation>Du sagst: {remark}</translation>
    </message>
    <message>
      <source>You take a penalty of {penalty}.</source>
      <translation>Du bekommst {penalty} Strafpunkte.</translation>
    </message>
    <message>
      <source>You win round {round}</source>
      <translation>Du gewinnst Runde {round}</translation>
    </message>
    <message>
      <source>You win the round on {ways} of 36 rolls</source>
      <translation>Du gewinnst bei {ways} von 36 Würfen</translation>
    </message>
    <message>
      <source>You win the round with a roll of {totals}.</source>
      <translation>Mit einer {totals} gewinnst du die Runde.</translation>
    </message>
    <message>
      <source>You won</source>
      <translation>Du gewinnst</translation>
    </message>
    <message>
      <source>You won round {round}.</source>
      <translation>Du hast Runde {round} gewonnen.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Du gewinnst!</translation>
    </message>
    <message>
      <source>You won! Will you play me again?</source>
      <translation>Du hast gewonnen! Spielen wir noch mal?</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>Du gewinnst {winner} zu {loser}</translation>
    </message>
    <message>
      <source>Your answers are not being saved, because {reason}. You can play on.</source>
      <translation>Deine Antworten werden nicht gespeichert: {reason}. Du kannst weiterspielen.</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>Deine Chancen: {chances}.</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>Deine Chancen, Zug um Zug</translation>
    </message>
    <message>
      <source>Your counts against {other} in {game} start again from zero. No match is deleted.</source>
      <translation>Deine Bilanz gegen {other} in {game} beginnt wieder bei null. Keine Partie wird gelöscht.</translation>
    </message>
    <message>
      <source>Your files</source>
      <translation>Deine Dateien</translation>
    </message>
    <message>
      <source>Your friend has a newer version of this app, so update yours to play.</source>
      <translation>Dein Freund hat eine neuere Version der App. Aktualisiere deine, um zu spielen.</translation>
    </message>
    <message>
      <source>Your friend is away, so that was not sent.</source>
      <translation>Nicht gesendet, denn dein Freund ist nicht da.</translation>
    </message>
    <message>
      <source>Your friend is away. The match begins when they next open the app.</source>
      <translation>Dein Freund ist nicht da. Die Partie beginnt, sobald er die App öffnet.</translation>
    </message>
    <message>
      <source>Your friend is still playing. Leave the match first, under Friends.</source>
      <translation>Dein Freund spielt noch. Verlass die Partie zuerst unter „Freunde“.</translation>
    </message>
    <message>
      <source>Your friend will be told. The match stays in History as unfinished, and cannot go on.</source>
      <translation>Dein Freund erfährt davon. Die Partie bleibt unbeendet im Verlauf und lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
      <source>Your friend's app sent a move that the rules do not allow, so it was not played.</source>
      <translation>Die App deines Freundes hat einen unerlaubten Zug geschickt. Er wurde nicht gespielt.</translation>
    </message>
    <message>
      <source>Your friend's app sent dice that do not pass the check, so they were not used.</source>
      <translation>Der Wurf aus der App deines Freundes hat die Prüfung nicht bestanden und zählt nicht.</translation>
    </message>
    <message>
      <source>Your friend's app tells this match differently, so yours has kept it as it was.</source>
      <translation>In der App deines Freundes verlief die Partie anders. Bei dir bleibt sie, wie sie war.</translation>
    </message>
    <message>
      <source>Your friend’s code</source>
      <translation>Code deines Freundes</translation>
    </message>
    <message>
      <source>Your friend’s invitation names the game.</source>
      <translation>Das Spiel steht in der Einladung deines Freundes.</translation>
    </message>
    <message>
      <source>Your latest answers under Learn could not be saved.</source>
      <translation>Deine letzten Antworten unter „Lernen“ ließen sich nicht speichern.</translation>
    </message>
    <message>
      <source>Your marker</source>
      <translation>Dein Stein</translation>
    </message>
    <message>
      <source>Your matches are not being saved, because {reason}. You can play on.</source>
      <translation>Deine Partien werden nicht gespeichert: {reason}. Du kannst weiterspielen.</translation>
    </message>
    <message>
      <source>Your matches cannot be read just now. They will show here when they can.</source>
      <translation>Deine Partien lassen sich gerade nicht lesen. Sobald es geht, erscheinen sie hier.</translation>
    </message>
    <message>
      <source>Your matches stay in History. To play each other again, you will need a new code.</source>
      <translation>Eure Partien bleiben im Verlauf. Um wieder zu spielen, braucht ihr einen neuen Code.</translation>
    </message>
    <message>
      <source>Your mistakes</source>
      <translation>Deine Fehler</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>Dein Zug ist noch nicht gesendet.</translation>
    </message>
    <message>
      <source>Your move has reached the relay.</source>
      <translation>Dein Zug ist beim Vermittler angekommen.</translation>
    </message>
    <message>
      <source>Your moves</source>
      <translation>Deine Züge</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when you play. It cannot read names or moves, or change the dice.</source>
      <translation>Deine Züge laufen über einen Vermittler, den Computer {relay}. Wir betreiben ihn nicht. Er sieht deine Netzwerkadresse und wann du spielst. Er kann weder Namen oder Züge lesen noch die Würfe ändern.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>Dein Spiel</translation>
    </message>
    <message>
      <source>Your round. Well done.</source>
      <translation>Deine Runde. Bravo.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version, so changes last for this run only.</source>
      <translation>Deine Einstellungen stammen aus einer neueren Version. Änderungen gelten nur bis zum Beenden.</translation>
    </message>
    <message>
      <source>Your settings are not being saved: {reason}.</source>
      <translation>Deine Einstellungen werden nicht gespeichert: {reason}.</translation>
    </message>
    <message>
      <source>Your settings cannot be read: {reason}.</source>
      <translation>Deine Einstellungen lassen sich nicht lesen: {reason}.</translation>
    </message>
    <message>
      <source>Your settings file is damaged, so changes last for this run only.</source>
      <translation>Deine Einstellungsdatei ist beschädigt. Änderungen gelten nur bis zum Beenden.</translation>
    </message>
    <message>
      <source>Your settings file was damaged: what could be read is kept, and the file is now {path}.</source>
      <translation>Deine Einstellungsdatei war beschädigt. Was lesbar war, bleibt erhalten, und die Datei heißt jetzt {path}.</translation>
    </message>
    <message>
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>Deine gespeicherten Partien lassen sich nicht lesen: {reason}.</translation>
    </message>
    <message>
      <source>Your turn is next. The dice need a word from {name}’s app first.</source>
      <translation>Gleich bist du dran. Die Würfel warten noch auf die App von {name}.</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <translation>Du bist dran. Drück „Würfeln“.</translation>
    </message>
    <message>
      <source>accuracy, down {points}</source>
      <translation>Genauigkeit, minus {points}</translation>
    </message>
    <message>
      <source>accuracy, steady</source>
      <translation>Genauigkeit, stabil</translation>
    </message>
    <message>
      <source>accuracy, up {points}</source>
      <translation>Genauigkeit, plus {points}</translation>
    </message>
    <message>
      <source>against {name}</source>
      <translation>gegen {name}</translation>
    </message>
    <message>
      <source>another program is holding the database</source>
      <translation>Ein anderes Programm blockiert die Datenbank</translation>
    </message>
    <message>
      <source>assisted</source>
      <translation>mit Hilfe</translation>
    </message>
    <message>
      <source>assisted {wins}–{losses}–{draws}</source>
      <translation>mit Hilfe {wins}–{losses}–{draws}</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>bester Zug</translation>
    </message>
    <message>
      <source>best moves; accuracy {accuracy}</source>
      <translation>beste Züge; Genauigkeit {accuracy}</translation>
    </message>
    <message>
      <source>best: {longest}</source>
      <translation>Rekord: {longest}</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>wählbar</translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>gestrichen</translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>%n-mal geschafft</numerusform>
        <numerusform>%n-mal geschafft</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <translation>frei</translation>
    </message>
    <message>
      <source>given away</source>
      <translation>verschenkt</translation>
    </message>
    <message>
      <source>handed to you</source>
      <translation>dir geschenkt</translation>
    </message>
    <message>
      <source>handed to {name}</source>
      <translation>Geschenk an {name}</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>importiert</translation>
    </message>
    <message>
      <source>in the winning line</source>
      <translation>in der Gewinnreihe</translation>
    </message>
    <message>
      <source>is a directory</source>
      <translation>Das ist ein Ordner</translation>
    </message>
    <message numerus="yes">
      <source>last %n match(es)</source>
      <translation>
        <numerusform>letzte Partie</numerusform>
        <numerusform>letzte %n Partien</numerusform>
      </translation>
    </message>
    <message>
      <source>luck, on both sides</source>
      <translation>Glück beider Seiten</translation>
    </message>
    <message>
      <source>no space left on device</source>
      <translation>Auf dem Datenträger ist kein Platz mehr</translation>
    </message>
    <message>
      <source>no such file or directory</source>
      <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
      <source>none</source>
      <translation>keine</translation>
    </message>
    <message>
      <source>open</source>
      <translation>offen</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>Zugriff verweigert</translation>
    </message>
    <message>
      <source>read-only file system</source>
      <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
      <source>rolled {roll}, crossed {numbers}</source>
      <translation>Wurf {roll}: {numbers} gestrichen</translation>
    </message>
    <message>
      <source>rolled {roll}, passed</source>
      <translation>Wurf {roll}: ausgesetzt</translation>
    </message>
    <message>
      <source>rolled {roll}, placed on {cells}</source>
      <translation>Wurf {roll}: auf {cells} gesetzt</translation>
    </message>
    <message>
      <source>rolled {roll}, played {cells}</source>
      <translation>Wurf {roll}: {cells} gespielt</translation>
    </message>
    <message>
      <source>rolled {roll}, removed the {marker} on {cells}</source>
      <translation>Wurf {roll}: {marker} von {cells} entfernt</translation>
    </message>
    <message>
      <source>selected</source>
      <translation>gewählt</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>voll: du · hohl: Gegner · Linie: erwartet</translation>
    </message>
    <message>
      <source>still open</source>
      <translation>noch offen</translation>
    </message>
    <message>
      <source>the data folder cannot be written to</source>
      <translation>In den Datenordner lässt sich nicht schreiben</translation>
    </message>
    <message>
      <source>the data folder is read-only</source>
      <translation>Der Datenordner ist schreibgeschützt</translation>
    </message>
    <message>
      <source>the database is damaged</source>
      <translation>Die Datenbank ist beschädigt</translation>
    </message>
    <message>
      <source>the database is from a newer version of tictacdice</source>
      <translation>Die Datenbank stammt aus einer neueren Version von tictacdice</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
      <source>{cell} cannot be played now.</source>
      <translation>{cell} geht gerade nicht.</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}. Mit Links und Rechts gehst du durch die Züge.</translation>
    </message>
    <message>
      <source>{found} of {choices}</source>
      <translation>{found} von {choices}</translation>
    </message>
    <message>
      <source>{game} · {first} v {second}</source>
      <translation>{game} · {first} – {second}</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <comment>above a calendar</comment>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>{most} and {last}</source>
      <translation>{most} und {last}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most} oder {last}</translation>
    </message>
    <message>
      <source>{name} began with chances of {start}.</source>
      <translation>Die Chancen für {name} lagen anfangs bei {start}.</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>{name} kann in dieser Runde die Partie gewinnen.</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>{name} hat eine Diagonale voll.</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>{name} hat Spalte {column} voll.</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name} hat Zeile {row} voll.</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name} hat die Partie verlassen.</translation>
    </message>
    <message>
      <source>{name} is away.</source>
      <translation>{name} ist nicht da.</translation>
    </message>
    <message>
      <source>{name} is here.</source>
      <translation>{name} ist da.</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>{name} ist dran.</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name} würfelt…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Play on, or finish now.</source>
      <translation>{name} ist nicht mehr einzuholen. Spiel weiter oder kürze ab.</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>{name} braucht noch ein Feld in der Reihe von {first} bis {last}.</translation>
    </message>
    <message>
      <source>{name} played better.</source>
      <translation>{name} hat besser gespielt.</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name} spielt {cells}.</translation>
    </message>
    <message>
      <source>{name} plays {marker}.</source>
      <translation>{name} spielt {marker}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and crossed out {numbers}.</source>
      <translation>{name} würfelt {roll} und streicht {numbers}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and placed on {cells}.</source>
      <translation>{name} würfelt {roll} und setzt auf {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and played {cells}.</source>
      <translation>{name} würfelt {roll} und spielt {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>{name} würfelt {roll} und entfernt das {marker} von {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll}.</source>
      <translation>{name} hat eine {roll} gewürfelt.</translation>
    </message>
    <message>
      <source>{name} says: {remark}</source>
      <translation>{name} sagt: {remark}</translation>
    </message>
    <message>
      <source>{name} takes a penalty of {penalty}.</source>
      <translation>{name} bekommt {penalty} Strafpunkte.</translation>
    </message>
    <message>
      <source>{name} was not opened: {cause}</source>
      <translation>{name} wurde nicht geöffnet: {cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>{name} gewinnt Runde {round}</translation>
    </message>
    <message>
      <source>{name} wins the round on {ways} of 36 rolls</source>
      <translation>{name} gewinnt bei {ways} von 36 Würfen</translation>
    </message>
    <message>
      <source>{name} wins the round with a roll of {totals}.</source>
      <translation>Mit einer {totals} gewinnt {name} die Runde.</translation>
    </message>
    <message>
      <source>{name} won</source>
      <translation>{name} gewinnt</translation>
    </message>
    <message>
      <source>{name} won round {round}.</source>
      <translation>{name} hat Runde {round} gewonnen.</translation>
    </message>
    <message>
      <source>{name} won!</source>
      <translation>{name} gewinnt!</translation>
    </message>
    <message>
      <source>{name} won, {winner} to {loser}</source>
      <translation>{name} gewinnt {winner} zu {loser}</translation>
    </message>
    <message>
      <source>{name} would like a rematch.</source>
      <translation>{name} möchte eine Revanche.</translation>
    </message>
    <message>
      <source>{name}, how many pips are there in all?</source>
      <translation>{name}, wie viele Augen sind es zusammen?</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}, du bist dran. Drück „Würfeln“.</translation>
    </message>
    <message>
      <source>{name}, pick a cell.</source>
      <translation>{name}, wähle ein Feld.</translation>
    </message>
    <message>
      <source>{name}, pick an empty cell.</source>
      <translation>{name}, wähle ein freies Feld.</translation>
    </message>
    <message>
      <source>{name}, pick an {marker} to remove.</source>
      <translation>{name}, wähle ein {marker} zum Entfernen.</translation>
    </message>
    <message>
      <source>{name}, pick numbers that add up to {roll}.</source>
      <translation>{name}, wähle Zahlen, die zusammen {roll} ergeben.</translation>
    </message>
    <message>
      <source>{name}, pick two empty cells.</source>
      <translation>{name}, wähle zwei freie Felder.</translation>
    </message>
    <message>
      <source>{name}, playing {marker}</source>
      <translation>{name}, mit {marker}</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, the winner</source>
      <translation>{name}, mit {marker}, Sieg</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, to move</source>
      <translation>{name}, mit {marker}, am Zug</translation>
    </message>
    <message>
      <source>{name}, roll, then pick what you rolled.</source>
      <translation>{name}, würfle und gib den Wurf ein.</translation>
    </message>
    <message>
      <source>{name}, row {row}, column {column}</source>
      <translation>{name}, Zeile {row}, Spalte {column}</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name}: %n Sieg</numerusform>
        <numerusform>{name}: %n Siege</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}: I add up myself</source>
      <translation>{name}: Ich rechne selbst</translation>
    </message>
    <message>
      <source>{name}: crossed out {crossed}; open {open}.</source>
      <translation>{name}: gestrichen {crossed}; offen {open}.</translation>
    </message>
    <message>
      <source>{name}: rounds won {rounds}; total {total}</source>
      <translation>{name}: gewonnene Runden {rounds}; Summe {total}</translation>
    </message>
    <message>
      <source>{name}’s chances</source>
      <translation>Chancen für {name}</translation>
    </message>
    <message>
      <source>{name}’s chances are {chances}.</source>
      <translation>Chancen für {name}: {chances}.</translation>
    </message>
    <message>
      <source>{name}’s moves</source>
      <translation>Züge: {name}</translation>
    </message>
    <message>
      <source>{number} is already crossed out.</source>
      <translation>Die {number} ist schon gestrichen.</translation>
    </message>
    <message>
      <source>{number} is more than the roll of {roll}.</source>
      <translation>{number} ist mehr als die gewürfelte {roll}.</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number} %</translation>
    </message>
    <message>
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked} passt nicht zu {dropped}. Du beginnst neu mit {picked}.</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll}: du {own}, erwartet {own_due}; Gegenseite {other}, erwartet {other_due}</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>Bisher {sum}. Noch {lack} bis zur {roll}.</translation>
    </message>
    <message>
      <source>{sum}, so {lack} more.</source>
      <translation>{sum}, also noch {lack}.</translation>
    </message>
    <message>
      <source>{sum}. Confirm to cross them out.</source>
      <translation>{sum}. Bestätige, um sie zu streichen.</translation>
    </message>
    <message>
      <source>{title}.</source>
      <comment>a heading made into a sentence</comment>
      <translation>{title}.</translation>
    </message>
  </context>
</TS>
