<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n answer(s)</source>
      <comment>to puzzles</comment>
      <translation>
        <numerusform>%n Antwort</numerusform>
        <numerusform>%n Antworten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cup(s)</source>
      <translation>
        <numerusform>%n Pokal</numerusform>
        <numerusform>%n Pokale</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n damaged item(s) had to be left out.</source>
      <translation>
        <numerusform>%n beschädigter Eintrag wurde ausgelassen.</numerusform>
        <numerusform>%n beschädigte Einträge wurden ausgelassen.</numerusform>
      </translation>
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
      <source>%n friend(s)</source>
      <translation>
        <numerusform>%n Freund</numerusform>
        <numerusform>%n Freunde</numerusform>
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
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n Partie</numerusform>
        <numerusform>%n Partien</numerusform>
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
      <source>%n of 3 done.</source>
      <comment>the positions of a lesson</comment>
      <translation>
        <numerusform>%n von 3 geschafft.</numerusform>
        <numerusform>%n von 3 geschafft.</numerusform>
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
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n Spieler</numerusform>
        <numerusform>%n Spieler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) deleted.</source>
      <translation>
        <numerusform>%n Spieler gelöscht.</numerusform>
        <numerusform>%n Spieler gelöscht.</numerusform>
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
      <source>%n round(s) to {lost}, with the lower penalty: {low} to {high}</source>
      <translation>
        <numerusform>%n zu {lost} Runden, mit weniger Strafpunkten: {low} zu {high}</numerusform>
        <numerusform>%n zu {lost} Runden, mit weniger Strafpunkten: {low} zu {high}</numerusform>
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
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n Stern</numerusform>
        <numerusform>%n Sterne</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s) won.</source>
      <translation>
        <numerusform>%n Stern gewonnen.</numerusform>
        <numerusform>%n Sterne gewonnen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ticked</source>
      <comment>players</comment>
      <translation>
        <numerusform>%n ausgewählt</numerusform>
        <numerusform>%n ausgewählt</numerusform>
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
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n Sieg</numerusform>
        <numerusform>%n Siege</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with help</source>
      <comment>how many of these matches</comment>
      <translation>
        <numerusform>%n mit Hilfe</numerusform>
        <numerusform>%n mit Hilfe</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>&amp;Über tictacdice</translation>
    </message>
    <message>
      <source>&amp;Back up…</source>
      <translation>&amp;Sichern…</translation>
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
      <source>&amp;Keep it simple</source>
      <comment>a setting: hide percentages and other figures</comment>
      <translation>&amp;Einfacher Modus</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Sprache</translation>
    </message>
    <message>
      <source>&amp;Larger</source>
      <comment>text</comment>
      <translation>&amp;Größer</translation>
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
      <source>&amp;More</source>
      <comment>a submenu: files, players and backups</comment>
      <translation>&amp;Mehr</translation>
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
      <source>&amp;Print…</source>
      <translation>&amp;Drucken…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Read aloud</source>
      <translation>V&amp;orlesen</translation>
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
      <source>&amp;Smaller</source>
      <comment>text</comment>
      <translation>&amp;Kleiner</translation>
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
      <source>&amp;Who is playing?</source>
      <translation>Wer s&amp;pielt?</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>1. Two dice can land in 36 ways. Write each total in its box.</source>
      <translation>1. Zwei Würfel können auf 36 Arten fallen. Schreibe jede Summe in ihr Kästchen.</translation>
    </message>
    <message>
      <source>2. This is your grid. Which totals let you finish a row or a column? Colour their boxes in the table.</source>
      <translation>2. Das ist dein Raster. Mit welchen Summen füllst du eine Zeile oder Spalte? Male ihre Kästchen in der Tabelle an.</translation>
    </message>
    <message>
      <source>; </source>
      <comment>between the items of a list, when each has several parts</comment>
      <translation>; </translation>
    </message>
    <message>
      <source>A 1, a 3 or a 5 places one marker. Pick the cell with the dot.</source>
      <translation>Bei 1, 3 oder 5 setzt du einen Stein. Wähle das Feld mit dem Punkt.</translation>
    </message>
    <message>
      <source>A 2 or a 6 removes a marker from the board.</source>
      <translation>Bei einer 2 oder 6 wird ein Stein entfernt.</translation>
    </message>
    <message>
      <source>A 4 can finish any line that has a marker of yours and none of theirs. Begin as many of those lines as you can.</source>
      <translation>Eine 4 füllt jede Reihe, in der ein Stein von dir liegt und kein Gegnerstein. Sorg für möglichst viele davon.</translation>
    </message>
    <message>
      <source>A 4 places two markers. Pick both cells with a dot.</source>
      <translation>Bei einer 4 setzt du zwei Steine. Wähle beide Felder mit Punkt.</translation>
    </message>
    <message>
      <source>A 6 removes one of mine. Pick the outlined O.</source>
      <translation>Bei einer 6 entfernst du einen Stein von mir. Wähle das umrandete O.</translation>
    </message>
    <message>
      <source>A cup</source>
      <comment>a small tournament</comment>
      <translation>Turnier</translation>
    </message>
    <message>
      <source>A cup is under way for {names}.</source>
      <translation>Für {names} läuft ein Turnier.</translation>
    </message>
    <message>
      <source>A day’s five</source>
      <comment>the five puzzles of one day</comment>
      <translation>Fünf eines Tages</translation>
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
      <source>A draw! Let’s play some more!</source>
      <translation>Unentschieden! Lass uns weiterspielen!</translation>
    </message>
    <message>
      <source>A draw! Shall we play one more?</source>
      <translation>Unentschieden! Spielen wir noch eine?</translation>
    </message>
    <message>
      <source>A draw, {winner} to {loser}</source>
      <translation>Unentschieden, {winner} zu {loser}</translation>
    </message>
    <message>
      <source>A draw. One more before my nap?</source>
      <translation>Unentschieden. Noch eine vor dem Nickerchen?</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>Unentschieden. Noch ein Versuch?</translation>
    </message>
    <message>
      <source>A fine chase! Will you try to catch me again?</source>
      <translation>Schöne Jagd! Fängst du mich nächstes Mal?</translation>
    </message>
    <message>
      <source>A first star from {name}</source>
      <translation>Der erste Stern von {name}</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <comment>one who is at another computer</comment>
      <translation>Freund in der Ferne</translation>
    </message>
    <message>
      <source>A friend is waiting for another player.</source>
      <translation>Ein Freund wartet auf jemand anderen hier.</translation>
    </message>
    <message>
      <source>A friend is waiting for this player.</source>
      <translation>Hier wartet ein Freund.</translation>
    </message>
    <message>
      <source>A full column! You win the round.</source>
      <translation>Eine volle Spalte! Du gewinnst die Runde.</translation>
    </message>
    <message>
      <source>A full line wins.</source>
      <comment>under a picture of a board</comment>
      <translation>Eine volle Reihe gewinnt.</translation>
    </message>
    <message>
      <source>A full row or column wins the round. Roll!</source>
      <translation>Eine volle Zeile oder Spalte gewinnt die Runde. Würfle!</translation>
    </message>
    <message>
      <source>A line! Wag, wag!</source>
      <translation>Eine Reihe! Wedel!</translation>
    </message>
    <message>
      <source>A lit number under a grid is a roll that would win the round.</source>
      <translation>Leuchtet unter einem Raster eine Zahl, gewinnt dieser Wurf die Runde.</translation>
    </message>
    <message>
      <source>A marker counts 1 for each line of its own that is not blocked, and 1 for each marker that it alone blocks. On a 6, remove the one that counts most. On a 2, remove the one that counts least.</source>
      <translation>Ein Stein zählt 1 für jede seiner Reihen, die nicht blockiert ist, und 1 für jeden Stein, den nur er blockiert. Bei einer 6 entferne den, der am meisten zählt, bei einer 2 den, der am wenigsten zählt.</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>Bei einer Partie mit einem Freund gibt es den Rückblick erst am Ende.</translation>
    </message>
    <message>
      <source>A match won without losing a round</source>
      <translation>Eine Partie gewonnen, ohne eine Runde zu verlieren</translation>
    </message>
    <message>
      <source>A new hat: {hat}!</source>
      <translation>Ein neuer Hut: {hat}!</translation>
    </message>
    <message>
      <source>A new match brings new dice. Try again!</source>
      <translation>Neue Partie, neues Glück. Versuch es noch mal!</translation>
    </message>
    <message>
      <source>A new player</source>
      <translation>Ein neuer Spieler</translation>
    </message>
    <message>
      <source>A pair, like my ears!</source>
      <translation>Ein Paar, wie Ohren!</translation>
    </message>
    <message>
      <source>A pair. Purr.</source>
      <translation>Ein Pasch. Schnurr.</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>Der App fehlt ein Teil für das Spiel mit Freunden. Installiere sie neu.</translation>
    </message>
    <message>
      <source>A player’s name or choices could not be saved.</source>
      <translation>Der Name oder die Einstellungen eines Spielers ließen sich nicht speichern.</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, and may end with a colon and a port from 1 to 65535.</source>
      <translation>Ein Vermittler wird als Name eines Computers geschrieben. Danach dürfen ein Doppelpunkt und ein Port von 1 bis 65535 stehen.</translation>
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
      <source>A round won with your first move</source>
      <translation>Eine Runde im ersten Zug gewonnen</translation>
    </message>
    <message>
      <source>A second star from {name}</source>
      <translation>Der zweite Stern von {name}</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>Eine gespeicherte Partie ist beschädigt und bleibt unverändert. {cause}</translation>
    </message>
    <message>
      <source>A table kit</source>
      <comment>rules, boards and a score sheet</comment>
      <translation>Spielset</translation>
    </message>
    <message>
      <source>A threat is a line with two markers or more, all of one side. Make yours and break theirs, as many as you can. On a 2, try not to lose yours or unblock theirs.</source>
      <translation>Eine Reihe mit zwei oder mehr Steinen nur einer Seite ist eine Drohung. Schaffe oder störe möglichst viele. Bei einer 2 verliere oder öffne möglichst wenige.</translation>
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
      <source>A win is 2 points, and a draw is 1. Pick a square or a name to change it.</source>
      <translation>Ein Sieg gibt 2 Punkte, ein Remis 1. Wähle ein Kästchen oder einen Namen zum Ändern.</translation>
    </message>
    <message>
      <source>A win with a head start earns no star. A win against an easier opponent does.</source>
      <translation>Mit Vorsprung gibt es keinen Stern, gegen leichtere Gegner schon.</translation>
    </message>
    <message>
      <source>A win without help earns a star. With a hint, this match earns none.</source>
      <translation>Ein Sieg ohne Hilfe bringt einen Stern. Mit einem Tipp bringt diese Partie keinen.</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Info</translation>
    </message>
    <message>
      <source>About your strength</source>
      <comment>of an opponent who plays about as well as the player</comment>
      <translation>Etwa so stark wie du</translation>
    </message>
    <message>
      <source>About your strength: {name}</source>
      <translation>Etwa so stark wie du: {name}</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Accuracy: {figures}. Perfect play is 100.</source>
      <comment>each is a name and a number</comment>
      <translation>Genauigkeit: {figures}. Perfektes Spiel ist 100.</translation>
    </message>
    <message numerus="yes">
      <source>Add %n player(s)</source>
      <translation>
        <numerusform>%n Spieler hinzufügen</numerusform>
        <numerusform>%n Spieler hinzufügen</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>Spieler hinzufügen</translation>
    </message>
    <message>
      <source>Add names</source>
      <translation>Namen hinzufügen</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>Namen hinzufügen…</translation>
    </message>
    <message>
      <source>Add someone</source>
      <comment>a button: to a cup that has begun</comment>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Add up here</source>
      <translation>Hier rechnen</translation>
    </message>
    <message>
      <source>Add up the dice. Write down every way to make that total from numbers that are not crossed out.</source>
      <translation>Zähle die Würfel zusammen. Schreibe alle Wege auf, diese Summe aus nicht gestrichenen Zahlen zu bilden.</translation>
    </message>
    <message>
      <source>Add up the penalties of all five rounds. The lower penalty wins the match.</source>
      <translation>Zählt die Strafpunkte aller fünf Runden zusammen. Wer weniger hat, gewinnt die Partie.</translation>
    </message>
    <message>
      <source>Adding</source>
      <comment>a column: how well a pupil adds up</comment>
      <translation>Rechnen</translation>
    </message>
    <message>
      <source>After that: {match}.</source>
      <comment>Ann against Bo</comment>
      <translation>Danach: {match}.</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.</source>
      <translation>
        <numerusform>Nach {better} hat {marker} %n Feld, das eine Reihe füllt. Nach {move} hat {marker} keines.</numerusform>
        <numerusform>Nach {better} hat {marker} %n Felder, die eine Reihe füllen. Nach {move} hat {marker} keines.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>Nach {better} hat {marker} %n Feld, das eine Reihe füllt. Nach {move}: {count}.</numerusform>
        <numerusform>Nach {better} hat {marker} %n Felder, die eine Reihe füllen. Nach {move}: {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</source>
      <translation>
        <numerusform>Nach {better} würde im nächsten Zug %n von 36 Würfen gewinnen, nach {move} keiner.</numerusform>
        <numerusform>Nach {better} würden im nächsten Zug %n von 36 Würfen gewinnen, nach {move} keiner.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</source>
      <translation>
        <numerusform>Nach {better} würde im nächsten Zug %n von 36 Würfen gewinnen, nach {move} nur {count}.</numerusform>
        <numerusform>Nach {better} würden im nächsten Zug %n von 36 Würfen gewinnen, nach {move} nur {count}.</numerusform>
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
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</source>
      <translation>
        <numerusform>Nach {better} droht {marker} bei %n von 6 Würfen zu gewinnen, nach {move} bei keinem.</numerusform>
        <numerusform>Nach {better} droht {marker} bei %n von 6 Würfen zu gewinnen, nach {move} bei keinem.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>Nach {better} droht {marker} bei %n von 6 Würfen zu gewinnen, nach {move} bei {count} von 6.</numerusform>
        <numerusform>Nach {better} droht {marker} bei %n von 6 Würfen zu gewinnen, nach {move} bei {count} von 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, fewer of the totals from 5 to 9 would win than after another move.</source>
      <translation>Nach {move} würden weniger der Summen von 5 bis 9 gewinnen als nach einem anderen Zug.</translation>
    </message>
    <message>
      <source>After {move}, fewer rolls would win for you than after another move.</source>
      <translation>Nach {move} gewinnst du mit weniger Würfen als nach einem anderen Zug.</translation>
    </message>
    <message>
      <source>After {move}, the other side could still finish a line next turn.</source>
      <translation>Nach {move} kann die Gegenseite im nächsten Zug immer noch eine Reihe füllen.</translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>Nach {move} kann {marker} bei {count} von 6 Würfen sofort gewinnen, nach {better} bei %n von 6.</numerusform>
        <numerusform>Nach {move} kann {marker} bei {count} von 6 Würfen sofort gewinnen, nach {better} bei %n von 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on none.</source>
      <translation>Nach {move} kann {marker} bei {count} von 6 Würfen sofort gewinnen, nach {better} bei keinem.</translation>
    </message>
    <message>
      <source>Against</source>
      <comment>whom to play</comment>
      <translation>Gegen</translation>
    </message>
    <message>
      <source>Against each other</source>
      <translation>Gegeneinander</translation>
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
      <source>Aim for 5 to 9</source>
      <comment>the name of a lesson: be ready to win with these totals</comment>
      <translation>Setz auf 5 bis 9</translation>
    </message>
    <message>
      <source>Aim for 5 to 9: after {better}, the most of those totals would win.</source>
      <translation>Setz auf 5 bis 9: Nach {better} würden die meisten dieser Summen gewinnen.</translation>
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
      <source>Alden’s top hat</source>
      <translation>Aldens Zylinder</translation>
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
      <source>All opponents</source>
      <translation>Alle Gegner</translation>
    </message>
    <message>
      <source>All three stars from {name}</source>
      <translation>Alle drei Sterne von {name}</translation>
    </message>
    <message>
      <source>An arrow key shows the cursor.</source>
      <translation>Eine Pfeiltaste zeigt den Cursor.</translation>
    </message>
    <message>
      <source>An idea to practise in {game}:</source>
      <translation>Eine Idee zum Üben in {game}:</translation>
    </message>
    <message>
      <source>An outlined line needs just one more marker to win.</source>
      <translation>Einer umrandeten Reihe fehlt nur noch ein Stein zum Sieg.</translation>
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
      <source>Another game…</source>
      <comment>a button: offer a friend a rematch at another game</comment>
      <translation>Anderes Spiel…</translation>
    </message>
    <message>
      <source>Another move leaves more lines begun and not blocked than {move} does.</source>
      <translation>Ein anderer Zug lässt mehr begonnene, nicht blockierte Reihen als {move}.</translation>
    </message>
    <message>
      <source>Answers</source>
      <comment>to a worksheet</comment>
      <translation>Lösungen</translation>
    </message>
    <message>
      <source>Any idea</source>
      <comment>puzzles on whatever idea</comment>
      <translation>Alle Ideen</translation>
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
      <source>As the &amp;system</source>
      <translation>Wie das &amp;System</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the file is not valid JSON, so look for a curly quote, a missing or extra comma, or stray text.</source>
      <translation>In Zeile {line}, Spalte {column} ist die Datei kein gültiges JSON. Suche nach einem typografischen Anführungszeichen, einem fehlenden oder überzähligen Komma oder fremdem Text.</translation>
    </message>
    <message>
      <source>At most {limit} players can be added at once.</source>
      <translation>Höchstens {limit} Spieler lassen sich auf einmal hinzufügen.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is mistyped or a pass is missing before it.</source>
      <translation>In Zug {turn} erlaubt eine {roll} {moves}, also ist "{move}" vertippt, oder davor fehlt ein "pass".</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is not a legal move.</source>
      <translation>In Zug {turn} erlaubt eine {roll} {moves}, also ist "{move}" kein gültiger Zug.</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>Zug {turn}: Die Partie ist schon vorbei.</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "move", and a "roll" that lists each die of the game, from 1 to 6.</source>
      <translation>In Zug {turn} braucht das Protokoll "move" und "roll" mit jedem Würfel des Spiels, von 1 bis 6.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the "{field}" field gives {due}.</source>
      <translation>In Zug {turn} steht der Wurf {roll}, aber der Eintrag "{field}" ergibt {due}.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <comment>paper size</comment>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Aw, next time!</source>
      <translation>Och, nächstes Mal!</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Back to the cup</source>
      <translation>Zurück zum Turnier</translation>
    </message>
    <message>
      <source>Back to what was played (R)</source>
      <comment>to the real moves of the match; R is its key</comment>
      <translation>Zurück zu den gespielten Zügen (R)</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Alles sichern</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>Sichern…</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>Wird gesichert…</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Rücktaste</translation>
    </message>
    <message>
      <source>Backups ({pattern})</source>
      <translation>Sicherungen ({pattern})</translation>
    </message>
    <message>
      <source>Bad luck: a 2 removes one of yours. Pick the outlined X.</source>
      <translation>Pech: Bei einer 2 entfernst du einen eigenen Stein. Wähle das umrandete X.</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Bär</translation>
    </message>
    <message>
      <source>Beat an opponent to win its hat. Pick one to wear.</source>
      <translation>Besiege einen Gegner und gewinne seinen Hut. Wähle einen zum Aufsetzen.</translation>
    </message>
    <message>
      <source>Beat {name} without help to win this hat.</source>
      <translation>Besiege {name} ohne Hilfe, um diesen Hut zu gewinnen.</translation>
    </message>
    <message>
      <source>Beat {name}.</source>
      <translation>Sieg gegen {name}.</translation>
    </message>
    <message>
      <source>Before anything else, look for a move that finishes a line. It wins at once.</source>
      <translation>Such immer zuerst nach einem Zug, der eine Reihe füllt. Er gewinnt sofort.</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>Erster Zug der Runde</translation>
    </message>
    <message>
      <source>Begin many lines</source>
      <comment>the name of a lesson</comment>
      <translation>Beginne viele Reihen</translation>
    </message>
    <message>
      <source>Begin many lines: {better} leaves the most that are not blocked.</source>
      <translation>Beginne viele Reihen: Nach {better} sind die meisten davon frei.</translation>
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
      <source>Beginner’s cap</source>
      <translation>Neulings Kappe</translation>
    </message>
    <message>
      <source>Best</source>
      <comment>the best move</comment>
      <translation>Bester</translation>
    </message>
    <message>
      <source>Best game ever! Again, again?</source>
      <translation>Das beste Spiel! Noch mal, noch mal?</translation>
    </message>
    <message>
      <source>Best move</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Bester Zug</translation>
    </message>
    <message>
      <source>Best moves only</source>
      <comment>the name of a feat</comment>
      <translation>Nur beste Züge</translation>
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
      <source>Blank backs in a PDF, for two-sided printing</source>
      <translation>Leere Rückseiten im PDF, für beidseitigen Druck</translation>
    </message>
    <message>
      <source>Blank backs keep the sheets apart in two-sided printing.</source>
      <translation>Leere Rückseiten trennen die Blätter beim beidseitigen Druck.</translation>
    </message>
    <message>
      <source>Block</source>
      <comment>the name of a lesson, a verb: get in the way of the other side's line</comment>
      <translation>Blockiere</translation>
    </message>
    <message>
      <source>Block and threaten: of the best blocks, {better} leaves the most winning rolls.</source>
      <translation>Blockiere und drohe: Von den besten Blockaden lässt {better} die meisten Siegwürfe.</translation>
    </message>
    <message>
      <source>Block: {better} leaves the other side the fewest winning rolls.</source>
      <translation>Blockiere: {better} lässt der Gegenseite die wenigsten Siegwürfe.</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Blau</translation>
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
      <source>Both have a penalty of {penalty}</source>
      <translation>Beide haben {penalty} Strafpunkte</translation>
    </message>
    <message>
      <source>Break two threats: removing {better} spoils two lines at once.</source>
      <translation>Stopp zwei Drohungen: {better} zu entfernen stört zwei Reihen auf einmal.</translation>
    </message>
    <message>
      <source>Bringing your matches up to date. This happens only once.</source>
      <translation>Deine Partien werden auf den neuen Stand gebracht. Das passiert nur einmal.</translation>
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
      <source>Cat</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Katze</translation>
    </message>
    <message>
      <source>Cat has a plan, but forgets it now and then.</source>
      <translation>Katze hat einen Plan, vergisst ihn aber manchmal.</translation>
    </message>
    <message>
      <source>Catch up</source>
      <comment>a button: add the missing turns</comment>
      <translation>Nachtragen</translation>
    </message>
    <message>
      <source>Cat’s bow</source>
      <translation>Katzes Schleife</translation>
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
      <source>Change a player</source>
      <translation>Spieler ändern</translation>
    </message>
    <message>
      <source>Change picture or name</source>
      <translation>Bild oder Namen ändern</translation>
    </message>
    <message>
      <source>Cheep cheep! Shall we play again?</source>
      <translation>Piep, piep! Spielen wir noch mal?</translation>
    </message>
    <message>
      <source>Cheep! Let’s play!</source>
      <translation>Piep! Spielen wir!</translation>
    </message>
    <message>
      <source>Cheep? I’m stuck.</source>
      <translation>Piep? Ich stecke fest.</translation>
    </message>
    <message>
      <source>Chick</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Küken</translation>
    </message>
    <message>
      <source>Chick has only just hatched. It picks any move, and often misses a win.</source>
      <translation>Küken ist gerade erst geschlüpft. Es zieht irgendwie und übersieht oft einen Sieg.</translation>
    </message>
    <message>
      <source>Chick’s eggshell</source>
      <translation>Kükens Eierschale</translation>
    </message>
    <message>
      <source>Choose a folder for the matches</source>
      <translation>Ordner für die Partien wählen</translation>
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
      <source>Close! The best is {move}.</source>
      <comment>nearly right</comment>
      <translation>Knapp! Am besten ist {move}.</translation>
    </message>
    <message>
      <source>Close! Try again.</source>
      <comment>nearly right</comment>
      <translation>Knapp! Versuch es noch mal.</translation>
    </message>
    <message>
      <source>Close: {move} was nearly the best.</source>
      <translation>Knapp: {move} war fast der beste Zug.</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Code of each die</source>
      <comment>a heading: the text that follows the seed</comment>
      <translation>Code je Würfel</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Farbe</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>Spalte {column}: Gib jetzt die Nummer der Zeile ein.</translation>
    </message>
    <message>
      <source>Come back</source>
      <comment>a button: into the cup</comment>
      <translation>Wieder dabei</translation>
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
      <source>Connecting…</source>
      <translation>Verbinde…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message numerus="yes">
      <source>Copied %n player(s). Paste the table into a spreadsheet.</source>
      <translation>
        <numerusform>%n Spieler kopiert. Füge die Tabelle in eine Tabellenkalkulation ein.</numerusform>
        <numerusform>%n Spieler kopiert. Füge die Tabelle in eine Tabellenkalkulation ein.</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>Kopiert. Es verrät keine Lösung.</translation>
    </message>
    <message>
      <source>Copies</source>
      <comment>how many sheets to print</comment>
      <translation>Anzahl</translation>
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
      <source>Count again: another move counts more than {move}.</source>
      <translation>Zähl noch mal: Ein anderer Zug zählt mehr als {move}.</translation>
    </message>
    <message>
      <source>Count again: {move} is not the marker to remove.</source>
      <translation>Zähl noch mal: {move} ist nicht der richtige Stein.</translation>
    </message>
    <message>
      <source>Count the lines through a cell that somebody can still win. Take the cell that has the most.</source>
      <translation>Zähl, wie viele Reihen durch ein Feld laufen, die noch jemand gewinnen kann. Nimm das Feld mit den meisten.</translation>
    </message>
    <message>
      <source>Count the threats again: another move does better than {move}.</source>
      <translation>Zähl die Drohungen noch mal: Ein anderer Zug ist besser als {move}.</translation>
    </message>
    <message>
      <source>Cross out a whole row or column to win the round.</source>
      <translation>Streiche eine ganze Zeile oder Spalte, dann gewinnst du die Runde.</translation>
    </message>
    <message>
      <source>Cross out as few numbers as you can. Those that you keep help you to make later rolls.</source>
      <translation>Streiche so wenige Zahlen wie möglich. Die übrigen helfen dir bei späteren Würfen.</translation>
    </message>
    <message>
      <source>Cross out numbers that add up to the roll. The first to fill a row or a column wins.</source>
      <translation>Streiche Zahlen, die zusammen den Wurf ergeben. Wer zuerst eine Zeile oder Spalte füllt, gewinnt.</translation>
    </message>
    <message>
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>Nach {better} wird in {high} der Fälle eine Reihe in höchstens zwei Zügen voll, nach {move} nur in {low}.</translation>
    </message>
    <message>
      <source>Cup match</source>
      <comment>a badge on a match</comment>
      <translation>Turnier</translation>
    </message>
    <message>
      <source>Cups</source>
      <translation>Pokale</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Tag</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n player(s)?</source>
      <translation>
        <numerusform>%n Spieler löschen?</numerusform>
        <numerusform>%n Spieler löschen?</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete this copy forever?</source>
      <translation>Diese Kopie für immer löschen?</translation>
    </message>
    <message>
      <source>Delete this match from your History?</source>
      <translation>Diese Partie aus deinem Verlauf löschen?</translation>
    </message>
    <message>
      <source>Delete {name}?</source>
      <translation>{name} löschen?</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Löschen…</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>Würfel</translation>
    </message>
    <message>
      <source>Dice against moves</source>
      <comment>luck compared with skill</comment>
      <translation>Glück und Können</translation>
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
      <source>Drew with {name}.</source>
      <translation>Unentschieden gegen {name}.</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>Aussteigen</translation>
    </message>
    <message>
      <source>Each name can be in the cup only once.</source>
      <translation>Jeder Name darf nur einmal im Turnier sein.</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>Jede Seite zeigt zuerst die Spitze einer Kette aus SHA-256-Hashes und verrät bei jedem Zug ein weiteres Glied. Das Protokoll enthält die Spitzen und die neuesten Glieder. Daraus lässt sich jeder Wurf nachrechnen.</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>a worksheet</comment>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>an opponent</comment>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>Elefant</translation>
    </message>
    <message>
      <source>End the cup</source>
      <translation>Turnier beenden</translation>
    </message>
    <message>
      <source>End this cup now?</source>
      <translation>Turnier jetzt beenden?</translation>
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
      <translation>Mit Esc geht es zurück.</translation>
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
      <source>Every roll in this game</source>
      <translation>Alle Würfe in diesem Spiel</translation>
    </message>
    <message>
      <source>Every round</source>
      <comment>the name of a feat</comment>
      <translation>Alle Runden</translation>
    </message>
    <message>
      <source>Everyone</source>
      <comment>a box that ticks all players</comment>
      <translation>Alle</translation>
    </message>
    <message>
      <source>Everyone plays everyone once. Players, guests and computers can all take part.</source>
      <translation>Alle spielen einmal gegeneinander. Spieler, Gäste und Computer können mitmachen.</translation>
    </message>
    <message>
      <source>Everything in it was here already.</source>
      <translation>Alles darin war schon hier.</translation>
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
      <comment>achievements</comment>
      <translation>Erfolge</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win.</source>
      <translation>Fülle eine Zeile, Spalte oder lange Diagonale, dann gewinnst du.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A 1, 3 or 5 places one marker, and a 4 places two.</source>
      <translation>Fülle eine Zeile, Spalte oder lange Diagonale, dann gewinnst du. Bei 1, 3 oder 5 setzt du einen Stein, bei 4 zwei.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A full board with no line is a draw.</source>
      <translation>Wer eine Zeile, Spalte oder lange Diagonale füllt, gewinnt. Volles Brett ohne Reihe: unentschieden.</translation>
    </message>
    <message>
      <source>Find every way</source>
      <translation>Finde alle Wege</translation>
    </message>
    <message>
      <source>Find the best move in {game}.</source>
      <translation>Finde den besten Zug in {game}.</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>Finde den besten Zug.</translation>
    </message>
    <message>
      <source>Find the lines through a cell that somebody can still win. Count 1 for each line, and 1 for each marker on it. Take the cell that counts most.</source>
      <translation>Such die Reihen durch ein Feld, die noch jemand gewinnen kann. Zähl 1 für jede Reihe und 1 für jeden Stein darin. Nimm das Feld, das am meisten zählt.</translation>
    </message>
    <message numerus="yes">
      <source>Finish %n more match(es) of {game} without help to see which opponent you play like.</source>
      <translation>
        <numerusform>Beende noch %n Partie {game} ohne Hilfe, dann siehst du deine Spielstärke.</numerusform>
        <numerusform>Beende noch %n Partien {game} ohne Hilfe, dann siehst du deine Spielstärke.</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Abkürzen</translation>
    </message>
    <message>
      <source>Finish the line</source>
      <comment>the name of a lesson</comment>
      <translation>Füll die Reihe</translation>
    </message>
    <message>
      <source>Finish the line: {better} wins at once.</source>
      <translation>Füll die Reihe: {better} gewinnt sofort.</translation>
    </message>
    <message>
      <source>First add up the dots on both dice, and pick the total.</source>
      <translation>Zähl erst die Punkte beider Würfel zusammen und wähle die Summe.</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>Erster Spieler</translation>
    </message>
    <message>
      <source>First to 3 wins</source>
      <translation>Sieg bei 3 Runden</translation>
    </message>
    <message>
      <source>Five choices or more, and the best each time</source>
      <translation>Fünfmal oder öfter die Wahl, stets die beste</translation>
    </message>
    <message>
      <source>Five puzzles for {date}</source>
      <translation>Fünf Rätsel für den {date}</translation>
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
      <source>Four in a line win, but my O is in your way. Roll!</source>
      <translation>Vier in einer Reihe gewinnen, aber mein O ist im Weg. Würfle!</translation>
    </message>
    <message>
      <source>Four in a row: you win! A column or a long diagonal wins too.</source>
      <translation>Vier in einer Zeile: Du gewinnst! Auch eine Spalte oder lange Diagonale gewinnt.</translation>
    </message>
    <message>
      <source>Fox</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Fuchs</translation>
    </message>
    <message>
      <source>Fox is clever. It often misses the best move, but seldom by much.</source>
      <translation>Fuchs ist schlau. Er verpasst oft den besten Zug, aber meist nur knapp.</translation>
    </message>
    <message>
      <source>Fox’s feathered hat</source>
      <translation>Federhut von Fuchs</translation>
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
      <source>Frog</source>
      <translation>Frosch</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>Aus einer Datei…</translation>
    </message>
    <message>
      <source>From your own matches, to try again.</source>
      <comment>stands under a number of positions</comment>
      <translation>Aus deinen Partien, zum Wiederholen.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <source>Get ready to win</source>
      <comment>the name of a lesson</comment>
      <translation>Bereite den Sieg vor</translation>
    </message>
    <message>
      <source>Get ready to win: {better} leaves the most winning rolls.</source>
      <translation>Bereite den Sieg vor: Nach {better} gewinnen die meisten Würfe.</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>Sensation</translation>
    </message>
    <message>
      <source>Give up the least</source>
      <comment>the name of a lesson: remove the own marker that matters least</comment>
      <translation>Gib wenig her</translation>
    </message>
    <message>
      <source>Give up the least: {better} is needed least to block or to build.</source>
      <translation>Gib wenig her: {better} wird zum Blockieren oder Bauen am wenigsten gebraucht.</translation>
    </message>
    <message>
      <source>Go for the cheapest line: after {better}, a line needs the smallest sum.</source>
      <translation>Nimm die billigste Reihe: Nach {better} fehlt am wenigsten.</translation>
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
      <comment>a greeting as a match begins</comment>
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
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>Raster: {name}</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Gast</translation>
    </message>
    <message>
      <source>Guest’s name</source>
      <translation>Name des Gastes</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>a worksheet</comment>
      <translation>Schwer</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>an opponent</comment>
      <translation>Schwer</translation>
    </message>
    <message>
      <source>Hats</source>
      <translation>Hüte</translation>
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
      <source>Here is an example.</source>
      <translation>Hier ist ein Beispiel.</translation>
    </message>
    <message>
      <source>Here the numbers lie in a new order.</source>
      <translation>Hier liegen die Zahlen in neuer Reihenfolge.</translation>
    </message>
    <message>
      <source>Hey, I liked that one!</source>
      <translation>He, den mochte ich!</translation>
    </message>
    <message>
      <source>Hey, that’s my toy!</source>
      <translation>He, mein Spielzeug!</translation>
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
      <source>Hoo! In one swoop!</source>
      <translation>Huhu! Wie im Flug!</translation>
    </message>
    <message>
      <source>Hoo! My marker!</source>
      <translation>Huhu! Mein Stein!</translation>
    </message>
    <message>
      <source>Hoo! Two at once.</source>
      <translation>Huhu! Gleich zwei.</translation>
    </message>
    <message>
      <source>Hoo! Two the same!</source>
      <translation>Huhu! Zwei gleiche!</translation>
    </message>
    <message>
      <source>Hoo. Let us begin.</source>
      <translation>Huhu. Fangen wir an.</translation>
    </message>
    <message>
      <source>Hooray for you!</source>
      <translation>Ein Hurra für dich!</translation>
    </message>
    <message>
      <source>How hard</source>
      <translation>Wie schwer</translation>
    </message>
    <message>
      <source>How many dots are there in all?</source>
      <translation>Wie viele Punkte sind es zusammen?</translation>
    </message>
    <message>
      <source>How many of the 36 rolls win?</source>
      <translation>Wie viele der 36 Würfe gewinnen?</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>Wie viel</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>So geht’s</translation>
    </message>
    <message>
      <source>How well do you play?</source>
      <translation>Wie gut spielst du?</translation>
    </message>
    <message>
      <source>How well does {name} play?</source>
      <translation>Wie gut spielt {name}?</translation>
    </message>
    <message>
      <source>How well they play</source>
      <translation>Spielstärke</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>Ich rechne selbst</translation>
    </message>
    <message>
      <source>I did it! Cheep!</source>
      <translation>Geschafft! Piep!</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>Code eingeben</translation>
    </message>
    <message>
      <source>I lost, so the numbers I have left are my penalty. After five rounds, the lower penalty wins.</source>
      <translation>Ich habe verloren: Meine übrigen Zahlen sind Strafpunkte. Wer nach fünf Runden weniger hat, gewinnt.</translation>
    </message>
    <message>
      <source>I must let this one go.</source>
      <translation>Der muss wohl gehen.</translation>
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
      <source>I pecked my own!</source>
      <translation>Ups, das war meiner!</translation>
    </message>
    <message>
      <source>I send a code</source>
      <translation>Code senden</translation>
    </message>
    <message>
      <source>I shall watch and wait.</source>
      <translation>Ich warte und wache.</translation>
    </message>
    <message>
      <source>I sneaked in a line!</source>
      <translation>Heimlich eine Reihe!</translation>
    </message>
    <message>
      <source>I was sitting there!</source>
      <translation>Da saß ich doch!</translation>
    </message>
    <message>
      <source>Idea</source>
      <translation>Idee</translation>
    </message>
    <message>
      <source>If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers.</source>
      <translation>Kann die Gegenseite im nächsten Zug eine Reihe füllen, stell dich in den Weg. Denk dran: Eine 4 setzt zwei Steine.</translation>
    </message>
    <message>
      <source>If you can cross out something, you must. If you cannot, you pass.</source>
      <translation>Wenn du etwas streichen kannst, musst du es tun. Wenn nicht, setzt du aus.</translation>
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
      <source>In the match you played {move}, and this time {now}.</source>
      <translation>In der Partie hast du {move} gespielt, diesmal {now}.</translation>
    </message>
    <message>
      <source>In the match you played {move}.</source>
      <translation>In der Partie hast du {move} gespielt.</translation>
    </message>
    <message>
      <source>In the position, "{cell}" is not on the grid, or is given twice.</source>
      <translation>In der Stellung gibt es "{cell}" nicht, oder es ist doppelt angegeben.</translation>
    </message>
    <message>
      <source>In the position, "{field}" must be from {lowest} to {highest}, and not {value}.</source>
      <translation>In der Stellung muss "{field}" von {lowest} bis {highest} sein, nicht {value}.</translation>
    </message>
    <message>
      <source>In {game} you play about like {name}.</source>
      <translation>In {game} spielst du etwa wie {name}.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Einladung</translation>
    </message>
    <message>
      <source>Invite</source>
      <comment>a button: make a code to send to a friend</comment>
      <translation>Einladen</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>Einladen oder mitspielen</translation>
    </message>
    <message>
      <source>It cannot be read.</source>
      <comment>a copy</comment>
      <translation>Sie lässt sich nicht lesen.</translation>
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
      <source>It is your turn, and you have rolled. Find the best move.</source>
      <translation>Du bist dran und hast gewürfelt. Finde den besten Zug.</translation>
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
      <source>It matters most if you roll {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Am meisten zählt das, wenn du als Nächstes eine {roll} würfelst: Dann ist {better} um {gap} besser als {move}.</translation>
    </message>
    <message>
      <source>It matters most if {name} rolls {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Am meisten zählt das, wenn {name} als Nächstes eine {roll} würfelt: Dann ist {better} um {gap} besser als {move}.</translation>
    </message>
    <message>
      <source>It was a close match.</source>
      <translation>Es war eine knappe Partie.</translation>
    </message>
    <message numerus="yes">
      <source>It will wait in History, but leaving it ends your run of %n win(s).</source>
      <translation>
        <numerusform>Sie wartet im Verlauf, aber deine Serie von %n Sieg endet damit.</numerusform>
        <numerusform>Sie wartet im Verlauf, aber deine Serie von %n Siegen endet damit.</numerusform>
      </translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>Der Code gilt dann nicht mehr.</translation>
    </message>
    <message>
      <source>Its own colour</source>
      <comment>of an animal</comment>
      <translation>Eigene Farbe</translation>
    </message>
    <message>
      <source>It’s a draw! One more?</source>
      <translation>Unentschieden! Noch eine?</translation>
    </message>
    <message>
      <source>I’ll bury this one.</source>
      <translation>Den vergrabe ich.</translation>
    </message>
    <message>
      <source>I’ll hide my tracks.</source>
      <translation>Spuren verwischen!</translation>
    </message>
    <message>
      <source>I’ll sit and stay.</source>
      <translation>Ich mache brav Sitz.</translation>
    </message>
    <message>
      <source>I’m awake. Let’s play.</source>
      <translation>Bin wach. Spielen wir.</translation>
    </message>
    <message>
      <source>Join</source>
      <comment>a button: accept a friend's invitation</comment>
      <translation>Mitspielen</translation>
    </message>
    <message>
      <source>Just starting</source>
      <comment>how well someone plays</comment>
      <translation>Fängt gerade an</translation>
    </message>
    <message>
      <source>Keep it</source>
      <comment>a button: keep the move that the coach has stopped</comment>
      <translation>So lassen</translation>
    </message>
    <message>
      <source>Keep it simple: no percentages, grades or streaks</source>
      <translation>Einfacher Modus: keine Prozente, Bewertungen oder Serien</translation>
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
      <source>Knows the rules</source>
      <comment>how well someone plays</comment>
      <translation>Kennt die Regeln</translation>
    </message>
    <message>
      <source>Ladybird</source>
      <translation>Marienkäfer</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>Lernen</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>Partie verlassen</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>Diese Partie verlassen?</translation>
    </message>
    <message>
      <source>Lesson: {idea}</source>
      <translation>Lektion: {idea}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Lektionen</translation>
    </message>
    <message>
      <source>Let’s try it together. Press Roll.</source>
      <translation>Probieren wir es zusammen. Drück „Würfeln“.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Lizenzen</translation>
    </message>
    <message>
      <source>Lion</source>
      <translation>Löwe</translation>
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
      <source>Losing costs {sum}</source>
      <comment>the penalty for losing this round now</comment>
      <translation>Verlieren kostet {sum}</translation>
    </message>
    <message>
      <source>Losing this round costs {sum}. The penalties so far add up to {total}.</source>
      <translation>Diese Runde zu verlieren kostet {sum}. Bisher sind es {total} Strafpunkte.</translation>
    </message>
    <message>
      <source>Lost to {name}.</source>
      <translation>Niederlage gegen {name}.</translation>
    </message>
    <message>
      <source>Lower penalty wins</source>
      <translation>Weniger Strafpunkte siegen</translation>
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
      <source>Make a fork: {better} leaves two ways to win.</source>
      <translation>Bau eine Gabel: {better} öffnet zwei Wege zum Sieg.</translation>
    </message>
    <message>
      <source>Make a threat: {better} leaves the most winning rolls.</source>
      <translation>Droh mit dem Sieg: Nach {better} gewinnen die meisten Würfe.</translation>
    </message>
    <message>
      <source>Make and break threats</source>
      <comment>the name of a lesson</comment>
      <translation>Drohen und stören</translation>
    </message>
    <message>
      <source>Make and break threats: removing {better} loses or unblocks the fewest threats.</source>
      <translation>Drohen und stören: Ohne {better} gehen die wenigsten Drohungen verloren oder auf.</translation>
    </message>
    <message>
      <source>Make and break threats: {better} makes or breaks the most of them.</source>
      <translation>Drohen und stören: {better} schafft oder stört die meisten Drohungen.</translation>
    </message>
    <message>
      <source>Make each copy different</source>
      <translation>Jedes Blatt anders</translation>
    </message>
    <message>
      <source>Make it even</source>
      <comment>with a head start for the weaker side</comment>
      <translation>Ausgleichen</translation>
    </message>
    <message>
      <source>Making the sheets…</source>
      <translation>Die Blätter werden erstellt…</translation>
    </message>
    <message>
      <source>Match records ({pattern})</source>
      <translation>Partieprotokolle ({pattern})</translation>
    </message>
    <message>
      <source>Match {number} of {matches}.</source>
      <translation>Partie {number} von {matches}.</translation>
    </message>
    <message>
      <source>Match {round}</source>
      <comment>the first match, the second and so on</comment>
      <translation>Partie {round}</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partien</translation>
    </message>
    <message>
      <source>Matches and friends</source>
      <translation>Partien und Freunde</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>a worksheet</comment>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menü</translation>
    </message>
    <message>
      <source>Monkey</source>
      <translation>Affe</translation>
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
      <source>Mouse</source>
      <comment>the animal</comment>
      <translation>Maus</translation>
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
      <source>My whiskers! Already?</source>
      <translation>Miau! Jetzt schon?</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Name</translation>
    </message>
    <message>
      <source>Neck and neck! One more run?</source>
      <translation>Kopf an Kopf! Noch ein Rennen?</translation>
    </message>
    <message>
      <source>Neither side can play, so each takes the numbers that it has left as a penalty.</source>
      <translation>Keine Seite kann ziehen. Beide bekommen ihre übrigen Zahlen als Strafpunkte.</translation>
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
      <source>New ones</source>
      <comment>a button: other puzzles or grids of the same kind</comment>
      <translation>Neu mischen</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>a button: to the next step</comment>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <comment>the second best move</comment>
      <translation>Am zweitbesten: {move} ({chances}).</translation>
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
      <source>Next: {match}</source>
      <comment>Ann against Bo</comment>
      <translation>Als Nächstes: {match}</translation>
    </message>
    <message>
      <source>Nicely done.</source>
      <translation>Gut gemacht.</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>Noch keine Antworten</translation>
    </message>
    <message>
      <source>No backup was made, because {reason}.</source>
      <translation>Es wurde keine Sicherung angelegt: {reason}.</translation>
    </message>
    <message>
      <source>No head start is needed. This match is about even already.</source>
      <translation>Kein Vorsprung nötig. Die Partie ist schon etwa ausgeglichen.</translation>
    </message>
    <message>
      <source>No head start: even the smallest would tip the match too far the other way.</source>
      <translation>Kein Vorsprung: Schon der kleinste wäre zu viel.</translation>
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
      <source>No program here opens PDF files. It is saved as {path}.</source>
      <translation>Kein Programm hier öffnet PDF-Dateien. Die Datei liegt unter {path}.</translation>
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
      <source>No way through.</source>
      <translation>Kein Durchkommen.</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Niemand</translation>
    </message>
    <message>
      <source>Nobody has answered yet. Check that you both have the same code, and that you both have the app open.</source>
      <translation>Noch hat niemand geantwortet. Prüft, ob ihr denselben Code habt und beide die App offen habt.</translation>
    </message>
    <message>
      <source>Nobody will win it. To resume it later instead, just leave this page: it waits under New match.</source>
      <translation>Dann gewinnt es niemand. Willst du später weiterspielen, verlass einfach diese Seite: Es wartet unter „Neue Partie“.</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>Gerade nicht verfügbar</translation>
    </message>
    <message>
      <source>Not bad at all.</source>
      <translation>Gar nicht übel.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Nicht jetzt</translation>
    </message>
    <message>
      <source>Not played yet.</source>
      <translation>Noch nicht gespielt.</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <comment>each is a run, as 1, 2, 3</comment>
      <translation>Nicht ganz. Zählen wir: {first} und weiter mit {second}.</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>Nicht ganz. Am besten ist {move}.</translation>
    </message>
    <message>
      <source>Not quite. Try again.</source>
      <translation>Nicht ganz. Versuch es noch mal.</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>Nicht deine Schuld.</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved.</source>
      <translation>An deinen Freund wird erst wieder gesendet, wenn sich diese Partie speichern lässt.</translation>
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
      <source>Nothing is sent or received until you agree to the relay {relay}.</source>
      <translation>Nichts wird gesendet oder empfangen, bis du dem Vermittler {relay} zustimmst.</translation>
    </message>
    <message>
      <source>Nothing was changed, because {reason}.</source>
      <translation>Nichts wurde geändert: {reason}.</translation>
    </message>
    <message>
      <source>Nothing was lost.</source>
      <translation>Nichts ist verloren gegangen.</translation>
    </message>
    <message>
      <source>Nothing was restored, because {reason}.</source>
      <translation>Nichts wurde wiederhergestellt: {reason}.</translation>
    </message>
    <message>
      <source>Now press Confirm.</source>
      <translation>Drück jetzt „Bestätigen“.</translation>
    </message>
    <message>
      <source>Now your row is free. Roll!</source>
      <translation>Jetzt ist deine Zeile frei. Würfle!</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Octopus</source>
      <translation>Krake</translation>
    </message>
    <message>
      <source>Off the table it goes.</source>
      <translation>Runter vom Tisch.</translation>
    </message>
    <message>
      <source>Oh no, poor you!</source>
      <translation>Oje, wie schade!</translation>
    </message>
    <message>
      <source>Oh! I could have won.</source>
      <translation>Oh! Sieg übersehen.</translation>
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
      <source>Oh, that was clever.</source>
      <translation>Oh, das war schlau.</translation>
    </message>
    <message>
      <source>On a 2, keep the markers that block a line or build one. Remove the one that does least.</source>
      <translation>Behalte bei einer 2 die Steine, die eine Reihe blockieren oder bauen. Entferne den, der am wenigsten nützt.</translation>
    </message>
    <message>
      <source>On your own grid, cross out one, two, three or four numbers that add up to your roll. For an 8, that could be 8, or 3 and 5, or 1, 2 and 5.</source>
      <translation>Streiche bei dir eine, zwei, drei oder vier Zahlen, die zusammen deinen Wurf ergeben. Bei einer 8 etwa die 8, oder 3 und 5, oder 1, 2 und 5.</translation>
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
      <source>One less</source>
      <translation>Eins weniger</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>Eins mehr</translation>
    </message>
    <message>
      <source>One number alone counts too. Use no number twice in one sum.</source>
      <translation>Eine Zahl allein zählt auch. Nimm in einer Rechnung keine Zahl doppelt.</translation>
    </message>
    <message>
      <source>One of you is X and the other is O. Take turns to roll one die, and do what it says.</source>
      <translation>Eine Seite ist X, die andere O. Werft abwechselnd einen Würfel und tut, was er sagt.</translation>
    </message>
    <message>
      <source>One on each line, or with commas between them</source>
      <translation>Einer pro Zeile, oder mit Kommas dazwischen</translation>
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
      <source>One, two! Cheep!</source>
      <translation>Eins, zwei! Piep!</translation>
    </message>
    <message>
      <source>Oops! I missed a win.</source>
      <translation>Huch! Sieg verpasst.</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>Huch, nichts geht.</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Partie öffnen</translation>
    </message>
    <message>
      <source>Open the PDF</source>
      <translation>PDF öffnen</translation>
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
      <source>Orange</source>
      <comment>the colour</comment>
      <translation>Orange</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Autsch!</translation>
    </message>
    <message>
      <source>Owl</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Eule</translation>
    </message>
    <message>
      <source>Owl sees nearly everything, and is hard to beat.</source>
      <translation>Eule sieht fast alles und ist schwer zu schlagen.</translation>
    </message>
    <message>
      <source>Owl’s scholar’s cap</source>
      <translation>Eules Doktorhut</translation>
    </message>
    <message>
      <source>PDF files ({pattern})</source>
      <translation>PDF-Dateien ({pattern})</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>Papierformat</translation>
    </message>
    <message>
      <source>Paper: {size}</source>
      <translation>Papier: {size}</translation>
    </message>
    <message>
      <source>Paper: {size}, or {other} in a PDF</source>
      <translation>Papier: {size}, im PDF {other}</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a turn without a move</comment>
      <translation>Aussetzen</translation>
    </message>
    <message>
      <source>Past days</source>
      <comment>the calendar of the daily puzzles</comment>
      <translation>Frühere Tage</translation>
    </message>
    <message>
      <source>Paste</source>
      <comment>a button: take the code from the clipboard</comment>
      <translation>Einfügen</translation>
    </message>
    <message>
      <source>Paste or type the names</source>
      <translation>Namen einfügen oder tippen</translation>
    </message>
    <message>
      <source>Patience pays.</source>
      <translation>Geduld lohnt sich.</translation>
    </message>
    <message>
      <source>Penalties</source>
      <comment>points against a player; not a punishment</comment>
      <translation>Strafpunkte</translation>
    </message>
    <message>
      <source>Penalties: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Strafpunkte: {first}, {second}</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>Strafpunkte: {name}</translation>
    </message>
    <message>
      <source>Penalty: {penalty}.</source>
      <translation>Strafpunkte: {penalty}.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pinguin</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfekt</translation>
    </message>
    <message>
      <source>Perfect always plays the best move. Only the dice can beat it.</source>
      <translation>Perfekt spielt immer den besten Zug. Da helfen nur die Würfel.</translation>
    </message>
    <message>
      <source>Perfect’s crown</source>
      <translation>Perfekts Krone</translation>
    </message>
    <message>
      <source>Person</source>
      <comment>an opponent who is not a computer</comment>
      <translation>Mensch</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>Wähle ein Feld, um den Stein zu ändern.</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>Wähle ein Feld.</translation>
    </message>
    <message>
      <source>Pick a feat to see how it is earned.</source>
      <translation>Wähle einen Erfolg, um zu sehen, wie man ihn bekommt.</translation>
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
      <source>Pick a number to swap with {number}.</source>
      <translation>Wähle die Zahl, die mit der {number} den Platz tauscht.</translation>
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
      <source>Pick how well they play. You can change it for each one later.</source>
      <translation>Wähle, wie gut sie spielen. Das kannst du später einzeln ändern.</translation>
    </message>
    <message>
      <source>Pick how well {name} plays.</source>
      <translation>Wähle, wie gut {name} spielt.</translation>
    </message>
    <message>
      <source>Pick it to wear it.</source>
      <translation>Zum Aufsetzen wählen.</translation>
    </message>
    <message>
      <source>Pick numbers that add up to {roll}.</source>
      <translation>Wähle Zahlen, die zusammen {roll} ergeben.</translation>
    </message>
    <message>
      <source>Pick someone, or type a guest’s name.</source>
      <translation>Wähle jemanden oder tippe den Namen eines Gastes.</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>Wähle den Rest des Zuges.</translation>
    </message>
    <message>
      <source>Pick the roll</source>
      <translation>Wähle den Wurf</translation>
    </message>
    <message>
      <source>Pick three to six faces.</source>
      <translation>Wähle drei bis sechs Gesichter.</translation>
    </message>
    <message>
      <source>Pick two different people.</source>
      <translation>Wähle zwei verschiedene Personen.</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>Wähle zwei freie Felder.</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Bild</translation>
    </message>
    <message>
      <source>Pig</source>
      <translation>Schwein</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>Rosa</translation>
    </message>
    <message>
      <source>Place one</source>
      <comment>one marker</comment>
      <translation>Einen Stein setzen</translation>
    </message>
    <message>
      <source>Place one of your markers on an empty cell.</source>
      <translation>Setze einen Stein auf ein freies Feld.</translation>
    </message>
    <message>
      <source>Place two</source>
      <comment>two markers</comment>
      <translation>Zwei Steine setzen</translation>
    </message>
    <message>
      <source>Place two of your markers.</source>
      <translation>Setze zwei deiner Steine.</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a button or a tab: begin a match</comment>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>Spiel mit einem Freund in der Ferne, live oder einen Zug pro Tag. Einer schickt einen Code, der andere gibt ihn ein.</translation>
    </message>
    <message>
      <source>Play a match</source>
      <comment>a button: go to the game</comment>
      <translation>Partie spielen</translation>
    </message>
    <message>
      <source>Play for a cup under New match. Those that you win stand here.</source>
      <translation>Spiel unter „Neue Partie“ ein Turnier. Deine Pokale stehen dann hier.</translation>
    </message>
    <message>
      <source>Play here</source>
      <comment>a button: resume the match on this computer</comment>
      <translation>Hier spielen</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Jetzt spielen</translation>
    </message>
    <message>
      <source>Play off</source>
      <comment>a button: play for the cup</comment>
      <translation>Stechen</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>Lösen</translation>
    </message>
    <message>
      <source>Play someone here, or a friend elsewhere.</source>
      <translation>Spiel mit jemandem hier oder mit einem Freund in der Ferne.</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>Diesen Zug spielen</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <comment>a button: start a match against</comment>
      <translation>Gegen {name}</translation>
    </message>
    <message>
      <source>Play-off</source>
      <translation>Stechen</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>the move that was made</comment>
      <translation>Gespielt</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Spieler {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>Mit {better} liegen die Chancen bei {high}, mit {move} bei {low}.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line, but another move does.</source>
      <translation>{move} füllt keine Reihe, ein anderer Zug aber schon.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line.</source>
      <translation>{move} füllt keine Reihe.</translation>
    </message>
    <message>
      <source>Plays like {name}</source>
      <translation>Spielt wie {name}</translation>
    </message>
    <message>
      <source>Plays well</source>
      <comment>how well someone plays</comment>
      <translation>Spielt gut</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Practice dice</source>
      <translation>Übungswürfel</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Üben</translation>
    </message>
    <message>
      <source>Press Next round.</source>
      <translation>Weiter geht’s mit „Nächste Runde“.</translation>
    </message>
    <message>
      <source>Press Next, or Review to see how it went.</source>
      <translation>Drück „Weiter“, oder sieh im Rückblick, wie es lief.</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>Drück „Revanche“ für eine neue Partie, oder sieh im Rückblick, wie es lief.</translation>
    </message>
    <message>
      <source>Preview: {sheet}</source>
      <translation>Vorschau: {sheet}</translation>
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
      <source>Print</source>
      <translation>Drucken</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Drucken…</translation>
    </message>
    <message>
      <source>Pup</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Welpe</translation>
    </message>
    <message>
      <source>Pup is keen, but looks away now and then and misses a win.</source>
      <translation>Welpe ist eifrig, schaut aber manchmal weg und übersieht einen Sieg.</translation>
    </message>
    <message>
      <source>Pup’s party hat</source>
      <translation>Welpes Partyhut</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>Lila</translation>
    </message>
    <message>
      <source>Purr. Just as planned.</source>
      <translation>Schnurr. Wie geplant.</translation>
    </message>
    <message>
      <source>Purr. That was nice. Stay for another?</source>
      <translation>Schnurr. Das war schön. Bleibst du noch?</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Rätsel {number}</translation>
    </message>
    <message>
      <source>Puzzle {number}, not solved</source>
      <translation>Rätsel {number}, nicht gelöst</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>Rätsel {number}, richtig</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Rätsel</translation>
    </message>
    <message>
      <source>Puzzles on this</source>
      <comment>a button: puzzles on the idea of this lesson</comment>
      <translation>Rätsel dazu</translation>
    </message>
    <message>
      <source>Puzzles: {game}</source>
      <translation>Rätsel: {game}</translation>
    </message>
    <message>
      <source>Quicker than a fox!</source>
      <translation>Flinker als ein Fuchs!</translation>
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
      <source>Rabbit</source>
      <translation>Hase</translation>
    </message>
    <message>
      <source>Re&amp;do</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <source>Re&amp;store…</source>
      <translation>W&amp;iederherstellen…</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>Vorlesen</translation>
    </message>
    <message>
      <source>Read aloud is on, but Mute keeps it silent.</source>
      <translation>Vorlesen ist an, aber der Ton ist aus.</translation>
    </message>
    <message>
      <source>Read aloud keeps silent while a screen reader is running.</source>
      <translation>Vorlesen bleibt still, solange ein Screenreader läuft.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install one in the system’s settings for speech.</source>
      <translation>Zum Vorlesen fehlt eine Stimme für {language}: Installiere eine in den Systemeinstellungen für die Sprachausgabe.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install {packages}.</source>
      <translation>Zum Vorlesen fehlt eine Stimme für {language}: Installiere {packages}.</translation>
    </message>
    <message>
      <source>Read as</source>
      <comment>how a line with a comma is understood</comment>
      <translation>Lesen als</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Ready for a harder opponent?</source>
      <translation>Bereit für einen stärkeren Gegner?</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>Lust auf mehr? Bei „Gemischt“ liegen die Zahlen in jeder Partie anders. Da gibt es mehr zu knobeln.</translation>
    </message>
    <message>
      <source>Ready for my tricks?</source>
      <translation>Bereit für Tricks?</translation>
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
      <source>Remove one of the other player’s markers.</source>
      <translation>Entferne einen Stein der anderen Seite.</translation>
    </message>
    <message>
      <source>Remove one of theirs</source>
      <comment>one of the other side's markers</comment>
      <translation>Gegnerstein entfernen</translation>
    </message>
    <message>
      <source>Remove one of your own markers.</source>
      <translation>Entferne einen deiner Steine.</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <comment>one of your own markers</comment>
      <translation>Eigenen Stein entfernen</translation>
    </message>
    <message>
      <source>Remove the right marker</source>
      <comment>the name of a lesson: right means correct</comment>
      <translation>Entferne den richtigen Stein</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the least.</source>
      <translation>Entferne den richtigen Stein: {better} baut und blockiert am wenigsten.</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the most.</source>
      <translation>Entferne den richtigen Stein: {better} baut und blockiert am meisten.</translation>
    </message>
    <message>
      <source>Remove this guest</source>
      <translation>Diesen Gast entfernen</translation>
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
      <source>Restore</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message numerus="yes">
      <source>Restore %n backup(s)?</source>
      <translation>
        <numerusform>%n Sicherung wiederherstellen?</numerusform>
        <numerusform>%n Sicherungen wiederherstellen?</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
      <source>Restore {name}?</source>
      <translation>{name} wiederherstellen?</translation>
    </message>
    <message>
      <source>Restored: {counts}.</source>
      <translation>Wiederhergestellt: {counts}.</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>Wiederherstellen…</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Resume</source>
      <comment>a button: take up what was left unfinished</comment>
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
      <source>Review it now?</source>
      <translation>Rückblick jetzt ansehen?</translation>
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
      <source>Roll {roll}</source>
      <comment>a noun: a roll of 7</comment>
      <translation>Wurf {roll}</translation>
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
      <source>Rounds won: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Gewonnene Runden: {first}, {second}</translation>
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
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Als PDF speichern</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>Als PDF speichern…</translation>
    </message>
    <message>
      <source>Save low numbers: {better} keeps more of them for later.</source>
      <translation>Spar kleine Zahlen: {better} lässt mehr davon für später übrig.</translation>
    </message>
    <message numerus="yes">
      <source>Saved %n page(s) as {name}.</source>
      <translation>
        <numerusform>%n Seite als {name} gespeichert.</numerusform>
        <numerusform>%n Seiten als {name} gespeichert.</numerusform>
      </translation>
    </message>
    <message>
      <source>Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends.</source>
      <translation>In {name} gesichert: {counts}. Gib die Datei nicht weiter, denn sie enthält die Schlüssel zu deinen Partien mit Freunden.</translation>
    </message>
    <message>
      <source>Say whether each of these players is new, or is someone who is here already.</source>
      <translation>Gib bei jedem dieser Spieler an, ob er neu ist oder schon hier spielt.</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>Sagen…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Punktezettel</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>Zweiter Spieler</translation>
    </message>
    <message>
      <source>See how</source>
      <comment>a button: show the figures of one's own play</comment>
      <translation>Ansehen</translation>
    </message>
    <message>
      <source>Seed</source>
      <comment>a text that fixes the dice</comment>
      <translation>Startwert</translation>
    </message>
    <message>
      <source>Send this code to your friend, who types it in under New match. You can play while you wait.</source>
      <translation>Schick diesen Code deinem Freund. Er gibt ihn unter „Neue Partie“ ein. Du kannst solange weiterspielen.</translation>
    </message>
    <message>
      <source>Sending the sheets to the printer…</source>
      <translation>Die Blätter gehen an den Drucker…</translation>
    </message>
    <message numerus="yes">
      <source>Sent %n page(s) to {printer}.</source>
      <translation>
        <numerusform>%n Seite an {printer} gesendet.</numerusform>
        <numerusform>%n Seiten an {printer} gesendet.</numerusform>
      </translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>Aufbau</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <comment>a greeting as a match begins</comment>
      <translation>Spielen wir?</translation>
    </message>
    <message>
      <source>Share the cup</source>
      <translation>Pokal teilen</translation>
    </message>
    <message>
      <source>Sheet</source>
      <comment>a worksheet</comment>
      <translation>Blatt</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <comment>a worksheet</comment>
      <translation>Blatt {number}</translation>
    </message>
    <message>
      <source>Show me</source>
      <comment>a button: show the answer</comment>
      <translation>Zeig es mir</translation>
    </message>
    <message>
      <source>Show me how</source>
      <comment>a button: teach me the game</comment>
      <translation>Zeig mir, wie</translation>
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
      <source>Show the figures</source>
      <translation>Zahlen zeigen</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>Tipp zeigen</translation>
    </message>
    <message>
      <source>Show the scores</source>
      <translation>Bewertung zeigen</translation>
    </message>
    <message>
      <source>Show the scores?</source>
      <translation>Bewertung zeigen?</translation>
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
      <source>Skip</source>
      <comment>a button: leave the tutorial</comment>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a move that costs 5% or more</comment>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Sly dice, those.</source>
      <translation>Listige Würfel.</translation>
    </message>
    <message>
      <source>So fast! Cheep!</source>
      <translation>So schnell! Piep!</translation>
    </message>
    <message>
      <source>Some or all of these may be lost: {things}.</source>
      <translation>Das kann ganz oder teilweise verloren sein: {things}.</translation>
    </message>
    <message>
      <source>Someone here</source>
      <comment>an opponent: another person at this computer</comment>
      <translation>Jemand hier</translation>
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
      <comment>the key</comment>
      <translation>Leertaste</translation>
    </message>
    <message>
      <source>Space ticks a player. Enter sorts by this column.</source>
      <translation>Die Leertaste hakt einen Spieler an. Enter sortiert nach dieser Spalte.</translation>
    </message>
    <message>
      <source>Spend low numbers: {better} fills more of the first column.</source>
      <translation>Nimm kleine Zahlen: {better} füllt mehr von der ersten Spalte.</translation>
    </message>
    <message>
      <source>Split the roll: {better} crosses out more numbers.</source>
      <translation>Zerleg den Wurf: {better} streicht mehr Zahlen.</translation>
    </message>
    <message>
      <source>Stars in {game}</source>
      <translation>Sterne: {game}</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Start the cup</source>
      <translation>Turnier starten</translation>
    </message>
    <message>
      <source>Stay with one line: {better} goes into the nearest line that you have begun.</source>
      <translation>Bleib bei einer Reihe: {better} liegt ganz in der begonnenen Reihe, der am wenigsten fehlt.</translation>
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
      <source>Step {number} of {count}</source>
      <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
      <source>Stop using it</source>
      <comment>a button: this relay</comment>
      <translation>Nicht mehr nutzen</translation>
    </message>
    <message>
      <source>Stop using this relay?</source>
      <translation>Diesen Vermittler nicht mehr nutzen?</translation>
    </message>
    <message>
      <source>Stored matches</source>
      <translation>Gespeicherte Partien</translation>
    </message>
    <message>
      <source>Sum</source>
      <comment>of the penalties, on a score sheet</comment>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>Zwei Zahlen tauschen</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>Taktik</translation>
    </message>
    <message>
      <source>Take a busy cell</source>
      <comment>the name of a lesson: a cell that many lines run through</comment>
      <translation>Besetze eine Kreuzung</translation>
    </message>
    <message>
      <source>Take a busy cell: {better} is on the most open lines.</source>
      <translation>Besetze eine Kreuzung: {better} liegt auf den meisten offenen Reihen.</translation>
    </message>
    <message>
      <source>Take a crowded cell</source>
      <comment>the name of a lesson: a cell with many open lines and markers around it</comment>
      <translation>Geh ins Gedränge</translation>
    </message>
    <message>
      <source>Take a crowded cell: add up open lines and their markers, and {better} has the most.</source>
      <translation>Geh ins Gedränge: Zählt man offene Reihen und ihre Steine, hat {better} am meisten.</translation>
    </message>
    <message>
      <source>Take a hint?</source>
      <translation>Einen Tipp nehmen?</translation>
    </message>
    <message>
      <source>Take busy cells: add up the open lines of each cell, and {better} has the most.</source>
      <translation>Besetze Kreuzungen: Feld für Feld gezählt hat {better} die meisten offenen Reihen.</translation>
    </message>
    <message>
      <source>Take corners: {better} takes the most of them.</source>
      <translation>Besetze Ecken: {better} nimmt die meisten.</translation>
    </message>
    <message>
      <source>Take crowded cells: add up each cell’s open lines and their markers, and {better} has the most.</source>
      <translation>Geh ins Gedränge: Feld für Feld hat {better} die meisten offenen Reihen samt Steinen.</translation>
    </message>
    <message>
      <source>Take it back</source>
      <comment>a button: undo the move that the coach has stopped</comment>
      <translation>Zug zurück</translation>
    </message>
    <message>
      <source>Take the move back, or keep it.</source>
      <translation>Nimm den Zug zurück oder lass ihn so.</translation>
    </message>
    <message>
      <source>Te&amp;xt size</source>
      <translation>Te&amp;xtgröße</translation>
    </message>
    <message>
      <source>Teaching</source>
      <comment>a help page for teachers and parents</comment>
      <translation>Unterricht</translation>
    </message>
    <message>
      <source>Tell me</source>
      <comment>a button: say how many more are needed</comment>
      <translation>Verraten</translation>
    </message>
    <message>
      <source>Text size: {size}</source>
      <translation>Textgröße: {size}</translation>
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
      <source>That 4 was useful.</source>
      <translation>Die 4 kam gelegen.</translation>
    </message>
    <message>
      <source>That file is the one that the app is using, so there is nothing to restore.</source>
      <translation>Mit dieser Datei arbeitet die App gerade. Es gibt also nichts wiederherzustellen.</translation>
    </message>
    <message>
      <source>That file is where the app keeps its own data, so choose another name.</source>
      <translation>In dieser Datei speichert die App ihre eigenen Daten. Wähle einen anderen Namen.</translation>
    </message>
    <message>
      <source>That grid belongs to {name}.</source>
      <translation>Dieses Raster gehört {name}.</translation>
    </message>
    <message>
      <source>That helps, but no head start is enough to make this match even.</source>
      <translation>Das hilft, aber kein Vorsprung reicht, um diese Partie auszugleichen.</translation>
    </message>
    <message numerus="yes">
      <source>That is %n of the 36 rolls.</source>
      <translation>
        <numerusform>Das ist %n der 36 Würfe.</numerusform>
        <numerusform>Das sind %n der 36 Würfe.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is as near to even as it gets.</source>
      <translation>Ausgeglichener geht es nicht.</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>Das reicht noch nicht.</translation>
    </message>
    <message>
      <source>That makes the match about even.</source>
      <translation>So ist die Partie etwa ausgeglichen.</translation>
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
      <source>That round was mine.</source>
      <translation>Die Runde ging an mich.</translation>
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
      <source>The "{field}" field of the record does not agree with its "{other}" field.</source>
      <translation>Der Eintrag "{field}" des Protokolls passt nicht zum Eintrag "{other}".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record is longer than the limit of {limit}.</source>
      <translation>Der Eintrag "{field}" des Protokolls ist länger als die Grenze von {limit}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record needs a value such as {examples}.</source>
      <translation>Der Eintrag "{field}" des Protokolls braucht einen Wert wie {examples}.</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>%n Wurf dieser Partie hat die Prüfung bestanden.</numerusform>
        <numerusform>Alle %n Würfe dieser Partie haben die Prüfung bestanden.</numerusform>
      </translation>
    </message>
    <message>
      <source>The 36 rolls</source>
      <translation>Die 36 Würfe</translation>
    </message>
    <message>
      <source>The answers come on a page of their own.</source>
      <translation>Die Lösungen stehen auf einer eigenen Seite.</translation>
    </message>
    <message>
      <source>The app made these copies. Restoring one adds what is missing, and removes nothing.</source>
      <translation>Diese Kopien hat die App gemacht. Wiederherstellen ergänzt, was fehlt, und entfernt nichts.</translation>
    </message>
    <message>
      <source>The app makes a copy whenever you close it after playing. There is none yet.</source>
      <translation>Die App macht eine Kopie, wenn du sie nach dem Spielen schließt. Noch gibt es keine.</translation>
    </message>
    <message>
      <source>The app will not connect to {relay} for you. Your matches there wait until you agree again.</source>
      <translation>Die App verbindet sich für dich nicht mehr mit {relay}. Deine Partien dort warten, bis du wieder zustimmst.</translation>
    </message>
    <message>
      <source>The automatic copies still hold them. You can delete those under Restore.</source>
      <translation>In den automatischen Kopien bleibt alles erhalten. Die kannst du unter „Wiederherstellen“ löschen.</translation>
    </message>
    <message>
      <source>The backup cannot be read, so nothing was restored: {reason}.</source>
      <translation>Die Sicherung lässt sich nicht lesen, darum wurde nichts wiederhergestellt: {reason}.</translation>
    </message>
    <message>
      <source>The backup is damaged or cut off, so nothing was restored.</source>
      <translation>Die Sicherung ist beschädigt oder unvollständig. Nichts wurde wiederhergestellt.</translation>
    </message>
    <message>
      <source>The backup is from a newer version of tictacdice, so update this one to restore it.</source>
      <translation>Die Sicherung stammt aus einer neueren Version von tictacdice. Aktualisiere die App, um sie wiederherzustellen.</translation>
    </message>
    <message>
      <source>The backup is larger than the limit of {size} GB.</source>
      <translation>Die Sicherung ist größer als die erlaubten {size} GB.</translation>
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
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, each X, O or a dot, with / between rows.</source>
      <translation>Das Brett braucht 4 Reihen mit 4 Feldern oder 3 Reihen mit 3, jedes X, O oder ein Punkt, mit / zwischen den Reihen.</translation>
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
      <source>The chances after each roll</source>
      <translation>Die Chancen nach jedem Wurf</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>Die Klasse</translation>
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
      <source>The computer</source>
      <translation>Computer</translation>
    </message>
    <message>
      <source>The copy cannot be deleted: {reason}.</source>
      <translation>Die Kopie lässt sich nicht löschen: {reason}.</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>Die Bilanz von {name} und {other} in {game} beginnt wieder bei null. Keine Partie wird gelöscht.</translation>
    </message>
    <message>
      <source>The cup</source>
      <comment>the trophy</comment>
      <translation>Der Pokal</translation>
    </message>
    <message>
      <source>The cup could not be saved.</source>
      <translation>Das Turnier ließ sich nicht speichern.</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>Die Datenbank war beschädigt: %n Partie wurde gerettet, und die Datei heißt jetzt {path}.</numerusform>
        <numerusform>Die Datenbank war beschädigt: %n Partien wurden gerettet, und die Datei heißt jetzt {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The database was deleted while the app was open, so it has been written again.</source>
      <translation>Die Datenbank wurde gelöscht, während die App lief. Sie wurde neu geschrieben.</translation>
    </message>
    <message>
      <source>The dice can be harsh.</source>
      <translation>Würfel sind oft hart.</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>Die Würfel halfen mir.</translation>
    </message>
    <message>
      <source>The dice helped you a little.</source>
      <translation>Die Würfel haben dir etwas geholfen.</translation>
    </message>
    <message>
      <source>The dice helped you a lot.</source>
      <translation>Die Würfel haben dir sehr geholfen.</translation>
    </message>
    <message>
      <source>The dice helped {name} a little.</source>
      <translation>Die Würfel haben {name} etwas geholfen.</translation>
    </message>
    <message>
      <source>The dice helped {name} a lot.</source>
      <translation>Die Würfel haben {name} sehr geholfen.</translation>
    </message>
    <message>
      <source>The dice make 4. Pick the 4 to cross it out.</source>
      <translation>Die Würfel ergeben 4. Wähle die 4, um sie zu streichen.</translation>
    </message>
    <message>
      <source>The dice mattered more than the moves.</source>
      <translation>Glück zählte mehr als Können.</translation>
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
      <source>The file is empty, or is cut off before the record ends.</source>
      <translation>Die Datei ist leer oder bricht vor dem Ende des Protokolls ab.</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>Die Datei ist kein Text in UTF-8 oder UTF-16. Speichere sie als UTF-8 und versuch es noch einmal.</translation>
    </message>
    <message>
      <source>The file is not a record of one match. If it is a backup, restore it.</source>
      <translation>Die Datei ist kein Protokoll einer einzelnen Partie. Falls sie eine Sicherung ist, stell sie wieder her.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice backup.</source>
      <translation>Die Datei ist keine Sicherung von tictacdice.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>Die Datei ist kein Protokoll von tictacdice.</translation>
    </message>
    <message>
      <source>The file is over the limits for a record: {megabytes} MB, and {depth} levels of nesting.</source>
      <translation>Die Datei überschreitet die Grenzen für ein Protokoll: {megabytes} MB und {depth} Verschachtelungsebenen.</translation>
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
      <source>The first marker goes on {cell}. Pick the second cell.</source>
      <translation>Der erste Stein kommt auf {cell}. Wähle das zweite Feld.</translation>
    </message>
    <message>
      <source>The first to cross out a whole row or column wins the round. Diagonals do not count.</source>
      <translation>Wer zuerst eine ganze Reihe oder Spalte streicht, gewinnt die Runde. Diagonalen zählen nicht.</translation>
    </message>
    <message>
      <source>The first to fill a line wins.</source>
      <translation>Wer zuerst eine Reihe füllt, gewinnt.</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>Das Spiel "{game}" ist nicht gelöst, darum lassen sich seine Züge nicht bewerten.</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers, and hold each of 1 to 12 once.</source>
      <translation>Das Raster braucht 4 Reihen mit 3 Zahlen und jede Zahl von 1 bis 12 einmal.</translation>
    </message>
    <message>
      <source>The idea to practise</source>
      <translation>Die Idee zum Üben</translation>
    </message>
    <message>
      <source>The marker on {move} is still blocking or building a line. Another does less.</source>
      <translation>Der Stein auf {move} blockiert oder baut noch eine Reihe. Ein anderer nützt weniger.</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as played with help.</source>
      <translation>Die Partie beginnt in dieser Stellung, mit dem gewählten Wurf. Sie zählt als mit Hilfe gespielt.</translation>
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
      <source>The match that you left is waiting in History.</source>
      <translation>Die verlassene Partie wartet im Verlauf.</translation>
    </message>
    <message>
      <source>The match was exported as {name}.</source>
      <translation>Die Partie wurde als {name} exportiert.</translation>
    </message>
    <message>
      <source>The moves mattered more than the dice.</source>
      <translation>Können zählte mehr als Glück.</translation>
    </message>
    <message>
      <source>The moves were about even.</source>
      <translation>Die Züge waren etwa gleich gut.</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>Das Netzwerk dient nur zum Spielen mit Freunden in der Ferne, über einen Vermittler, dem du zustimmst.</translation>
    </message>
    <message>
      <source>The numbers left are the penalty. The lower penalty wins.</source>
      <translation>Die übrigen Zahlen sind Strafpunkte. Wer weniger hat, siegt.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so you pass.</source>
      <translation>Die übrigen Zahlen ergeben keine {roll}. Du setzt aus.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so {name} passes.</source>
      <translation>Die übrigen Zahlen ergeben keine {roll}. {name} setzt aus.</translation>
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
      <source>The other player keeps it in their History.</source>
      <translation>Im Verlauf der Gegenseite bleibt sie erhalten.</translation>
    </message>
    <message>
      <source>The other side begins with this penalty.</source>
      <translation>Strafpunkte für die Gegenseite zum Start.</translation>
    </message>
    <message>
      <source>The players, matches and answers are added to those on this computer. Nothing here is removed.</source>
      <translation>Die Spieler, Partien und Antworten kommen zu denen auf diesem Computer hinzu. Hier wird nichts entfernt.</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>In dieser Stellung ist schon eine Reihe voll, also ist niemand am Zug.</translation>
    </message>
    <message>
      <source>The print dialog is open.</source>
      <translation>Der Druckdialog ist geöffnet.</translation>
    </message>
    <message>
      <source>The printer did not take the pages. You can save a PDF instead.</source>
      <translation>Der Drucker hat die Seiten nicht angenommen. Du kannst stattdessen ein PDF speichern.</translation>
    </message>
    <message>
      <source>The printer does not answer. You can save a PDF instead.</source>
      <translation>Der Drucker antwortet nicht. Du kannst stattdessen ein PDF speichern.</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>Das Protokoll hat Format {format} und braucht eine neuere Version von tictacdice.</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>Im Protokoll fehlt der Eintrag "{field}".</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be used just now. The app keeps trying.</source>
      <translation>Der Vermittler {relay} ist gerade nicht nutzbar. Die App versucht es weiter.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot carry a match, so you need another.</source>
      <translation>Der Vermittler {relay} kann keine Partie übertragen. Ihr braucht einen anderen.</translation>
    </message>
    <message>
      <source>The rest comes from the copy of {date}. Of these, anything newer may be missing: {things}.</source>
      <translation>Der Rest stammt aus der Kopie vom {date}. Hiervon kann Neueres fehlen: {things}.</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>Die Runde ist vorbei</translation>
    </message>
    <message>
      <source>The same five puzzles for everyone.</source>
      <translation>Dieselben fünf Rätsel für alle.</translation>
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
      <source>The solver's table {table} is missing or damaged, so reinstall tictacdice.</source>
      <translation>Die Lösungstabelle {table} fehlt oder ist beschädigt. Installiere tictacdice neu.</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>Die Summe</translation>
    </message>
    <message numerus="yes">
      <source>The total {total} comes most often: in %n of the 36 rolls.</source>
      <translation>
        <numerusform>Die Summe {total} kommt am häufigsten: bei %n der 36 Würfe.</numerusform>
        <numerusform>Die Summe {total} kommt am häufigsten: bei %n der 36 Würfe.</numerusform>
      </translation>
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
      <source>The winner’s penalty is 0. The loser adds up their numbers that are left, and that is their penalty.</source>
      <translation>Wer gewinnt, bekommt 0 Strafpunkte. Wer verliert, zählt die eigenen übrigen Zahlen zusammen: Das sind die Strafpunkte.</translation>
    </message>
    <message>
      <source>Their first opponent is {name}.</source>
      <translation>Der erste Gegner ist {name}.</translation>
    </message>
    <message>
      <source>Their matches, stars, answers and friends go with them. A match with another player here stays in that player’s History.</source>
      <translation>Partien, Sterne, Antworten und Freunde werden mit gelöscht. Eine Partie mit einem anderen Spieler hier bleibt in dessen Verlauf.</translation>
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
      <source>There is a better move: {move}.</source>
      <translation>Es gibt einen besseren Zug: {move}.</translation>
    </message>
    <message>
      <source>There is already a file named {name}.</source>
      <translation>Es gibt schon eine Datei namens {name}.</translation>
    </message>
    <message>
      <source>There is already a player named {name}.</source>
      <translation>Den Namen {name} gibt es schon.</translation>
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
      <source>There is no new name in the list.</source>
      <translation>In der Liste steht kein neuer Name.</translation>
    </message>
    <message>
      <source>There is no room on the disk to unpack the backup, so nothing was restored.</source>
      <translation>Auf dem Datenträger ist kein Platz, um die Sicherung zu entpacken. Nichts wurde wiederhergestellt.</translation>
    </message>
    <message>
      <source>There is no way to make {roll} that uses {number}.</source>
      <translation>Mit der {number} kommst du nicht auf {roll}.</translation>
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
      <source>There was a better move than {move}.</source>
      <translation>Es gab einen besseren Zug als {move}.</translation>
    </message>
    <message>
      <source>There was only one move to play.</source>
      <translation>Es gab nur diesen Zug.</translation>
    </message>
    <message>
      <source>These totals finish a line: {totals}.</source>
      <translation>Diese Summen füllen eine Reihe: {totals}.</translation>
    </message>
    <message>
      <source>They can play for the cup, or share it.</source>
      <translation>Ein Stechen entscheidet, oder der Pokal wird geteilt.</translation>
    </message>
    <message>
      <source>Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often.</source>
      <translation>Denk an deinen nächsten Wurf. Lass eine Reihe übrig, die viele Würfe füllen: 6, 7 und 8 kommen am häufigsten.</translation>
    </message>
    <message>
      <source>This code is not right, so check each of its 13 letters and digits.</source>
      <translation>Dieser Code stimmt nicht. Prüfe jeden seiner 13 Buchstaben und Ziffern.</translation>
    </message>
    <message>
      <source>This code no longer works, so you and your friend need a new one.</source>
      <translation>Dieser Code gilt nicht mehr. Ihr braucht einen neuen.</translation>
    </message>
    <message>
      <source>This is an older copy of the match. It lacks the turns below, which fit the rules and the dice. If you remember them, catch up.</source>
      <translation>Das ist eine ältere Kopie der Partie. Es fehlen die Züge unten, die zu den Regeln und Würfeln passen. Wenn du dich an sie erinnerst, trag sie nach.</translation>
    </message>
    <message>
      <source>This is the best move.</source>
      <translation>Das ist der beste Zug.</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>Das ist deine eigene Einladung. Schick den Code deinem Freund.</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its code from the table after the seed.</source>
      <translation>Diese Zeile liefert den ersten Würfel. Für jeden anderen setzt du seinen Code aus der Tabelle hinter den Startwert.</translation>
    </message>
    <message>
      <source>This match cannot be resumed, but you can review it.</source>
      <translation>Diese Partie lässt sich nicht fortsetzen, aber du kannst den Rückblick ansehen.</translation>
    </message>
    <message>
      <source>This match has had some help. It still counts, but it earns no star or feat.</source>
      <translation>In dieser Partie gab es Hilfe. Sie zählt trotzdem, bringt aber keinen Stern und keinen Erfolg.</translation>
    </message>
    <message>
      <source>This match is not over. A review shows the best moves, so it will count as played with help.</source>
      <translation>Diese Partie ist nicht vorbei. Der Rückblick zeigt die besten Züge, darum zählt sie dann als mit Hilfe gespielt.</translation>
    </message>
    <message>
      <source>This match is on hold. Open Friends to resume it.</source>
      <translation>Diese Partie ruht. Unter „Freunde“ kannst du sie fortsetzen.</translation>
    </message>
    <message>
      <source>This match may be open on another computer too. Play it on only one of them.</source>
      <translation>Diese Partie ist vielleicht auch auf einem anderen Computer offen. Spiel sie nur auf einem.</translation>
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
      <source>This portable copy cannot write to {folder}: {reason}. Nothing will be kept until you unlock the drive, or move the program to a folder of your own.</source>
      <translation>Diese portable Version kann nicht in {folder} schreiben: {reason}. Nichts bleibt erhalten, bis du den Schreibschutz aufhebst oder das Programm in einen eigenen Ordner verschiebst.</translation>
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
      <source>Those dice are rude.</source>
      <translation>Freche Würfel.</translation>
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
      <source>Tick the players to delete first.</source>
      <translation>Hake zuerst die Spieler an, die gelöscht werden sollen.</translation>
    </message>
    <message>
      <source>Tick the winner of each match. Whoever has more wins after five matches is the champion.</source>
      <translation>Hakt nach jeder Partie ab, wer gewonnen hat. Wer nach fünf Partien mehr Siege hat, ist Champion.</translation>
    </message>
    <message>
      <source>Tick the winner of each round. The first to win three rounds wins the match.</source>
      <translation>Hakt ab, wer die Runde gewinnt. Wer zuerst drei Runden holt, gewinnt die Partie.</translation>
    </message>
    <message>
      <source>Time for a nap.</source>
      <translation>Zeit zum Dösen.</translation>
    </message>
    <message>
      <source>Tip of {name}’s chain</source>
      <translation>Kettenspitze von {name}</translation>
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
      <source>Today’s five puzzles are waiting.</source>
      <translation>Die fünf Rätsel des Tages warten.</translation>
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
      <comment>of two dice, before a line to write on</comment>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Totals that win</source>
      <translation>Diese Summen gewinnen</translation>
    </message>
    <message>
      <source>Try as often as you like.</source>
      <translation>Versuch es, so oft du willst.</translation>
    </message>
    <message>
      <source>Try this one next.</source>
      <translation>Probier als Nächstes diese.</translation>
    </message>
    <message>
      <source>Try {move}.</source>
      <comment>a hint</comment>
      <translation>Probier {move}.</translation>
    </message>
    <message>
      <source>Try {name}</source>
      <comment>a button: an opponent or a game</comment>
      <translation>Probier {name}</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>Zug</translation>
    </message>
    <message>
      <source>Turn on “I add up myself” for them</source>
      <translation>„Ich rechne selbst“ für sie einschalten</translation>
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
      <source>Twins! What a trick.</source>
      <translation>Pasch! Guter Trick.</translation>
    </message>
    <message>
      <source>Two at once</source>
      <comment>the name of a feat</comment>
      <translation>Zwei auf einmal</translation>
    </message>
    <message>
      <source>Two at once!</source>
      <translation>Zwei auf einmal!</translation>
    </message>
    <message>
      <source>Two in one pounce!</source>
      <translation>Zwei mit einem Satz!</translation>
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
      <source>Two players of one backup cannot both be {name}.</source>
      <translation>Zwei Spieler aus einer Sicherung können nicht beide {name} sein.</translation>
    </message>
    <message>
      <source>Two rolls in three make 5, 6, 7, 8 or 9. Be ready to win with as many of those totals as you can.</source>
      <translation>Zwei von drei Würfen ergeben 5, 6, 7, 8 oder 9. Spiel so, dass möglichst viele dieser Summen gewinnen würden.</translation>
    </message>
    <message>
      <source>Two the same!</source>
      <translation>Zwei gleiche!</translation>
    </message>
    <message>
      <source>Two treats for you!</source>
      <translation>Zwei Leckerlis!</translation>
    </message>
    <message>
      <source>Two wise heads. Shall we try once more?</source>
      <translation>Zwei kluge Köpfe. Noch ein Versuch?</translation>
    </message>
    <message>
      <source>Two? How greedy.</source>
      <translation>Zwei? Wie gierig.</translation>
    </message>
    <message>
      <source>Type a name first.</source>
      <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
      <source>Type a name for each guest.</source>
      <translation>Gib für jeden Gast einen Namen ein.</translation>
    </message>
    <message>
      <source>Type it, or paste the whole message</source>
      <translation>Eintippen oder ganze Nachricht einfügen</translation>
    </message>
    <message>
      <source>Type {cells}, or press Space.</source>
      <translation>Gib {cells} ein oder drück die Leertaste.</translation>
    </message>
    <message>
      <source>Under each choice are your chances, if both sides play perfectly.</source>
      <translation>Darunter: deine Chancen bei perfektem Spiel.</translation>
    </message>
    <message>
      <source>Under each choice are {name}’s chances, if both sides play perfectly.</source>
      <translation>Darunter: Chancen für {name} bei perfektem Spiel.</translation>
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
      <source>Use another relay</source>
      <translation>Anderen Vermittler nutzen</translation>
    </message>
    <message>
      <source>Use few numbers</source>
      <comment>the name of a lesson</comment>
      <translation>Nimm wenige Zahlen</translation>
    </message>
    <message>
      <source>Use few numbers: {better} keeps the most for later.</source>
      <translation>Nimm wenige Zahlen: Mit {better} bleiben die meisten für später.</translation>
    </message>
    <message>
      <source>Use the lessons up to here, and you will play about as well as {name}.</source>
      <translation>Befolge die Lektionen bis hier, dann bist du etwa so stark wie {name}.</translation>
    </message>
    <message>
      <source>Use this idea when the earlier lessons leave more than one move.</source>
      <translation>Das gilt, wenn dir die früheren Lektionen die Wahl lassen.</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>Diesen Vermittler nutzen?</translation>
    </message>
    <message>
      <source>Use this relay…</source>
      <translation>Vermittler nutzen…</translation>
    </message>
    <message>
      <source>Use two kinds of markers on the large board, or a pencil and an eraser.</source>
      <translation>Nehmt für das große Brett zwei Sorten Steine oder Bleistift und Radiergummi.</translation>
    </message>
    <message>
      <source>Very easy</source>
      <comment>an opponent</comment>
      <translation>Sehr leicht</translation>
    </message>
    <message>
      <source>Waiting for the printer…</source>
      <translation>Warten auf den Drucker…</translation>
    </message>
    <message>
      <source>We both did it! Again?</source>
      <translation>Wir waren beide gut! Noch mal?</translation>
    </message>
    <message>
      <source>Well done! Roll again.</source>
      <translation>Gut gemacht! Würfle noch mal.</translation>
    </message>
    <message>
      <source>Well played in round {round}!</source>
      <translation>Gut gespielt in Runde {round}!</translation>
    </message>
    <message>
      <source>Well played in round {round}, {name}!</source>
      <translation>Gut gespielt in Runde {round}, {name}!</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Gut gespielt!</translation>
    </message>
    <message>
      <source>Well played, {name}!</source>
      <translation>Gut gespielt, {name}!</translation>
    </message>
    <message>
      <source>Well spotted!</source>
      <translation>Gut gesehen!</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>Was der Würfel zeigt</translation>
    </message>
    <message>
      <source>What was stored about a friend is damaged. Your matches stay in History.</source>
      <translation>Die gespeicherten Daten zu einem Freund sind beschädigt. Eure Partien bleiben im Verlauf.</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you get it right.</source>
      <translation>Machst du in einer Partie einen Fehler, übst du die Stellung hier, bis sie sitzt.</translation>
    </message>
    <message>
      <source>Where did it go?</source>
      <translation>Wo ist er hin?</translation>
    </message>
    <message>
      <source>Which player do you want to change?</source>
      <translation>Wen möchtest du ändern?</translation>
    </message>
    <message>
      <source>Which total comes most often?</source>
      <translation>Welche Summe kommt am häufigsten?</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Wer spielt?</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>Wer ist wer?</translation>
    </message>
    <message>
      <source>Who joins the cup?</source>
      <translation>Wer kommt ins Turnier?</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>Wer spielt</translation>
    </message>
    <message>
      <source>Who plays as {name}? The results stay.</source>
      <translation>Wer spielt als {name}? Die Ergebnisse bleiben.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Wer beginnt</translation>
    </message>
    <message>
      <source>Who will be added</source>
      <translation>Wer dazukommt</translation>
    </message>
    <message>
      <source>Wins</source>
      <comment>a column of a score sheet</comment>
      <translation>Siege</translation>
    </message>
    <message>
      <source>Wins in a row: {current}. Most ever: {longest}.</source>
      <translation>Siege in Folge: {current}. Rekord: {longest}.</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>Sieg – Niederlage – Remis</translation>
    </message>
    <message>
      <source>Wisely played.</source>
      <translation>Weise gespielt.</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>Dein Ergebnis bei normalem Würfelglück:</translation>
    </message>
    <message>
      <source>With help</source>
      <comment>a badge on a match</comment>
      <translation>Mit Hilfe</translation>
    </message>
    <message>
      <source>With nothing to remove, you pass.</source>
      <translation>Gibt es nichts zu entfernen, setzt du aus.</translation>
    </message>
    <message>
      <source>With these choices the match counts as played with help.</source>
      <translation>Mit dieser Auswahl zählt die Partie als mit Hilfe gespielt.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <comment>a button: cancel one's own invitation</comment>
      <translation>Zurückziehen</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>Einladung zurückziehen?</translation>
    </message>
    <message>
      <source>Without this copy, you cannot go back to the older version of the app.</source>
      <translation>Ohne diese Kopie kannst du nicht zur älteren Version der App zurück.</translation>
    </message>
    <message>
      <source>Woof! Good one!</source>
      <translation>Wuff! Klasse!</translation>
    </message>
    <message>
      <source>Woof! Play with me!</source>
      <translation>Wuff! Spiel mit mir!</translation>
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
      <source>Would you like a head start?</source>
      <translation>Möchtest du einen Vorsprung?</translation>
    </message>
    <message>
      <source>Would you like an easier opponent?</source>
      <translation>Möchtest du einen leichteren Gegner?</translation>
    </message>
    <message>
      <source>Would {name} like a head start?</source>
      <translation>Möchte {name} einen Vorsprung?</translation>
    </message>
    <message>
      <source>Wow, nice line!</source>
      <translation>Wow, tolle Reihe!</translation>
    </message>
    <message>
      <source>Wow, you’re quick!</source>
      <translation>Wau, bist du flink!</translation>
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
      <source>You and your friend must both type the same address. Your match goes on there.</source>
      <translation>Ihr müsst beide dieselbe Adresse eingeben. Dort geht eure Partie weiter.</translation>
    </message>
    <message>
      <source>You are X, and the die says what to do. Press Roll.</source>
      <translation>Du bist X, und der Würfel sagt, was du tust. Drück „Würfeln“.</translation>
    </message>
    <message>
      <source>You are next.</source>
      <translation>Du bist dran.</translation>
    </message>
    <message>
      <source>You are ready! Who would you like to play?</source>
      <translation>Du bist bereit! Gegen wen möchtest du spielen?</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>Du würfelst…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>Du bist nicht mehr einzuholen. Spiel weiter oder kürze ab.</translation>
    </message>
    <message>
      <source>You are wearing it.</source>
      <translation>Du trägst ihn schon.</translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n marker(s) on the board.</source>
      <translation>
        <numerusform>Du beginnst mit %n Stein auf dem Brett.</numerusform>
        <numerusform>Du beginnst mit %n Steinen auf dem Brett.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n round(s) won.</source>
      <translation>
        <numerusform>Du beginnst mit %n gewonnenen Runde.</numerusform>
        <numerusform>Du beginnst mit %n gewonnenen Runden.</numerusform>
      </translation>
    </message>
    <message>
      <source>You begin with a penalty of {penalty}.</source>
      <translation>Du beginnst mit {penalty} Strafpunkten.</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>Du kannst sie nachholen, aber sie zählen nicht für deine Tage in Folge.</translation>
    </message>
    <message>
      <source>You can make this roll with fewer numbers than {move}.</source>
      <translation>Dieser Wurf geht mit weniger Zahlen als {move}.</translation>
    </message>
    <message>
      <source>You can resume it where it stopped, or review it so far.</source>
      <translation>Du kannst weiterspielen oder dir die bisherigen Züge ansehen.</translation>
    </message>
    <message>
      <source>You can split the total. Pick 2 and 3, which make 5 too.</source>
      <translation>Du darfst die Summe zerlegen. Wähle 2 und 3, das ist auch 5.</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>Du kannst in dieser Runde die Partie gewinnen.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and got ready for the totals that come most often.</source>
      <translation>Du hast {move} gestrichen und dich auf die häufigsten Summen vorbereitet.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and kept the most numbers for later.</source>
      <translation>Du hast {move} gestrichen und so die meisten Zahlen für später behalten.</translation>
    </message>
    <message>
      <source>You crossed out {move}, which left you the most winning rolls.</source>
      <translation>Du hast {move} gestrichen. So blieben dir die meisten Siegwürfe.</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>Du hast eine Diagonale gefüllt.</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <comment>the column is now complete</comment>
      <translation>Du hast Spalte {column} gefüllt.</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <comment>the row is now complete</comment>
      <translation>Du hast Zeile {row} gefüllt.</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>Gefunden: {move} ist der beste Zug.</translation>
    </message>
    <message>
      <source>You found my den!</source>
      <translation>Mein Bau! Entdeckt!</translation>
    </message>
    <message>
      <source>You found the best move: {move}.</source>
      <translation>Du hast den besten Zug gefunden: {move}.</translation>
    </message>
    <message>
      <source>You gave up {move}, the marker that mattered least.</source>
      <translation>Du hast {move} hergegeben, den unwichtigsten Stein.</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>Pro Zug hast du einen Wurf.</translation>
    </message>
    <message>
      <source>You had a head start.</source>
      <translation>Du hattest einen Vorsprung.</translation>
    </message>
    <message>
      <source>You have agreed to the relay {relay}.</source>
      <translation>Du hast dem Vermittler {relay} zugestimmt.</translation>
    </message>
    <message>
      <source>You have asked {name} to play again.</source>
      <translation>Du hast {name} um eine neue Partie gebeten.</translation>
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
      <source>You have taught an old owl something. Well done.</source>
      <translation>Von dir lernt selbst eine alte Eule. Gut gemacht.</translation>
    </message>
    <message>
      <source>You made a fork with {move}: two ways to win.</source>
      <translation>Du hast mit {move} eine Gabel gebaut: zwei Wege zum Sieg.</translation>
    </message>
    <message>
      <source>You made me think. Shall we play again?</source>
      <translation>Du hast mich ins Grübeln gebracht. Noch eine?</translation>
    </message>
    <message>
      <source>You may cross out any numbers that add up to the total.</source>
      <translation>Du darfst beliebige Zahlen streichen, die zusammen die Summe ergeben.</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>Dir fehlt noch ein Feld in der Reihe von {first} bis {last}.</translation>
    </message>
    <message>
      <source>You need two dice and a pencil. Take turns to roll, and to start a round.</source>
      <translation>Ihr braucht zwei Würfel und einen Stift. Würfelt abwechselnd, und beginnt die Runden abwechselnd.</translation>
    </message>
    <message>
      <source>You outfoxed me! Another chase?</source>
      <translation>Du hast mich überlistet! Noch eine Jagd?</translation>
    </message>
    <message>
      <source>You play like {level}.</source>
      <translation>Du spielst wie {level}.</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>Du spielst {marker}.</translation>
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
      <source>You saw the win, and finished the line with {move}.</source>
      <translation>Du hast den Sieg gesehen und die Reihe mit {move} gefüllt.</translation>
    </message>
    <message>
      <source>You spoiled the other side’s line at {move}.</source>
      <translation>Du hast die Reihe der Gegenseite auf {move} gestört.</translation>
    </message>
    <message numerus="yes">
      <source>You still won %n round(s).</source>
      <translation>
        <numerusform>Immerhin hast du %n Runde gewonnen.</numerusform>
        <numerusform>Immerhin hast du %n Runden gewonnen.</numerusform>
      </translation>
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
      <source>You won! I’m flapping my wings for you!</source>
      <translation>Du hast gewonnen! Ich flattere vor Freude!</translation>
    </message>
    <message>
      <source>You won! Will you play me again?</source>
      <translation>Du hast gewonnen! Spielen wir noch mal?</translation>
    </message>
    <message>
      <source>You won! You’re my best friend. Again?</source>
      <translation>Du hast gewonnen! Ich hab dich lieb. Noch mal?</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>Du gewinnst {winner} zu {loser}</translation>
    </message>
    <message>
      <source>You won. Purr. Well played.</source>
      <translation>Du hast gewonnen. Schnurr. Gut gespielt.</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>Deine Chancen: {chances}.</translation>
    </message>
    <message>
      <source>Your chances went from {before} to {after}.</source>
      <translation>Deine Chancen gingen von {before} auf {after}.</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>Deine Chancen, Zug um Zug</translation>
    </message>
    <message>
      <source>Your column needs the 1. Pick 1 and 6, which make 7.</source>
      <translation>Deiner Spalte fehlt die 1. Wähle 1 und 6, das ergibt 7.</translation>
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
      <source>Your friend will be told. The match stays in History as unfinished, and cannot be resumed.</source>
      <translation>Dein Freund erfährt davon. Die Partie bleibt unbeendet im Verlauf und lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
      <source>Your friend’s app sent a turn that does not fit the rules, the dice or this match, so it was not played.</source>
      <translation>Die App deines Freundes hat einen Zug geschickt, der nicht zu den Regeln, den Würfeln oder dieser Partie passt. Er wurde nicht gespielt.</translation>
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
      <source>Your match with a friend is waiting in this position, so it shows no scores.</source>
      <translation>Deine Partie mit einem Freund steht in dieser Stellung. Darum gibt es keine Bewertung.</translation>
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
      <source>Your move has been sent.</source>
      <translation>Dein Zug ist verschickt.</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>Dein Zug ist noch nicht gesendet.</translation>
    </message>
    <message>
      <source>Your move on turn {turn} cost a lot.</source>
      <translation>In Zug {turn} hast du viel verschenkt.</translation>
    </message>
    <message>
      <source>Your moves gave away far fewer chances.</source>
      <translation>Deine Züge verschenkten viel weniger.</translation>
    </message>
    <message>
      <source>Your moves gave away fewer chances.</source>
      <translation>Deine Züge verschenkten etwas weniger.</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when the app connects. Anyone who uses it can see when you move, and when you are looking at your friends. They can hold your match up, but cannot read names or moves, or change the dice. You can stop using it under Friends.</source>
      <translation>Eure Züge laufen über einen Vermittler, den Computer {relay}. Wir betreiben ihn nicht. Er sieht deine Netzwerkadresse und wann sich die App verbindet. Alle, die ihn nutzen, können sehen, wann du ziehst und wann du nach deinen Freunden schaust. Sie können eure Partie aufhalten, aber keine Namen oder Züge lesen und die Würfel nicht ändern. Unter „Freunde“ kannst du die Nutzung beenden.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>Deine Spielstärke</translation>
    </message>
    <message>
      <source>Your play is not being saved, because {reason}. You can keep playing.</source>
      <translation>Was du spielst, wird nicht gespeichert: {reason}. Du kannst weiterspielen.</translation>
    </message>
    <message>
      <source>Your players and matches have gone from this computer, but there are copies of them.</source>
      <translation>Deine Spieler und Partien sind von diesem Computer verschwunden, aber es gibt Kopien davon.</translation>
    </message>
    <message>
      <source>Your rating in {game}.</source>
      <translation>Deine Wertung in {game}.</translation>
    </message>
    <message>
      <source>Your rating in {game}. The idea that you miss most:</source>
      <translation>Deine Wertung in {game}. Diese Idee übersiehst du am häufigsten:</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Deine Wertung: {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Deine Wertung: {rating} ({change})</translation>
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
      <source>Your shelf</source>
      <comment>where a player's hats, cups and feats stand</comment>
      <translation>Dein Regal</translation>
    </message>
    <message>
      <source>Your slips</source>
      <translation>Deine Fehler</translation>
    </message>
    <message>
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>Deine gespeicherten Partien lassen sich nicht lesen: {reason}.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <comment>a button: from the example to the positions to try</comment>
      <translation>Jetzt du</translation>
    </message>
    <message>
      <source>Your turn is next. You can roll once {name}’s app has answered.</source>
      <translation>Gleich bist du dran. Du kannst würfeln, sobald die App von {name} geantwortet hat.</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <comment>Roll is the button that throws the dice</comment>
      <translation>Du bist dran. Drück „Würfeln“.</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position, so its scores are hidden. See them under Moves.</source>
      <translation>Deine unbeendete Partie steht in dieser Stellung. Die Bewertung ist verborgen, du findest sie unter „Züge“.</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position. It will count as played with help.</source>
      <translation>Deine unbeendete Partie steht genau in dieser Stellung. Sie zählt dann als mit Hilfe gespielt.</translation>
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
      <source>answers to each day’s five, and your days in a row</source>
      <translation>Antworten zu den Fünf des Tages und damit die Tage in Folge</translation>
    </message>
    <message>
      <source>answers to puzzles</source>
      <translation>Antworten auf Rätsel</translation>
    </message>
    <message>
      <source>before deleting</source>
      <comment>a copy that was made before players were deleted</comment>
      <translation>vor dem Löschen</translation>
    </message>
    <message>
      <source>before the upgrade</source>
      <comment>a copy that an older version of the app can open</comment>
      <translation>vor dem Update</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>bester Zug</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>wählbar</translation>
    </message>
    <message numerus="yes">
      <source>comes %n time(s) in {rolls}</source>
      <comment>how likely a roll is</comment>
      <translation>
        <numerusform>kommt %n-mal in {rolls} Würfen</numerusform>
        <numerusform>kommt %n-mal in {rolls} Würfen</numerusform>
      </translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>gestrichen</translation>
    </message>
    <message>
      <source>cup match</source>
      <translation>Turnierpartie</translation>
    </message>
    <message>
      <source>cups</source>
      <comment>in a list of what is stored</comment>
      <translation>Turniere</translation>
    </message>
    <message>
      <source>d MMM</source>
      <comment>a day and a short month, in Qt's date format</comment>
      <translation>d. MMM</translation>
    </message>
    <message>
      <source>dropped out</source>
      <comment>of a cup</comment>
      <translation>ausgestiegen</translation>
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
      <comment>of a cell</comment>
      <translation>frei</translation>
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
      <source>matches</source>
      <comment>in a list of what is stored</comment>
      <translation>Partien</translation>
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
      <source>not earned yet</source>
      <translation>noch nicht geschafft</translation>
    </message>
    <message>
      <source>of {count}</source>
      <comment>80% of 50</comment>
      <translation>von {count}</translation>
    </message>
    <message>
      <source>open</source>
      <comment>of a number that is not crossed out</comment>
      <translation>offen</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>Zugriff verweigert</translation>
    </message>
    <message>
      <source>picked</source>
      <comment>of a cell</comment>
      <translation>gewählt</translation>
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
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>voll: du · hohl: Gegner · Linie: erwartet</translation>
    </message>
    <message>
      <source>the copy cannot be read</source>
      <translation>die Kopie lässt sich nicht lesen</translation>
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
      <source>the disk is too full for a copy of the database</source>
      <translation>der Datenträger ist zu voll für eine Kopie der Datenbank</translation>
    </message>
    <message>
      <source>the disk reports a fault</source>
      <translation>Der Datenträger meldet einen Fehler</translation>
    </message>
    <message>
      <source>the players' names, pictures and choices</source>
      <translation>Namen, Bilder und Einstellungen der Spieler</translation>
    </message>
    <message>
      <source>there is no database at {path}</source>
      <translation>unter {path} gibt es keine Datenbank</translation>
    </message>
    <message>
      <source>with help</source>
      <comment>a remark on a match</comment>
      <translation>mit Hilfe</translation>
    </message>
    <message>
      <source>would need {sum}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>bräuchte {sum}</translation>
    </message>
    <message>
      <source>would win on {rolls}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>gewänne mit {rolls}</translation>
    </message>
    <message>
      <source>your friends elsewhere, who would need a new code</source>
      <translation>deine Freunde in der Ferne, die dann einen neuen Code brauchen</translation>
    </message>
    <message>
      <source>your progress with your slips</source>
      <translation>dein Fortschritt beim Üben deiner Fehler</translation>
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
      <source>{feat}! {meaning}.</source>
      <comment>the name of a feat, and what it takes</comment>
      <translation>{feat}! {meaning}.</translation>
    </message>
    <message>
      <source>{first} against {second}</source>
      <translation>{first} gegen {second}</translation>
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
      <source>{most} or {last}</source>
      <translation>{most} oder {last}</translation>
    </message>
    <message>
      <source>{names} are tied for first place</source>
      <translation>{names} liegen gleichauf vorn</translation>
    </message>
    <message>
      <source>{names} share the cup!</source>
      <translation>{names} teilen sich den Pokal!</translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n marker(s) on the board.</source>
      <translation>
        <numerusform>{name} beginnt mit %n Stein auf dem Brett.</numerusform>
        <numerusform>{name} beginnt mit %n Steinen auf dem Brett.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n round(s) won.</source>
      <translation>
        <numerusform>{name} beginnt mit %n gewonnenen Runde.</numerusform>
        <numerusform>{name} beginnt mit %n gewonnenen Runden.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} begins with a penalty of {penalty}.</source>
      <translation>{name} beginnt mit {penalty} Strafpunkten.</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>{name} kann in dieser Runde die Partie gewinnen.</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>{name} hat eine Diagonale gefüllt.</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>{name} hat Spalte {column} gefüllt.</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name} hat Zeile {row} gefüllt.</translation>
    </message>
    <message>
      <source>{name} goes first. Press Roll to begin.</source>
      <translation>{name} beginnt. Drück „Würfeln“, dann geht es los.</translation>
    </message>
    <message>
      <source>{name} had a head start.</source>
      <translation>{name} hatte einen Vorsprung.</translation>
    </message>
    <message>
      <source>{name} has dropped out.</source>
      <translation>{name} ist ausgestiegen.</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name} hat die Partie verlassen.</translation>
    </message>
    <message>
      <source>{name} is already here.</source>
      <translation>{name} ist schon da.</translation>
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
      <source>{name} is listed twice. Add an initial if there are two.</source>
      <translation>{name} steht doppelt da. Ergänze einen Buchstaben, wenn es zwei sind.</translation>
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
      <source>{name} is too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>{name} ist nicht mehr einzuholen. Spiel weiter oder kürze ab.</translation>
    </message>
    <message>
      <source>{name} is too long for a name.</source>
      <translation>{name} ist zu lang für einen Namen.</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>{name} braucht noch ein Feld in der Reihe von {first} bis {last}.</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name} spielt {cells}.</translation>
    </message>
    <message>
      <source>{name} plays like {level}.</source>
      <translation>{name} spielt wie {level}.</translation>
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
      <source>{name} was deleted.</source>
      <translation>{name} wurde gelöscht.</translation>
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
      <source>{name} wins the cup!</source>
      <translation>{name} holt den Pokal!</translation>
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
      <source>{name} would like to play another game. You can see which under Friends.</source>
      <translation>{name} möchte ein anderes Spiel spielen. Welches, siehst du unter „Freunde“.</translation>
    </message>
    <message>
      <source>{name} would like to play {game}.</source>
      <translation>{name} möchte {game} spielen.</translation>
    </message>
    <message>
      <source>{name}, how many dots are there in all?</source>
      <translation>{name}, wie viele Punkte sind es zusammen?</translation>
    </message>
    <message>
      <source>{name}, in {file}</source>
      <translation>{name}, in {file}</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}, du bist dran. Drück „Würfeln“.</translation>
    </message>
    <message>
      <source>{name}, on this computer</source>
      <translation>{name}, auf diesem Computer</translation>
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
      <source>{name}: %n point(s).</source>
      <translation>
        <numerusform>{name}: %n Punkt.</numerusform>
        <numerusform>{name}: %n Punkte.</numerusform>
      </translation>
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
      <source>{name}’s chances</source>
      <translation>Chancen für {name}</translation>
    </message>
    <message>
      <source>{name}’s chances are {chances}.</source>
      <translation>Chancen für {name}: {chances}.</translation>
    </message>
    <message>
      <source>{name}’s chances went from {before} to {after}.</source>
      <translation>Die Chancen für {name} gingen von {before} auf {after}.</translation>
    </message>
    <message>
      <source>{name}’s latest link</source>
      <translation>Neuestes Kettenglied von {name}</translation>
    </message>
    <message>
      <source>{name}’s move on turn {turn} cost a lot.</source>
      <translation>In Zug {turn} hat {name} viel verschenkt.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away far fewer chances.</source>
      <translation>Die Züge von {name} verschenkten viel weniger.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away fewer chances.</source>
      <translation>Die Züge von {name} verschenkten etwas weniger.</translation>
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
      <source>{number}. The best move is {move}.</source>
      <translation>{number}. Der beste Zug ist {move}.</translation>
    </message>
    <message numerus="yes">
      <source>{number}. The total is {total}, and there are %n way(s): {ways}</source>
      <translation>
        <numerusform>{number}. Die Summe ist {total}, und es gibt %n Weg: {ways}</numerusform>
        <numerusform>{number}. Die Summe ist {total}, und es gibt %n Wege: {ways}</numerusform>
      </translation>
    </message>
    <message>
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked} passt nicht zu {dropped}. Du beginnst neu mit {picked}.</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll}: du {own}, erwartet {own_due}; Gegenseite {other}, erwartet {other_due}</translation>
    </message>
    <message numerus="yes">
      <source>{share} of %n answer(s)</source>
      <translation>
        <numerusform>{share} von %n Antwort</numerusform>
        <numerusform>{share} von %n Antworten</numerusform>
      </translation>
    </message>
    <message>
      <source>{slip}: {move} took your chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: {move} senkte deine Chancen von {best} auf {played}.</translation>
    </message>
    <message>
      <source>{slip}: {move} took {name}’s chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: {move} senkte die Chancen für {name} von {best} auf {played}.</translation>
    </message>
    <message>
      <source>{sum} and {lack} more make {roll}.</source>
      <translation>{sum} und noch {lack} ergibt {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>Bisher {sum}. Noch {lack} bis zur {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. How many more make {roll}?</source>
      <translation>Bisher {sum}. Wie viel fehlt bis zur {roll}?</translation>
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
    <message>
      <source>{total} (cross out {numbers})</source>
      <translation>{total} (streiche {numbers})</translation>
    </message>
    <message>
      <source>{ways} of 36 rolls win</source>
      <comment>they would win the round</comment>
      <translation>Sieg: {ways} von 36 Würfen</translation>
    </message>
    <message>
      <source>“Adding” shows how many of the latest {count} answers in “I add up myself” were right at the first try.</source>
      <translation>Rechnen ist der Anteil, der auf Anhieb stimmte, von den letzten {count} Antworten bei „Ich rechne selbst“.</translation>
    </message>
    <message>
      <source>“Make it even” uses this level until their matches show how well they play.</source>
      <translation>Danach richtet sich das Ausgleichen, bis die Partien die Stärke zeigen.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here something else matters more.</source>
      <comment>the name of a lesson</comment>
      <translation>„{lesson}“ hilft oft, aber hier ist etwas anderes wichtiger.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here “{other}” matters more.</source>
      <comment>the names of two lessons</comment>
      <translation>„{lesson}“ hilft oft, aber hier ist „{other}“ wichtiger.</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>„{name}“</translation>
    </message>
  </context>
</TS>
