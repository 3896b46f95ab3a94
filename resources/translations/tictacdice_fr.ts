<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n answer(s)</source>
      <comment>to puzzles</comment>
      <translation>
        <numerusform>%n réponse</numerusform>
        <numerusform>%n réponses</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cup(s)</source>
      <translation>
        <numerusform>%n coupe</numerusform>
        <numerusform>%n coupes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n damaged item(s) had to be left out.</source>
      <translation>
        <numerusform>%n élément abîmé a dû être laissé de côté.</numerusform>
        <numerusform>%n éléments abîmés ont dû être laissés de côté.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>Série de %n jour</numerusform>
        <numerusform>Série de %n jours</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n draw(s)</source>
      <translation>
        <numerusform>%n nul</numerusform>
        <numerusform>%n nuls</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s)</source>
      <translation>
        <numerusform>%n ami</numerusform>
        <numerusform>%n amis</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s) waiting for you.</source>
      <translation>
        <numerusform>%n ami t’attend.</numerusform>
        <numerusform>%n amis t’attendent.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n learnt.</source>
      <comment>positions from the player's matches</comment>
      <translation>
        <numerusform>%n apprise.</numerusform>
        <numerusform>%n apprises.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n loss(es)</source>
      <translation>
        <numerusform>%n défaite</numerusform>
        <numerusform>%n défaites</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n marker(s)</source>
      <translation>
        <numerusform>%n pion</numerusform>
        <numerusform>%n pions</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n partie</numerusform>
        <numerusform>%n parties</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>%n partie n’a pas pu être enregistrée. Exporter garde chaque partie dans un fichier, là où tu veux.</numerusform>
        <numerusform>%n parties n’ont pas pu être enregistrées. Exporter garde chaque partie dans un fichier, là où tu veux.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 3 done.</source>
      <comment>the positions of a lesson</comment>
      <translation>
        <numerusform>%n réussie sur 3.</numerusform>
        <numerusform>%n réussies sur 3.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>%n réussi sur 5.</numerusform>
        <numerusform>%n réussis sur 5.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n joueur</numerusform>
        <numerusform>%n joueurs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) deleted.</source>
      <translation>
        <numerusform>%n joueur supprimé.</numerusform>
        <numerusform>%n joueurs supprimés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n manche</numerusform>
        <numerusform>%n manches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}</source>
      <translation>
        <numerusform>%n manche à {lost}</numerusform>
        <numerusform>%n manches à {lost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}, with the lower penalty: {low} to {high}</source>
      <translation>
        <numerusform>%n manche à {lost}, et moins de pénalité : {low} à {high}</numerusform>
        <numerusform>%n manches à {lost}, et moins de pénalité : {low} à {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) won.</source>
      <translation>
        <numerusform>%n manche gagnée.</numerusform>
        <numerusform>%n manches gagnées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n étoile</numerusform>
        <numerusform>%n étoiles</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s) won.</source>
      <translation>
        <numerusform>%n étoile gagnée.</numerusform>
        <numerusform>%n étoiles gagnées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ticked</source>
      <comment>players</comment>
      <translation>
        <numerusform>%n coché</numerusform>
        <numerusform>%n cochés</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n to go</source>
      <translation>
        <numerusform>encore %n</numerusform>
        <numerusform>encore %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n turn(s)</source>
      <translation>
        <numerusform>%n tour</numerusform>
        <numerusform>%n tours</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n unfinished</source>
      <translation>
        <numerusform>%n inachevée</numerusform>
        <numerusform>%n inachevées</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n victoire</numerusform>
        <numerusform>%n victoires</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with help</source>
      <comment>how many of these matches</comment>
      <translation>
        <numerusform>%n avec aide</numerusform>
        <numerusform>%n avec aide</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>À &amp;propos de tictacdice</translation>
    </message>
    <message>
      <source>&amp;Back up…</source>
      <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>&amp;Coach</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>S&amp;ombre</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Exporter…</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;Rapide</translation>
    </message>
    <message>
      <source>&amp;Friends</source>
      <translation>A&amp;mis</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>Plei&amp;n écran</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Jeu</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>Ai&amp;de</translation>
    </message>
    <message>
      <source>&amp;High contrast</source>
      <translation>Contraste é&amp;levé</translation>
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation>&amp;Comment jouer</translation>
    </message>
    <message>
      <source>&amp;Instant</source>
      <translation>&amp;Instantanée</translation>
    </message>
    <message>
      <source>&amp;Keep it simple</source>
      <comment>a setting: hide percentages and other figures</comment>
      <translation>&amp;Mode simple</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Langue</translation>
    </message>
    <message>
      <source>&amp;Larger</source>
      <comment>text</comment>
      <translation>Plus &amp;grand</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>A&amp;pprendre</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Clair</translation>
    </message>
    <message>
      <source>&amp;More</source>
      <comment>a submenu: files, players and backups</comment>
      <translation>Pl&amp;us</translation>
    </message>
    <message>
      <source>&amp;New match…</source>
      <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Normale</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
      <source>&amp;Opponents talk</source>
      <translation>&amp;Adversaires bavards</translation>
    </message>
    <message>
      <source>&amp;Print…</source>
      <translation>&amp;Imprimer…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <source>&amp;Read aloud</source>
      <translation>Lecture à voix &amp;haute</translation>
    </message>
    <message>
      <source>&amp;Reset the counts…</source>
      <translation>Remettre les scores à &amp;zéro…</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Lente</translation>
    </message>
    <message>
      <source>&amp;Smaller</source>
      <comment>text</comment>
      <translation>Plus &amp;petit</translation>
    </message>
    <message>
      <source>&amp;Speed</source>
      <translation>&amp;Vitesse</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Thème</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>A&amp;ffichage</translation>
    </message>
    <message>
      <source>&amp;Who is playing?</source>
      <translation>Qui &amp;joue ?</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>1. Two dice can land in 36 ways. Write each total in its box.</source>
      <translation>1. Deux dés peuvent tomber de 36 façons. Écris chaque total dans sa case.</translation>
    </message>
    <message>
      <source>2. This is your grid. Which totals let you finish a row or a column? Colour their boxes in the table.</source>
      <translation>2. Voici ta grille. Quels totaux te permettent de finir une rangée ou une colonne ? Colorie leurs cases dans le tableau.</translation>
    </message>
    <message>
      <source>; </source>
      <comment>between the items of a list, when each has several parts</comment>
      <translation> ; </translation>
    </message>
    <message>
      <source>A 1, a 3 or a 5 places one marker. Pick the cell with the dot.</source>
      <translation>Un 1, un 3 ou un 5 pose un pion. Choisis la case avec le point.</translation>
    </message>
    <message>
      <source>A 2 or a 6 removes a marker from the board.</source>
      <translation>Un 2 ou un 6 retire un pion du plateau.</translation>
    </message>
    <message>
      <source>A 4 can finish any line that has a marker of yours and none of theirs. Begin as many of those lines as you can.</source>
      <translation>Un 4 peut finir toute ligne où tu as un pion et l’adversaire aucun. Aies-en le plus possible.</translation>
    </message>
    <message>
      <source>A 4 places two markers. Pick both cells with a dot.</source>
      <translation>Un 4 pose deux pions. Choisis les deux cases avec un point.</translation>
    </message>
    <message>
      <source>A 6 removes one of mine. Pick the outlined O.</source>
      <translation>Un 6 retire un de mes pions. Choisis le O encadré.</translation>
    </message>
    <message>
      <source>A cup</source>
      <comment>a small tournament</comment>
      <translation>Un tournoi</translation>
    </message>
    <message>
      <source>A cup is under way for {names}.</source>
      <translation>Un tournoi est en cours entre {names}.</translation>
    </message>
    <message>
      <source>A day’s five</source>
      <comment>the five puzzles of one day</comment>
      <translation>Les cinq d’un jour</translation>
    </message>
    <message>
      <source>A die shows 1 to 6. Give one die at a time.</source>
      <translation>Un dé va de 1 à 6. Donne un dé à la fois.</translation>
    </message>
    <message>
      <source>A double for me.</source>
      <translation>Un double pour moi.</translation>
    </message>
    <message>
      <source>A double: one in six.</source>
      <translation>Double : 1 fois sur 6.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Match nul</translation>
    </message>
    <message>
      <source>A draw! Let’s play some more!</source>
      <translation>Match nul ! On joue encore !</translation>
    </message>
    <message>
      <source>A draw! Shall we play one more?</source>
      <translation>Match nul ! On en refait une ?</translation>
    </message>
    <message>
      <source>A draw, {winner} to {loser}</source>
      <translation>Match nul, {winner} à {loser}</translation>
    </message>
    <message>
      <source>A draw. One more before my nap?</source>
      <translation>Match nul. Une autre avant ma sieste ?</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>Match nul. On réessaie ?</translation>
    </message>
    <message>
      <source>A fine chase! Will you try to catch me again?</source>
      <translation>Belle poursuite ! Tu essaies encore de m’attraper ?</translation>
    </message>
    <message>
      <source>A first star from {name}</source>
      <translation>Première étoile contre {name}</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <comment>one who is at another computer</comment>
      <translation>Un ami à distance</translation>
    </message>
    <message>
      <source>A friend is waiting for another player.</source>
      <translation>Un ami attend un autre joueur.</translation>
    </message>
    <message>
      <source>A friend is waiting for this player.</source>
      <translation>Un ami attend ce joueur.</translation>
    </message>
    <message>
      <source>A full column! You win the round.</source>
      <translation>Une colonne complète ! Tu gagnes la manche.</translation>
    </message>
    <message>
      <source>A full line wins.</source>
      <comment>under a picture of a board</comment>
      <translation>Une ligne complète gagne.</translation>
    </message>
    <message>
      <source>A full row or column wins the round. Roll!</source>
      <translation>Une rangée ou une colonne complète gagne la manche. Lance !</translation>
    </message>
    <message>
      <source>A line! Wag, wag!</source>
      <translation>Une ligne ! Ouaf ouaf !</translation>
    </message>
    <message>
      <source>A lit number under a grid is a roll that would win the round.</source>
      <translation>Un nombre allumé sous une grille est un lancer qui gagnerait la manche.</translation>
    </message>
    <message>
      <source>A marker counts 1 for each line of its own that is not blocked, and 1 for each marker that it alone blocks. On a 6, remove the one that counts most. On a 2, remove the one that counts least.</source>
      <translation>Un pion compte 1 pour chacune de ses lignes non bloquées, et 1 pour chaque pion qu’il est seul à bloquer. Avec un 6, retire celui qui compte le plus. Avec un 2, celui qui compte le moins.</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>Le bilan d’une partie avec un ami n’est visible qu’à la fin.</translation>
    </message>
    <message>
      <source>A match won without losing a round</source>
      <translation>Une partie gagnée sans perdre une manche</translation>
    </message>
    <message>
      <source>A new hat: {hat}!</source>
      <translation>Nouveau chapeau : {hat} !</translation>
    </message>
    <message>
      <source>A new match brings new dice. Try again!</source>
      <translation>Nouvelle partie, nouveaux dés. Réessaie !</translation>
    </message>
    <message>
      <source>A new player</source>
      <translation>Un nouveau joueur</translation>
    </message>
    <message>
      <source>A pair, like my ears!</source>
      <translation>Comme mes 2 oreilles !</translation>
    </message>
    <message>
      <source>A pair. Purr.</source>
      <translation>Une paire. Ronron.</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>Il manque à l’appli un élément qui sert à joindre les amis : réinstalle-la.</translation>
    </message>
    <message>
      <source>A player’s name or choices could not be saved.</source>
      <translation>Le nom ou les choix d’un joueur n’ont pas pu être enregistrés.</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, and may end with a colon and a port from 1 to 65535.</source>
      <translation>Un relais s’écrit avec le nom d’un ordinateur, suivi au besoin de deux-points et d’un port de 1 à 65535.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so you pass.</source>
      <translation>Impossible de jouer un {roll} : tu passes.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so {name} passes.</source>
      <translation>Impossible de jouer un {roll} : {name} passe.</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>Une manche gagnée dès ton premier coup</translation>
    </message>
    <message>
      <source>A second star from {name}</source>
      <translation>Deuxième étoile contre {name}</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>Une partie enregistrée est abîmée et a été laissée telle quelle. {cause}</translation>
    </message>
    <message>
      <source>A table kit</source>
      <comment>rules, boards and a score sheet</comment>
      <translation>Un kit de jeu</translation>
    </message>
    <message>
      <source>A threat is a line with two markers or more, all of one side. Make yours and break theirs, as many as you can. On a 2, try not to lose yours or unblock theirs.</source>
      <translation>Une ligne avec au moins deux pions, tous du même camp, est une menace. Crée ou casse le plus de menaces possible. Avec un 2, perds-en ou ouvres-en le moins possible.</translation>
    </message>
    <message>
      <source>A win against Perfect</source>
      <translation>Une victoire contre Parfait</translation>
    </message>
    <message>
      <source>A win from two rounds down</source>
      <translation>Une victoire après deux manches de retard</translation>
    </message>
    <message>
      <source>A win is 2 points, and a draw is 1. Pick a square or a name to change it.</source>
      <translation>Une victoire vaut 2 points, un nul 1. Choisis une case ou un nom pour les changer.</translation>
    </message>
    <message>
      <source>A win with a head start earns no star. A win against an easier opponent does.</source>
      <translation>Gagner avec une avance ne donne pas d’étoile. Battre un adversaire plus facile, si.</translation>
    </message>
    <message>
      <source>A win without help earns a star. With a hint, this match earns none.</source>
      <translation>Une victoire sans aide rapporte une étoile. Avec un indice, cette partie n’en rapporte pas.</translation>
    </message>
    <message>
      <source>About</source>
      <translation>À propos</translation>
    </message>
    <message>
      <source>About your strength</source>
      <comment>of an opponent who plays about as well as the player</comment>
      <translation>À peu près de ta force</translation>
    </message>
    <message>
      <source>About your strength: {name}</source>
      <translation>À peu près de ta force : {name}</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Précision</translation>
    </message>
    <message>
      <source>Accuracy: {figures}. Perfect play is 100.</source>
      <comment>each is a name and a number</comment>
      <translation>Précision : {figures}. Jouer parfaitement vaut 100.</translation>
    </message>
    <message numerus="yes">
      <source>Add %n player(s)</source>
      <translation>
        <numerusform>Ajouter %n joueur</numerusform>
        <numerusform>Ajouter %n joueurs</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>Ajouter un joueur</translation>
    </message>
    <message>
      <source>Add names</source>
      <translation>Ajouter des noms</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>Ajouter des noms…</translation>
    </message>
    <message>
      <source>Add someone</source>
      <comment>a button: to a cup that has begun</comment>
      <translation>Ajouter</translation>
    </message>
    <message>
      <source>Add up here</source>
      <translation>Calcule ici</translation>
    </message>
    <message>
      <source>Add up the dice. Write down every way to make that total from numbers that are not crossed out.</source>
      <translation>Additionne les dés. Écris toutes les façons de faire ce total avec les nombres qui ne sont pas barrés.</translation>
    </message>
    <message>
      <source>Add up the penalties of all five rounds. The lower penalty wins the match.</source>
      <translation>Additionnez les pénalités des cinq manches. La plus petite pénalité gagne la partie.</translation>
    </message>
    <message>
      <source>Adding</source>
      <comment>a column: how well a pupil adds up</comment>
      <translation>Calcul</translation>
    </message>
    <message>
      <source>After that: {match}.</source>
      <comment>Ann against Bo</comment>
      <translation>Ensuite : {match}.</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.</source>
      <translation>
        <numerusform>Après {better}, {marker} a %n case pour finir une ligne. Après {move}, il n’en a aucune.</numerusform>
        <numerusform>Après {better}, {marker} a %n cases pour finir une ligne. Après {move}, il n’en a aucune.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>Après {better}, {marker} a %n case pour finir une ligne. Après {move}, il en a {count}.</numerusform>
        <numerusform>Après {better}, {marker} a %n cases pour finir une ligne. Après {move}, il en a {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</source>
      <translation>
        <numerusform>Après {better}, il y a %n lancer gagnant sur 36 au tour suivant. Après {move}, aucun.</numerusform>
        <numerusform>Après {better}, il y a %n lancers gagnants sur 36 au tour suivant. Après {move}, aucun.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</source>
      <translation>
        <numerusform>Après {better}, il y a %n lancer gagnant sur 36 au tour suivant. Après {move}, seulement {count}.</numerusform>
        <numerusform>Après {better}, il y a %n lancers gagnants sur 36 au tour suivant. Après {move}, seulement {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>Après {better}, {marker} a %n ligne commencée et non bloquée. Après {move}, il en a {count}.</numerusform>
        <numerusform>Après {better}, {marker} a %n lignes commencées et non bloquées. Après {move}, il en a {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>Après {better}, {marker} a %n ligne ouverte de deux pions ou plus. Après {move}, il en a {count}.</numerusform>
        <numerusform>Après {better}, {marker} a %n lignes ouvertes de deux pions ou plus. Après {move}, il en a {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</source>
      <translation>
        <numerusform>Après {better}, {marker} menace de gagner avec %n lancer sur 6. Après {move}, avec aucun.</numerusform>
        <numerusform>Après {better}, {marker} menace de gagner avec %n lancers sur 6. Après {move}, avec aucun.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>Après {better}, {marker} menace de gagner avec %n lancer sur 6. Après {move}, avec {count} sur 6.</numerusform>
        <numerusform>Après {better}, {marker} menace de gagner avec %n lancers sur 6. Après {move}, avec {count} sur 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, fewer of the totals from 5 to 9 would win than after another move.</source>
      <translation>Après {move}, moins de totaux de 5 à 9 gagneraient qu’après un autre coup.</translation>
    </message>
    <message>
      <source>After {move}, fewer rolls would win for you than after another move.</source>
      <translation>Après {move}, tu aurais moins de lancers gagnants qu’après un autre coup.</translation>
    </message>
    <message>
      <source>After {move}, the other side could still finish a line next turn.</source>
      <translation>Après {move}, l’autre camp peut encore finir une ligne au prochain tour.</translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>Après {move}, {marker} peut gagner au prochain lancer {count} fois sur 6. Après {better}, c’est %n fois sur 6.</numerusform>
        <numerusform>Après {move}, {marker} peut gagner au prochain lancer {count} fois sur 6. Après {better}, c’est %n fois sur 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on none.</source>
      <translation>Après {move}, {marker} peut gagner au prochain lancer {count} fois sur 6. Après {better}, c’est impossible.</translation>
    </message>
    <message>
      <source>Against</source>
      <comment>whom to play</comment>
      <translation>Contre</translation>
    </message>
    <message>
      <source>Against each other</source>
      <translation>Face à face</translation>
    </message>
    <message>
      <source>Against {name}: too few matches to tell.</source>
      <translation>Contre {name} : trop peu de parties.</translation>
    </message>
    <message>
      <source>Against {name}: {score}, give or take {margin}.</source>
      <translation>Contre {name} : {score}, à {margin} points près.</translation>
    </message>
    <message>
      <source>Aim for 5 to 9</source>
      <comment>the name of a lesson: be ready to win with these totals</comment>
      <translation>Vise de 5 à 9</translation>
    </message>
    <message>
      <source>Aim for 5 to 9: after {better}, the most of those totals would win.</source>
      <translation>Vise de 5 à 9 : c’est après {better} que le plus de ces totaux gagneraient.</translation>
    </message>
    <message>
      <source>Alden</source>
      <translation>Alden</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>Alden joue avec bon sens, mais on peut le battre.</translation>
    </message>
    <message>
      <source>Alden’s top hat</source>
      <translation>Haut-de-forme d’Alden</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Tout</translation>
    </message>
    <message numerus="yes">
      <source>All done. The next comes back in %n day(s).</source>
      <translation>
        <numerusform>Tout est fait. La prochaine revient dans %n jour.</numerusform>
        <numerusform>Tout est fait. La prochaine revient dans %n jours.</numerusform>
      </translation>
    </message>
    <message>
      <source>All done. The next comes back in a few minutes.</source>
      <translation>Tout est fait. La prochaine revient dans quelques minutes.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>All licences</source>
      <translation>Toutes les licences</translation>
    </message>
    <message>
      <source>All opponents</source>
      <translation>Tous les adversaires</translation>
    </message>
    <message>
      <source>All three stars from {name}</source>
      <translation>Les trois étoiles contre {name}</translation>
    </message>
    <message>
      <source>An arrow key shows the cursor.</source>
      <translation>Une touche fléchée affiche le curseur.</translation>
    </message>
    <message>
      <source>An idea to practise in {game}:</source>
      <translation>Une idée à travailler ({game}) :</translation>
    </message>
    <message>
      <source>An outlined line needs just one more marker to win.</source>
      <translation>Il ne manque qu’un pion à une ligne entourée pour gagner.</translation>
    </message>
    <message>
      <source>An unkind roll.</source>
      <translation>Un lancer cruel.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <comment>a button: open this turn on the analysis board</comment>
      <translation>Analyser</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>Plateau d’analyse</translation>
    </message>
    <message>
      <source>Another game…</source>
      <comment>a button: offer a friend a rematch at another game</comment>
      <translation>Un autre jeu…</translation>
    </message>
    <message>
      <source>Another move leaves more lines begun and not blocked than {move} does.</source>
      <translation>Un autre coup laisse plus de lignes commencées et non bloquées que {move}.</translation>
    </message>
    <message>
      <source>Answers</source>
      <comment>to a worksheet</comment>
      <translation>Corrigé</translation>
    </message>
    <message>
      <source>Any idea</source>
      <comment>puzzles on whatever idea</comment>
      <translation>Toutes les idées</translation>
    </message>
    <message>
      <source>Are the dice &amp;fair?</source>
      <translation>Les dés sont-ils &amp;honnêtes ?</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>Les dés sont-ils honnêtes ?</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>Comme le &amp;système</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the file is not valid JSON, so look for a curly quote, a missing or extra comma, or stray text.</source>
      <translation>À la ligne {line}, colonne {column}, le fichier n’est pas du JSON valide : cherche un guillemet courbe, une virgule en moins ou en trop, ou du texte égaré.</translation>
    </message>
    <message>
      <source>At most {limit} players can be added at once.</source>
      <translation>On peut ajouter au plus {limit} joueurs à la fois.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is mistyped or a pass is missing before it.</source>
      <translation>Au tour {turn}, un {roll} permet {moves}, donc "{move}" est mal saisi, ou il manque un "pass" avant.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is not a legal move.</source>
      <translation>Au tour {turn}, un {roll} permet {moves}, donc "{move}" n’est pas un coup permis.</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>Au tour {turn}, la partie est déjà finie.</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "move", and a "roll" that lists each die of the game, from 1 to 6.</source>
      <translation>Au tour {turn}, il faut un "move", et un "roll" qui donne chaque dé du jeu, de 1 à 6.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the "{field}" field gives {due}.</source>
      <translation>Au tour {turn}, le lancer est {roll}, mais le champ "{field}" donne {due}.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <comment>paper size</comment>
      <translation>Automatique</translation>
    </message>
    <message>
      <source>Aw, next time!</source>
      <translation>Oh, la prochaine fois !</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <source>Back to the cup</source>
      <translation>Retour au tournoi</translation>
    </message>
    <message>
      <source>Back to what was played (R)</source>
      <comment>to the real moves of the match; R is its key</comment>
      <translation>Revenir aux coups joués (R)</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Tout sauvegarder</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>Sauvegarder…</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>Sauvegarde en cours…</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Ret. arr.</translation>
    </message>
    <message>
      <source>Backups ({pattern})</source>
      <translation>Sauvegardes ({pattern})</translation>
    </message>
    <message>
      <source>Bad luck: a 2 removes one of yours. Pick the outlined X.</source>
      <translation>Pas de chance : un 2 retire un de tes pions. Choisis le X encadré.</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Ours</translation>
    </message>
    <message>
      <source>Beat an opponent to win its hat. Pick one to wear.</source>
      <translation>Bats un adversaire pour gagner son chapeau. Choisis celui que tu portes.</translation>
    </message>
    <message>
      <source>Beat {name} without help to win this hat.</source>
      <translation>Bats {name} sans aide pour gagner ce chapeau.</translation>
    </message>
    <message>
      <source>Beat {name}.</source>
      <translation>Victoire contre {name}.</translation>
    </message>
    <message>
      <source>Before anything else, look for a move that finishes a line. It wins at once.</source>
      <translation>Avant tout, cherche un coup qui finit une ligne. Il gagne tout de suite.</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>Qui a commencé la manche</translation>
    </message>
    <message>
      <source>Begin many lines</source>
      <comment>the name of a lesson</comment>
      <translation>Lance plusieurs lignes</translation>
    </message>
    <message>
      <source>Begin many lines: {better} leaves the most that are not blocked.</source>
      <translation>Lance plusieurs lignes : {better} en laisse le plus qui ne sont pas bloquées.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Débutant</translation>
    </message>
    <message>
      <source>Beginner takes a win when there is one, and is careless otherwise.</source>
      <translation>Débutant saisit un coup gagnant quand il y en a un, mais sinon il est étourdi.</translation>
    </message>
    <message>
      <source>Beginner’s cap</source>
      <translation>Casquette de Débutant</translation>
    </message>
    <message>
      <source>Best</source>
      <comment>the best move</comment>
      <translation>Meilleur</translation>
    </message>
    <message>
      <source>Best game ever! Again, again?</source>
      <translation>Trop bien, cette partie ! Encore, encore ?</translation>
    </message>
    <message>
      <source>Best move</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Meilleur coup</translation>
    </message>
    <message>
      <source>Best moves only</source>
      <comment>the name of a feat</comment>
      <translation>Sans faute</translation>
    </message>
    <message>
      <source>Best, played</source>
      <translation>Meilleur, joué</translation>
    </message>
    <message>
      <source>Best: {move} ({chances}).</source>
      <translation>Meilleur : {move} ({chances}).</translation>
    </message>
    <message>
      <source>Between friends there are no hints, and no move is taken back.</source>
      <translation>Entre amis, pas d’indice, et aucun coup ne s’annule.</translation>
    </message>
    <message>
      <source>Blank backs in a PDF, for two-sided printing</source>
      <translation>Versos blancs dans le PDF, pour le recto verso</translation>
    </message>
    <message>
      <source>Blank backs keep the sheets apart in two-sided printing.</source>
      <translation>Des versos blancs séparent les fiches en recto verso.</translation>
    </message>
    <message>
      <source>Block</source>
      <comment>the name of a lesson, a verb: get in the way of the other side's line</comment>
      <translation>Bloque</translation>
    </message>
    <message>
      <source>Block and threaten: of the best blocks, {better} leaves the most winning rolls.</source>
      <translation>Bloque et menace : parmi les meilleurs blocages, {better} laisse le plus de lancers gagnants.</translation>
    </message>
    <message>
      <source>Block: {better} leaves the other side the fewest winning rolls.</source>
      <translation>Bloque : {better} laisse le moins de lancers gagnants à l’adversaire.</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Bleu</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Gaffe</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Plateau</translation>
    </message>
    <message>
      <source>Both have a penalty of {penalty}</source>
      <translation>Les deux pénalités font {penalty}</translation>
    </message>
    <message>
      <source>Break two threats: removing {better} spoils two lines at once.</source>
      <translation>Casse deux menaces : retirer {better} casse deux lignes d’un coup.</translation>
    </message>
    <message>
      <source>Bringing your matches up to date. This happens only once.</source>
      <translation>Mise à jour de tes parties. Cela n’arrive qu’une fois.</translation>
    </message>
    <message>
      <source>Bye-bye, marker.</source>
      <translation>Au revoir, petit pion.</translation>
    </message>
    <message>
      <source>Can you find a better move? Try it on the board.</source>
      <translation>Vois-tu un meilleur coup ? Essaie-le sur le plateau.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Cat</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Chat</translation>
    </message>
    <message>
      <source>Cat has a plan, but forgets it now and then.</source>
      <translation>Chat a un plan, mais il l’oublie de temps en temps.</translation>
    </message>
    <message>
      <source>Catch up</source>
      <comment>a button: add the missing turns</comment>
      <translation>Mettre à jour</translation>
    </message>
    <message>
      <source>Cat’s bow</source>
      <translation>Nœud de Chat</translation>
    </message>
    <message>
      <source>Chance</source>
      <comment>decides who starts</comment>
      <translation>Au hasard</translation>
    </message>
    <message>
      <source>Chances &amp;bar</source>
      <translation>&amp;Barre des chances</translation>
    </message>
    <message>
      <source>Chances: {first}, {second}</source>
      <translation>Chances : {first}, {second}</translation>
    </message>
    <message>
      <source>Change a player</source>
      <translation>Modifier un joueur</translation>
    </message>
    <message>
      <source>Change picture or name</source>
      <translation>Changer d’image ou de nom</translation>
    </message>
    <message>
      <source>Cheep cheep! Shall we play again?</source>
      <translation>Piou piou ! On rejoue ?</translation>
    </message>
    <message>
      <source>Cheep! Let’s play!</source>
      <translation>Piou ! On joue ?</translation>
    </message>
    <message>
      <source>Cheep? I’m stuck.</source>
      <translation>Piou ? Je suis coincé.</translation>
    </message>
    <message>
      <source>Chick</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Poussin</translation>
    </message>
    <message>
      <source>Chick has only just hatched. It picks any move, and often misses a win.</source>
      <translation>Poussin sort à peine de l’œuf. Il joue au hasard et rate souvent un coup gagnant.</translation>
    </message>
    <message>
      <source>Chick’s eggshell</source>
      <translation>Coquille de Poussin</translation>
    </message>
    <message>
      <source>Choose a folder for the matches</source>
      <translation>Choisis un dossier pour les parties</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>Vider le plateau</translation>
    </message>
    <message>
      <source>Close enough. The best is {move}.</source>
      <translation>Ça passe ! Le meilleur est {move}.</translation>
    </message>
    <message>
      <source>Close! The best is {move}.</source>
      <comment>nearly right</comment>
      <translation>Presque ! Le meilleur est {move}.</translation>
    </message>
    <message>
      <source>Close! Try again.</source>
      <comment>nearly right</comment>
      <translation>Presque ! Réessaie.</translation>
    </message>
    <message>
      <source>Close: {move} was nearly the best.</source>
      <translation>Pas loin : {move} était presque le meilleur coup.</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Code of each die</source>
      <comment>a heading: the text that follows the seed</comment>
      <translation>Code de chaque dé</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Couleur</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>Colonne {column} : tape le numéro de la rangée.</translation>
    </message>
    <message>
      <source>Come back</source>
      <comment>a button: into the cup</comment>
      <translation>Revenir</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Remontée</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Valider</translation>
    </message>
    <message>
      <source>Confirm to cross out {sum}.</source>
      <translation>Valide pour barrer le {sum}.</translation>
    </message>
    <message>
      <source>Confirm to play {move}.</source>
      <translation>Valide pour jouer {move}.</translation>
    </message>
    <message>
      <source>Connect</source>
      <translation>Se connecter</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Connexion…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copié</translation>
    </message>
    <message numerus="yes">
      <source>Copied %n player(s). Paste the table into a spreadsheet.</source>
      <translation>
        <numerusform>%n joueur copié. Colle le tableau dans un tableur.</numerusform>
        <numerusform>%n joueurs copiés. Colle le tableau dans un tableur.</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>Copié. Aucune réponse n’est dévoilée.</translation>
    </message>
    <message>
      <source>Copies</source>
      <comment>how many sheets to print</comment>
      <translation>Exemplaires</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Copier le résultat</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>Copier le code</translation>
    </message>
    <message>
      <source>Count again: another move counts more than {move}.</source>
      <translation>Recompte : un autre coup compte plus que {move}.</translation>
    </message>
    <message>
      <source>Count again: {move} is not the marker to remove.</source>
      <translation>Recompte : {move} n’est pas le pion à retirer.</translation>
    </message>
    <message>
      <source>Count the lines through a cell that somebody can still win. Take the cell that has the most.</source>
      <translation>Compte les lignes qui passent par une case et que quelqu’un peut encore finir. Prends la case qui en a le plus.</translation>
    </message>
    <message>
      <source>Count the threats again: another move does better than {move}.</source>
      <translation>Recompte les menaces : un autre coup fait mieux que {move}.</translation>
    </message>
    <message>
      <source>Cross out a whole row or column to win the round.</source>
      <translation>Barre toute une rangée ou une colonne pour gagner la manche.</translation>
    </message>
    <message>
      <source>Cross out as few numbers as you can. Those that you keep help you to make later rolls.</source>
      <translation>Barre le moins de nombres possible. Ceux que tu gardes t’aideront à faire les lancers suivants.</translation>
    </message>
    <message>
      <source>Cross out numbers that add up to the roll. The first to fill a row or a column wins.</source>
      <translation>Barre des nombres dont la somme fait ton lancer. Le premier qui remplit une rangée ou une colonne gagne.</translation>
    </message>
    <message>
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>Barrer {better} fait une ligne d’ici deux tours dans {high} des cas, contre {low} pour {move}.</translation>
    </message>
    <message>
      <source>Cup match</source>
      <comment>a badge on a match</comment>
      <translation>Tournoi</translation>
    </message>
    <message>
      <source>Cups</source>
      <translation>Coupes</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Jour</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n player(s)?</source>
      <translation>
        <numerusform>Supprimer %n joueur ?</numerusform>
        <numerusform>Supprimer %n joueurs ?</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete this copy forever?</source>
      <translation>Supprimer cette copie pour toujours ?</translation>
    </message>
    <message>
      <source>Delete this match from your History?</source>
      <translation>Supprimer cette partie de ton Historique ?</translation>
    </message>
    <message>
      <source>Delete {name}?</source>
      <translation>Supprimer {name} ?</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Supprimer…</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>Dés</translation>
    </message>
    <message>
      <source>Dice against moves</source>
      <comment>luck compared with skill</comment>
      <translation>Les dés ou les coups</translation>
    </message>
    <message>
      <source>Die {number} shows {face}</source>
      <translation>Le dé {number} montre {face}</translation>
    </message>
    <message>
      <source>Die {number}, not rolled</source>
      <translation>Dé {number}, pas encore lancé</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <source>Drew with {name}.</source>
      <translation>Match nul contre {name}.</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <source>Each name can be in the cup only once.</source>
      <translation>Un nom ne peut figurer qu’une fois dans le tournoi.</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>Chaque camp montre d’abord le bout d’une chaîne d’empreintes SHA-256, puis dévoile un maillon de plus à chaque tour. L’enregistrement contient les bouts et les derniers maillons, qui permettent de recalculer tous les lancers.</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>a worksheet</comment>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>an opponent</comment>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>Éléphant</translation>
    </message>
    <message>
      <source>End the cup</source>
      <translation>Arrêter le tournoi</translation>
    </message>
    <message>
      <source>End this cup now?</source>
      <translation>Arrêter ce tournoi maintenant ?</translation>
    </message>
    <message>
      <source>Enter</source>
      <comment>the key</comment>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>Esc</source>
      <translation>Échap</translation>
    </message>
    <message>
      <source>Escape goes back.</source>
      <translation>Échap pour revenir.</translation>
    </message>
    <message>
      <source>Every move has the same chances.</source>
      <translation>Tous les coups se valent.</translation>
    </message>
    <message>
      <source>Every roll</source>
      <translation>Tous les lancers</translation>
    </message>
    <message>
      <source>Every roll follows from one secret text, the seed. Its SHA-256 is a fingerprint that no other seed would give. This guards you against the program, not against yourself: the seed is in your own files all along.</source>
      <translation>Chaque lancer découle d’un texte secret, la graine. Son SHA-256 est une empreinte qu’aucune autre graine ne donnerait. Cela te protège du programme, pas de toi-même : la graine est dans tes fichiers depuis le début.</translation>
    </message>
    <message>
      <source>Every roll in this game</source>
      <translation>Tous les lancers dans ce jeu</translation>
    </message>
    <message>
      <source>Every round</source>
      <comment>the name of a feat</comment>
      <translation>Grand chelem</translation>
    </message>
    <message>
      <source>Everyone</source>
      <comment>a box that ticks all players</comment>
      <translation>Tout le monde</translation>
    </message>
    <message>
      <source>Everyone plays everyone once. Players, guests and computers can all take part.</source>
      <translation>Chacun rencontre tous les autres une fois. Joueurs, invités et ordinateurs peuvent participer.</translation>
    </message>
    <message>
      <source>Everything in it was here already.</source>
      <translation>Tout son contenu était déjà là.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exporter</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>Exporter la partie</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Feats</source>
      <comment>achievements</comment>
      <translation>Exploits</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win.</source>
      <translation>Remplis une rangée, une colonne ou une grande diagonale pour gagner.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A 1, 3 or 5 places one marker, and a 4 places two.</source>
      <translation>Remplis une rangée, une colonne ou une grande diagonale pour gagner. Avec 1, 3 ou 5, tu poses un pion, et avec 4, deux.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A full board with no line is a draw.</source>
      <translation>Remplis une rangée, une colonne ou une grande diagonale pour gagner. Un plateau plein sans ligne, c’est match nul.</translation>
    </message>
    <message>
      <source>Find every way</source>
      <translation>Toutes les façons</translation>
    </message>
    <message>
      <source>Find the best move in {game}.</source>
      <translation>{game} : trouve le meilleur coup.</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>Trouve le meilleur coup.</translation>
    </message>
    <message>
      <source>Find the lines through a cell that somebody can still win. Count 1 for each line, and 1 for each marker on it. Take the cell that counts most.</source>
      <translation>Cherche les lignes qui passent par une case et que quelqu’un peut encore finir. Compte 1 par ligne, et 1 par pion qui s’y trouve. Prends la case qui compte le plus.</translation>
    </message>
    <message numerus="yes">
      <source>Finish %n more match(es) of {game} without help to see which opponent you play like.</source>
      <translation>
        <numerusform>{game} : finis encore %n partie sans aide pour savoir comme qui tu joues.</numerusform>
        <numerusform>{game} : finis encore %n parties sans aide pour savoir comme qui tu joues.</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Finir vite</translation>
    </message>
    <message>
      <source>Finish the line</source>
      <comment>the name of a lesson</comment>
      <translation>Finis la ligne</translation>
    </message>
    <message>
      <source>Finish the line: {better} wins at once.</source>
      <translation>Finis la ligne : {better} gagne tout de suite.</translation>
    </message>
    <message>
      <source>First add up the dots on both dice, and pick the total.</source>
      <translation>Additionne d’abord les points des deux dés, et choisis le total.</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>Premier joueur</translation>
    </message>
    <message>
      <source>First to 3 wins</source>
      <translation>3 manches gagnantes</translation>
    </message>
    <message>
      <source>Five choices or more, and the best each time</source>
      <translation>Cinq choix ou plus, et le meilleur à chaque fois</translation>
    </message>
    <message>
      <source>Five puzzles for {date}</source>
      <translation>Les cinq défis du {date}</translation>
    </message>
    <message>
      <source>Forget</source>
      <comment>a button: this friend</comment>
      <translation>Oublier</translation>
    </message>
    <message>
      <source>Forget this friend?</source>
      <translation>Oublier cet ami ?</translation>
    </message>
    <message>
      <source>Four in a line win, but my O is in your way. Roll!</source>
      <translation>Quatre pions alignés gagnent, mais mon O te bloque. Lance !</translation>
    </message>
    <message>
      <source>Four in a row: you win! A column or a long diagonal wins too.</source>
      <translation>Une rangée de quatre : tu gagnes ! Une colonne ou une grande diagonale gagne aussi.</translation>
    </message>
    <message>
      <source>Fox</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Renard</translation>
    </message>
    <message>
      <source>Fox is clever. It often misses the best move, but seldom by much.</source>
      <translation>Renard est rusé. Il rate souvent le meilleur coup, mais de peu.</translation>
    </message>
    <message>
      <source>Fox’s feathered hat</source>
      <translation>Chapeau à plume de Renard</translation>
    </message>
    <message>
      <source>Friend</source>
      <translation>Ami</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>Amis</translation>
    </message>
    <message>
      <source>Frog</source>
      <translation>Grenouille</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>Depuis un fichier…</translation>
    </message>
    <message>
      <source>From your own matches, to try again.</source>
      <comment>stands under a number of positions</comment>
      <translation>À retenter, d’après tes propres parties.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Get ready to win</source>
      <comment>the name of a lesson</comment>
      <translation>Prépare la victoire</translation>
    </message>
    <message>
      <source>Get ready to win: {better} leaves the most winning rolls.</source>
      <translation>Prépare la victoire : {better} laisse le plus de lancers gagnants.</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>Tombeur de géant</translation>
    </message>
    <message>
      <source>Give up the least</source>
      <comment>the name of a lesson: remove the own marker that matters least</comment>
      <translation>Sacrifie le moins utile</translation>
    </message>
    <message>
      <source>Give up the least: {better} is needed least to block or to build.</source>
      <translation>Sacrifie le moins utile : c’est {better} qui sert le moins à bloquer ou à construire.</translation>
    </message>
    <message>
      <source>Go for the cheapest line: after {better}, a line needs the smallest sum.</source>
      <translation>Vise la ligne la moins chère : {better} laisse le moins à barrer.</translation>
    </message>
    <message>
      <source>Go to the match</source>
      <translation>Voir la partie</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>Belle partie !</translation>
    </message>
    <message>
      <source>Good luck.</source>
      <comment>a greeting as a match begins</comment>
      <translation>Bonne chance.</translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>Notation de %n ancienne partie…</numerusform>
        <numerusform>Notation de %n anciennes parties…</numerusform>
      </translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Vert</translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>Grille : {name}</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Invité</translation>
    </message>
    <message>
      <source>Guest’s name</source>
      <translation>Nom de l’invité</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>a worksheet</comment>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>an opponent</comment>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Hats</source>
      <translation>Chapeaux</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>Avance</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>Salut !</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Aide</translation>
    </message>
    <message>
      <source>Here is an example.</source>
      <translation>Voici un exemple.</translation>
    </message>
    <message>
      <source>Here the numbers lie in a new order.</source>
      <translation>Ici, les nombres sont dans un autre ordre.</translation>
    </message>
    <message>
      <source>Hey, I liked that one!</source>
      <translation>Hé, je l’aimais bien !</translation>
    </message>
    <message>
      <source>Hey, that’s my toy!</source>
      <translation>Hé, c’est mon jouet !</translation>
    </message>
    <message>
      <source>Hi! I’m new at this.</source>
      <translation>Salut ! Je débute.</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Indice</translation>
    </message>
    <message>
      <source>Histor&amp;y</source>
      <translation>&amp;Historique</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historique</translation>
    </message>
    <message>
      <source>Hoo! In one swoop!</source>
      <translation>Hou ! D’un coup d’aile !</translation>
    </message>
    <message>
      <source>Hoo! My marker!</source>
      <translation>Hou ! Mon pion !</translation>
    </message>
    <message>
      <source>Hoo! Two at once.</source>
      <translation>Hou ! Deux à la fois.</translation>
    </message>
    <message>
      <source>Hoo! Two the same!</source>
      <translation>Hou ! Deux pareils !</translation>
    </message>
    <message>
      <source>Hoo. Let us begin.</source>
      <translation>Hou. Commençons.</translation>
    </message>
    <message>
      <source>Hooray for you!</source>
      <translation>Hourra pour toi !</translation>
    </message>
    <message>
      <source>How hard</source>
      <translation>Difficulté</translation>
    </message>
    <message>
      <source>How many dots are there in all?</source>
      <translation>Combien y a-t-il de points en tout ?</translation>
    </message>
    <message>
      <source>How many of the 36 rolls win?</source>
      <translation>Combien des 36 lancers gagnent ?</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>Combien</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <source>How well do you play?</source>
      <translation>Quel est ton niveau ?</translation>
    </message>
    <message>
      <source>How well does {name} play?</source>
      <translation>Quel est le niveau pour {name} ?</translation>
    </message>
    <message>
      <source>How well they play</source>
      <translation>Niveau</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>Je calcule moi-même</translation>
    </message>
    <message>
      <source>I did it! Cheep!</source>
      <translation>J’ai réussi ! Piou !</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>J’ai un code</translation>
    </message>
    <message>
      <source>I lost, so the numbers I have left are my penalty. After five rounds, the lower penalty wins.</source>
      <translation>J’ai perdu : mes nombres restants font ma pénalité. Après cinq manches, la plus petite gagne.</translation>
    </message>
    <message>
      <source>I must let this one go.</source>
      <translation>Je dois m’en séparer.</translation>
    </message>
    <message>
      <source>I must pass.</source>
      <translation>Je dois passer.</translation>
    </message>
    <message>
      <source>I obey the die.</source>
      <translation>J’obéis au dé.</translation>
    </message>
    <message>
      <source>I pecked my own!</source>
      <translation>J’ai picoré le mien !</translation>
    </message>
    <message>
      <source>I send a code</source>
      <translation>J’envoie un code</translation>
    </message>
    <message>
      <source>I shall watch and wait.</source>
      <translation>J’observe et j’attends.</translation>
    </message>
    <message>
      <source>I sneaked in a line!</source>
      <translation>Une ligne en douce !</translation>
    </message>
    <message>
      <source>I was sitting there!</source>
      <translation>C’était ma place !</translation>
    </message>
    <message>
      <source>Idea</source>
      <translation>Idée</translation>
    </message>
    <message>
      <source>If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers.</source>
      <translation>Si l’autre camp peut finir une ligne au prochain tour, barre-lui la route. N’oublie pas qu’un 4 pose deux pions.</translation>
    </message>
    <message>
      <source>If you can cross out something, you must. If you cannot, you pass.</source>
      <translation>Si tu peux barrer quelque chose, tu dois le faire. Sinon, tu passes.</translation>
    </message>
    <message>
      <source>In a shell, this line gives the fingerprint again:</source>
      <translation>Dans un terminal, cette ligne redonne l’empreinte :</translation>
    </message>
    <message>
      <source>In one go? Wow!</source>
      <translation>D’un coup ? Waouh !</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>En cours</translation>
    </message>
    <message>
      <source>In the match you played {move}, and this time {now}.</source>
      <translation>Dans la partie, tu as joué {move}, et cette fois {now}.</translation>
    </message>
    <message>
      <source>In the match you played {move}.</source>
      <translation>Dans la partie, tu as joué {move}.</translation>
    </message>
    <message>
      <source>In the position, "{cell}" is not on the grid, or is given twice.</source>
      <translation>Dans la position, "{cell}" n’est pas sur la grille, ou figure deux fois.</translation>
    </message>
    <message>
      <source>In the position, "{field}" must be from {lowest} to {highest}, and not {value}.</source>
      <translation>Dans la position, "{field}" doit aller de {lowest} à {highest}, et non valoir {value}.</translation>
    </message>
    <message>
      <source>In {game} you play about like {name}.</source>
      <translation>{game} : tu joues à peu près comme {name}.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Invitation</translation>
    </message>
    <message>
      <source>Invite</source>
      <comment>a button: make a code to send to a friend</comment>
      <translation>Inviter</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>Inviter ou rejoindre un ami</translation>
    </message>
    <message>
      <source>It cannot be read.</source>
      <comment>a copy</comment>
      <translation>Elle est illisible.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>La position revient dans %n jour.</numerusform>
        <numerusform>La position revient dans %n jours.</numerusform>
      </translation>
    </message>
    <message>
      <source>It comes back in a few minutes.</source>
      <translation>La position revient dans quelques minutes.</translation>
    </message>
    <message>
      <source>It is built on Python {python}, NumPy, Qt {qt} and PySide6. The last two are under the GNU LGPL 3. The typeface is Inter, under the SIL Open Font License.</source>
      <translation>L’appli repose sur Python {python}, NumPy, Qt {qt} et PySide6. Ces deux derniers sont sous licence GNU LGPL 3. La police est Inter, sous licence SIL Open Font License.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>Ce n’est pas encore à toi.</translation>
    </message>
    <message>
      <source>It is your move.</source>
      <translation>À toi de jouer.</translation>
    </message>
    <message>
      <source>It is your turn, and you have rolled. Find the best move.</source>
      <translation>C’est à toi, et tu as déjà lancé. Trouve le meilleur coup.</translation>
    </message>
    <message>
      <source>It is {name}’s move.</source>
      <translation>À {name} de jouer.</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>C’est à {name}. Appuie sur Lancer pour faire jouer {name}.</translation>
    </message>
    <message>
      <source>It matters most if you roll {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Ça compte surtout si tu fais {roll} ensuite : {better} donne alors {gap} de chances de plus que {move}.</translation>
    </message>
    <message>
      <source>It matters most if {name} rolls {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Ça compte surtout si {name} fait {roll} ensuite : {better} donne alors {gap} de chances de plus que {move}.</translation>
    </message>
    <message>
      <source>It was a close match.</source>
      <translation>La partie était serrée.</translation>
    </message>
    <message numerus="yes">
      <source>It will wait in History, but leaving it ends your run of %n win(s).</source>
      <translation>
        <numerusform>Elle t’attendra dans l’Historique, mais la quitter met fin à ta série de %n victoire.</numerusform>
        <numerusform>Elle t’attendra dans l’Historique, mais la quitter met fin à ta série de %n victoires.</numerusform>
      </translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>Son code ne marchera plus.</translation>
    </message>
    <message>
      <source>Its own colour</source>
      <comment>of an animal</comment>
      <translation>Sa couleur naturelle</translation>
    </message>
    <message>
      <source>It’s a draw! One more?</source>
      <translation>Match nul ! Encore une ?</translation>
    </message>
    <message>
      <source>I’ll bury this one.</source>
      <translation>Celui-là, je l’enterre.</translation>
    </message>
    <message>
      <source>I’ll hide my tracks.</source>
      <translation>J’efface mes traces.</translation>
    </message>
    <message>
      <source>I’ll sit and stay.</source>
      <translation>Assis, pas bouger.</translation>
    </message>
    <message>
      <source>I’m awake. Let’s play.</source>
      <translation>Je suis réveillé. Jouons.</translation>
    </message>
    <message>
      <source>Join</source>
      <comment>a button: accept a friend's invitation</comment>
      <translation>Rejoindre</translation>
    </message>
    <message>
      <source>Just starting</source>
      <comment>how well someone plays</comment>
      <translation>Débute à peine</translation>
    </message>
    <message>
      <source>Keep it</source>
      <comment>a button: keep the move that the coach has stopped</comment>
      <translation>Garder</translation>
    </message>
    <message>
      <source>Keep it simple: no percentages, grades or streaks</source>
      <translation>Mode simple : sans pourcentages, notes ni séries</translation>
    </message>
    <message>
      <source>Keep this fingerprint. When the match ends, this page shows the seed.</source>
      <translation>Garde cette empreinte. À la fin de la partie, cette page montrera la graine.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Touches</translation>
    </message>
    <message>
      <source>Knows the rules</source>
      <comment>how well someone plays</comment>
      <translation>Connaît les règles</translation>
    </message>
    <message>
      <source>Ladybird</source>
      <translation>Coccinelle</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>Apprendre</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>Quitter la partie</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>Quitter cette partie ?</translation>
    </message>
    <message>
      <source>Lesson: {idea}</source>
      <translation>Leçon : {idea}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Leçons</translation>
    </message>
    <message>
      <source>Let’s try it together. Press Roll.</source>
      <translation>Essayons ensemble. Appuie sur Lancer.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Licences</translation>
    </message>
    <message>
      <source>Lion</source>
      <translation>Lion</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Journal</translation>
    </message>
    <message>
      <source>Look, I rolled twins!</source>
      <translation>Oh, des jumeaux !</translation>
    </message>
    <message>
      <source>Losing costs {sum}</source>
      <comment>the penalty for losing this round now</comment>
      <translation>Perdre coûte {sum}</translation>
    </message>
    <message>
      <source>Losing this round costs {sum}. The penalties so far add up to {total}.</source>
      <translation>Perdre cette manche coûte {sum}. Jusqu’ici, les pénalités font {total}.</translation>
    </message>
    <message>
      <source>Lost to {name}.</source>
      <translation>Défaite contre {name}.</translation>
    </message>
    <message>
      <source>Lower penalty wins</source>
      <translation>La plus petite pénalité gagne</translation>
    </message>
    <message>
      <source>Lucky you!</source>
      <translation>Quelle chance !</translation>
    </message>
    <message>
      <source>M&amp;ute</source>
      <translation>Couper le &amp;son</translation>
    </message>
    <message>
      <source>Make a fork: {better} leaves two ways to win.</source>
      <translation>Fais une fourchette : {better} laisse deux façons de gagner.</translation>
    </message>
    <message>
      <source>Make a threat: {better} leaves the most winning rolls.</source>
      <translation>Crée une menace : {better} laisse le plus de lancers gagnants.</translation>
    </message>
    <message>
      <source>Make and break threats</source>
      <comment>the name of a lesson</comment>
      <translation>Crée et casse des menaces</translation>
    </message>
    <message>
      <source>Make and break threats: removing {better} loses or unblocks the fewest threats.</source>
      <translation>Crée et casse des menaces : retirer {better} en perd ou en ouvre le moins.</translation>
    </message>
    <message>
      <source>Make and break threats: {better} makes or breaks the most of them.</source>
      <translation>Crée et casse des menaces : {better} en crée ou en casse le plus.</translation>
    </message>
    <message>
      <source>Make each copy different</source>
      <translation>Des exemplaires tous différents</translation>
    </message>
    <message>
      <source>Make it even</source>
      <comment>with a head start for the weaker side</comment>
      <translation>Équilibrer</translation>
    </message>
    <message>
      <source>Making the sheets…</source>
      <translation>Préparation des fiches…</translation>
    </message>
    <message>
      <source>Match records ({pattern})</source>
      <translation>Enregistrements de parties ({pattern})</translation>
    </message>
    <message>
      <source>Match {number} of {matches}.</source>
      <translation>Partie {number} sur {matches}.</translation>
    </message>
    <message>
      <source>Match {round}</source>
      <comment>the first match, the second and so on</comment>
      <translation>Partie {round}</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Parties</translation>
    </message>
    <message>
      <source>Matches and friends</source>
      <translation>Parties et amis</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>a worksheet</comment>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Monkey</source>
      <translation>Singe</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <source>More ways to play</source>
      <translation>Autres façons de jouer</translation>
    </message>
    <message>
      <source>Mouse</source>
      <comment>the animal</comment>
      <translation>Souris</translation>
    </message>
    <message>
      <source>Moves</source>
      <comment>a tab: the possible moves</comment>
      <translation>Coups</translation>
    </message>
    <message>
      <source>Moves will be listed here.</source>
      <translation>Les coups s’afficheront ici.</translation>
    </message>
    <message>
      <source>Moves, newest first</source>
      <translation>Coups, du plus récent au plus ancien</translation>
    </message>
    <message>
      <source>My whiskers! Already?</source>
      <translation>Nom d’un chat ! Déjà ?</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Prénom</translation>
    </message>
    <message>
      <source>Neck and neck! One more run?</source>
      <translation>Au coude à coude ! Encore une course ?</translation>
    </message>
    <message>
      <source>Neither side can play, so each takes the numbers that it has left as a penalty.</source>
      <translation>Personne ne peut jouer : chaque camp prend ses nombres restants en pénalité.</translation>
    </message>
    <message>
      <source>New</source>
      <comment>a button: a new match</comment>
      <translation>Nouvelle</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>Nouvelle partie</translation>
    </message>
    <message>
      <source>New ones</source>
      <comment>a button: other puzzles or grids of the same kind</comment>
      <translation>En tirer d’autres</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>a button: to the next step</comment>
      <translation>Suivant</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <comment>the second best move</comment>
      <translation>Deuxième meilleur : {move} ({chances}).</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Mois suivant</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Manche suivante</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Tour suivant</translation>
    </message>
    <message>
      <source>Next: {match}</source>
      <comment>Ann against Bo</comment>
      <translation>À suivre : {match}</translation>
    </message>
    <message>
      <source>Nicely done.</source>
      <translation>Joliment joué.</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>Pas encore de réponses</translation>
    </message>
    <message>
      <source>No backup was made, because {reason}.</source>
      <translation>Aucune sauvegarde n’a été faite, car {reason}.</translation>
    </message>
    <message>
      <source>No head start is needed. This match is about even already.</source>
      <translation>Pas besoin d’avance : cette partie est déjà à peu près équilibrée.</translation>
    </message>
    <message>
      <source>No head start: even the smallest would tip the match too far the other way.</source>
      <translation>Pas d’avance : même la plus petite ferait trop pencher la partie de l’autre côté.</translation>
    </message>
    <message>
      <source>No matches here yet. Each is stored from its first roll.</source>
      <translation>Pas encore de partie ici. Chacune est enregistrée dès son premier lancer.</translation>
    </message>
    <message>
      <source>No move for me.</source>
      <translation>Rien à jouer pour moi.</translation>
    </message>
    <message>
      <source>No program here opens PDF files. It is saved as {path}.</source>
      <translation>Aucun programme n’ouvre les PDF ici. Le fichier est enregistré sous {path}.</translation>
    </message>
    <message>
      <source>No roll wins the round yet</source>
      <translation>Pas encore de lancer gagnant</translation>
    </message>
    <message>
      <source>No turn has been played yet.</source>
      <translation>Aucun tour n’a encore été joué.</translation>
    </message>
    <message>
      <source>No way through.</source>
      <translation>Pas moyen de passer.</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Personne</translation>
    </message>
    <message>
      <source>Nobody has answered yet. Check that you both have the same code, and that you both have the app open.</source>
      <translation>Personne n’a encore répondu. Vérifiez que vous avez le même code, et que vos deux applis sont ouvertes.</translation>
    </message>
    <message>
      <source>Nobody will win it. To resume it later instead, just leave this page: it waits under New match.</source>
      <translation>Personne ne le gagnera. Pour le reprendre plus tard, quitte simplement cette page : il t’attend dans Nouvelle partie.</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>Indisponible pour l’instant</translation>
    </message>
    <message>
      <source>Not bad at all.</source>
      <translation>Pas mal du tout.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Plus tard</translation>
    </message>
    <message>
      <source>Not played yet.</source>
      <translation>Pas encore jouée.</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <comment>each is a run, as 1, 2, 3</comment>
      <translation>Pas tout à fait. Comptons : {first}, et on continue avec {second}.</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>Pas tout à fait. Le meilleur est {move}.</translation>
    </message>
    <message>
      <source>Not quite. Try again.</source>
      <translation>Pas tout à fait. Réessaie.</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>Tu n’y es pour rien.</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved.</source>
      <translation>Rien ne peut être envoyé à ton ami tant que cette partie ne peut pas être enregistrée.</translation>
    </message>
    <message>
      <source>Nothing could be played.</source>
      <translation>Aucun coup n’était possible.</translation>
    </message>
    <message>
      <source>Nothing is picked yet.</source>
      <translation>Tu n’as encore rien choisi.</translation>
    </message>
    <message>
      <source>Nothing is sent or received until you agree to the relay {relay}.</source>
      <translation>Rien n’est envoyé ni reçu tant que tu n’as pas accepté le relais {relay}.</translation>
    </message>
    <message>
      <source>Nothing was changed, because {reason}.</source>
      <translation>Rien n’a été modifié, car {reason}.</translation>
    </message>
    <message>
      <source>Nothing was lost.</source>
      <translation>Rien n’a été perdu.</translation>
    </message>
    <message>
      <source>Nothing was restored, because {reason}.</source>
      <translation>Rien n’a été restauré, car {reason}.</translation>
    </message>
    <message>
      <source>Now press Confirm.</source>
      <translation>Maintenant, appuie sur Valider.</translation>
    </message>
    <message>
      <source>Now your row is free. Roll!</source>
      <translation>Ta rangée est libre, maintenant. Lance !</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Octopus</source>
      <translation>Pieuvre</translation>
    </message>
    <message>
      <source>Off the table it goes.</source>
      <translation>Et hop, par terre.</translation>
    </message>
    <message>
      <source>Oh no, poor you!</source>
      <translation>Oh non, pauvre toi !</translation>
    </message>
    <message>
      <source>Oh! I could have won.</source>
      <translation>Oh ! Je pouvais gagner.</translation>
    </message>
    <message>
      <source>Oh! I got a line!</source>
      <translation>Oh ! J’ai une ligne !</translation>
    </message>
    <message>
      <source>Oh, bad luck!</source>
      <translation>Oh, pas de chance !</translation>
    </message>
    <message>
      <source>Oh, that was clever.</source>
      <translation>Oh, c’était malin.</translation>
    </message>
    <message>
      <source>On a 2, keep the markers that block a line or build one. Remove the one that does least.</source>
      <translation>Avec un 2, garde les pions qui bloquent ou construisent une ligne. Retire celui qui sert le moins.</translation>
    </message>
    <message>
      <source>On your own grid, cross out one, two, three or four numbers that add up to your roll. For an 8, that could be 8, or 3 and 5, or 1, 2 and 5.</source>
      <translation>Sur ta grille, barre un, deux, trois ou quatre nombres dont la somme fait ton lancer. Pour 8, par exemple : 8, ou 3 et 5, ou 1, 2 et 5.</translation>
    </message>
    <message>
      <source>One at a time, please.</source>
      <translation>Un à la fois, s’il te plaît.</translation>
    </message>
    <message>
      <source>One die shows {face}. What does the other show?</source>
      <translation>Un dé montre {face}. Et l’autre ?</translation>
    </message>
    <message>
      <source>One fewer for me.</source>
      <translation>Un de moins pour moi.</translation>
    </message>
    <message>
      <source>One less</source>
      <translation>Un de moins</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>Un de plus</translation>
    </message>
    <message>
      <source>One number alone counts too. Use no number twice in one sum.</source>
      <translation>Un nombre seul compte aussi. N’utilise pas deux fois le même nombre dans une somme.</translation>
    </message>
    <message>
      <source>One of you is X and the other is O. Take turns to roll one die, and do what it says.</source>
      <translation>L’un a les X, l’autre les O. Chacun votre tour, lancez un dé et faites ce qu’il dit.</translation>
    </message>
    <message>
      <source>One on each line, or with commas between them</source>
      <translation>Un par ligne, ou séparés par des virgules</translation>
    </message>
    <message>
      <source>One roll</source>
      <translation>Un seul lancer</translation>
    </message>
    <message>
      <source>One roll! Goodness.</source>
      <translation>Un lancer ! Ça alors.</translation>
    </message>
    <message>
      <source>One roll. Remarkable.</source>
      <translation>Un lancer. Admirable.</translation>
    </message>
    <message>
      <source>One side begins with markers already on the board.</source>
      <translation>Un camp commence avec des pions déjà sur le plateau.</translation>
    </message>
    <message>
      <source>One side begins with rounds already won.</source>
      <translation>Un camp commence avec des manches déjà gagnées.</translation>
    </message>
    <message>
      <source>One, two! Cheep!</source>
      <translation>Un, deux ! Piou !</translation>
    </message>
    <message>
      <source>Oops! I missed a win.</source>
      <translation>Oups ! J’ai raté la victoire.</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>Oups, je suis coincé.</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Ouvrir une partie</translation>
    </message>
    <message>
      <source>Open the PDF</source>
      <translation>Ouvrir le PDF</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Adversaire</translation>
    </message>
    <message>
      <source>Optional: same seed, same dice</source>
      <translation>Facultatif : même graine, mêmes dés</translation>
    </message>
    <message>
      <source>Orange</source>
      <comment>the colour</comment>
      <translation>Orange</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Aïe !</translation>
    </message>
    <message>
      <source>Owl</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Hibou</translation>
    </message>
    <message>
      <source>Owl sees nearly everything, and is hard to beat.</source>
      <translation>Hibou voit presque tout, et il est dur à battre.</translation>
    </message>
    <message>
      <source>Owl’s scholar’s cap</source>
      <translation>Toque de Hibou</translation>
    </message>
    <message>
      <source>PDF files ({pattern})</source>
      <translation>Fichiers PDF ({pattern})</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>Format du papier</translation>
    </message>
    <message>
      <source>Paper: {size}</source>
      <translation>Papier : {size}</translation>
    </message>
    <message>
      <source>Paper: {size}, or {other} in a PDF</source>
      <translation>Papier : {size}, ou {other} en PDF</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a turn without a move</comment>
      <translation>Tour passé</translation>
    </message>
    <message>
      <source>Past days</source>
      <comment>the calendar of the daily puzzles</comment>
      <translation>Jours passés</translation>
    </message>
    <message>
      <source>Paste</source>
      <comment>a button: take the code from the clipboard</comment>
      <translation>Coller</translation>
    </message>
    <message>
      <source>Paste or type the names</source>
      <translation>Colle ou tape les noms</translation>
    </message>
    <message>
      <source>Patience pays.</source>
      <translation>La patience paie.</translation>
    </message>
    <message>
      <source>Penalties</source>
      <comment>points against a player; not a punishment</comment>
      <translation>Pénalités</translation>
    </message>
    <message>
      <source>Penalties: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Pénalités : {first}, {second}</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>Pénalité : {name}</translation>
    </message>
    <message>
      <source>Penalty: {penalty}.</source>
      <translation>Pénalité : {penalty}.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pingouin</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Parfait</translation>
    </message>
    <message>
      <source>Perfect always plays the best move. Only the dice can beat it.</source>
      <translation>Parfait joue toujours le meilleur coup. Seuls les dés peuvent le battre.</translation>
    </message>
    <message>
      <source>Perfect’s crown</source>
      <translation>Couronne de Parfait</translation>
    </message>
    <message>
      <source>Person</source>
      <comment>an opponent who is not a computer</comment>
      <translation>Humain</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>Choisis une case pour changer son pion.</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>Choisis une case.</translation>
    </message>
    <message>
      <source>Pick a feat to see how it is earned.</source>
      <translation>Choisis un exploit pour voir comment le réussir.</translation>
    </message>
    <message>
      <source>Pick a move first, or press an arrow key to show the cursor.</source>
      <translation>Choisis d’abord un coup, ou appuie sur une flèche pour voir le curseur.</translation>
    </message>
    <message>
      <source>Pick a number to cross it out, or to open it again.</source>
      <translation>Choisis un nombre pour le barrer ou le libérer.</translation>
    </message>
    <message>
      <source>Pick a number to swap with {number}.</source>
      <translation>Choisis le nombre à échanger avec le {number}.</translation>
    </message>
    <message>
      <source>Pick an empty cell.</source>
      <translation>Choisis une case vide.</translation>
    </message>
    <message>
      <source>Pick an {marker} to remove.</source>
      <translation>Choisis un {marker} à retirer.</translation>
    </message>
    <message>
      <source>Pick how well they play. You can change it for each one later.</source>
      <translation>Choisis leur niveau. Tu pourras le changer pour chacun plus tard.</translation>
    </message>
    <message>
      <source>Pick how well {name} plays.</source>
      <translation>Choisis un niveau pour {name}.</translation>
    </message>
    <message>
      <source>Pick it to wear it.</source>
      <translation>Choisis-le pour le porter.</translation>
    </message>
    <message>
      <source>Pick numbers that add up to {roll}.</source>
      <translation>Choisis des nombres qui font {roll}.</translation>
    </message>
    <message>
      <source>Pick someone, or type a guest’s name.</source>
      <translation>Choisis quelqu’un, ou tape le nom d’un invité.</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>Choisis la suite du coup.</translation>
    </message>
    <message>
      <source>Pick the roll</source>
      <translation>Choisis le lancer</translation>
    </message>
    <message>
      <source>Pick three to six faces.</source>
      <translation>Choisis de trois à six visages.</translation>
    </message>
    <message>
      <source>Pick two different people.</source>
      <translation>Choisis deux personnes différentes.</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>Choisis deux cases vides.</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Image</translation>
    </message>
    <message>
      <source>Pig</source>
      <translation>Cochon</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>Rose</translation>
    </message>
    <message>
      <source>Place one</source>
      <comment>one marker</comment>
      <translation>Poser un pion</translation>
    </message>
    <message>
      <source>Place one of your markers on an empty cell.</source>
      <translation>Pose un de tes pions sur une case vide.</translation>
    </message>
    <message>
      <source>Place two</source>
      <comment>two markers</comment>
      <translation>Poser deux pions</translation>
    </message>
    <message>
      <source>Place two of your markers.</source>
      <translation>Pose deux de tes pions.</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a button or a tab: begin a match</comment>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>Joue avec un ami à distance, en direct ou un coup par jour. L’un envoie un code, l’autre le tape.</translation>
    </message>
    <message>
      <source>Play a match</source>
      <comment>a button: go to the game</comment>
      <translation>Jouer une partie</translation>
    </message>
    <message>
      <source>Play for a cup under New match. Those that you win stand here.</source>
      <translation>Lance un tournoi dans Nouvelle partie. Tes coupes seront posées ici.</translation>
    </message>
    <message>
      <source>Play here</source>
      <comment>a button: resume the match on this computer</comment>
      <translation>Jouer ici</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Jouer maintenant</translation>
    </message>
    <message>
      <source>Play off</source>
      <comment>a button: play for the cup</comment>
      <translation>Départager</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Play someone here, or a friend elsewhere.</source>
      <translation>Joue avec quelqu’un ici ou avec un ami à distance.</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>Jouer ce coup</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <comment>a button: start a match against</comment>
      <translation>Défier {name}</translation>
    </message>
    <message>
      <source>Play-off</source>
      <translation>Barrage</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>the move that was made</comment>
      <translation>Joué</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Joueur</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Joueur {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Joueurs</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>Jouer {better} donne {high} de chances, contre {low} pour {move}.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line, but another move does.</source>
      <translation>Jouer {move} ne finit aucune ligne, mais un autre coup en finit une.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line.</source>
      <translation>Jouer {move} ne finit aucune ligne.</translation>
    </message>
    <message>
      <source>Plays like {name}</source>
      <translation>Comme {name}</translation>
    </message>
    <message>
      <source>Plays well</source>
      <comment>how well someone plays</comment>
      <translation>Joue bien</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Points</translation>
    </message>
    <message>
      <source>Practice dice</source>
      <translation>Dés d’entraînement</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>S’entraîner</translation>
    </message>
    <message>
      <source>Press Next round.</source>
      <translation>Appuie sur Manche suivante.</translation>
    </message>
    <message>
      <source>Press Next, or Review to see how it went.</source>
      <translation>Appuie sur Suivant, ou sur Bilan pour revoir la partie.</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>Appuie sur Revanche pour rejouer, ou sur Bilan pour revoir la partie.</translation>
    </message>
    <message>
      <source>Preview: {sheet}</source>
      <translation>Aperçu : {sheet}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Mois précédent</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>Tour précédent</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Imprimer</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Imprimer…</translation>
    </message>
    <message>
      <source>Pup</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Chiot</translation>
    </message>
    <message>
      <source>Pup is keen, but looks away now and then and misses a win.</source>
      <translation>Chiot est plein d’entrain, mais il regarde parfois ailleurs et rate un coup gagnant.</translation>
    </message>
    <message>
      <source>Pup’s party hat</source>
      <translation>Chapeau de fête de Chiot</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>Violet</translation>
    </message>
    <message>
      <source>Purr. Just as planned.</source>
      <translation>Ronron. Comme prévu.</translation>
    </message>
    <message>
      <source>Purr. That was nice. Stay for another?</source>
      <translation>Ronron. C’était bien. Tu restes pour une autre ?</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Défi {number}</translation>
    </message>
    <message>
      <source>Puzzle {number}, not solved</source>
      <translation>Défi {number}, non résolu</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>Défi {number}, réussi</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Défis</translation>
    </message>
    <message>
      <source>Puzzles on this</source>
      <comment>a button: puzzles on the idea of this lesson</comment>
      <translation>Défis sur l’idée</translation>
    </message>
    <message>
      <source>Puzzles: {game}</source>
      <translation>Défis : {game}</translation>
    </message>
    <message>
      <source>Quicker than a fox!</source>
      <translation>Plus vif qu’un renard !</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>Quitter sans enregistrer ?</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>Lapin</translation>
    </message>
    <message>
      <source>Re&amp;do</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <source>Re&amp;store…</source>
      <translation>Res&amp;taurer…</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>Lecture à voix haute</translation>
    </message>
    <message>
      <source>Read aloud is on, but Mute keeps it silent.</source>
      <translation>La lecture à voix haute est activée, mais le son est coupé.</translation>
    </message>
    <message>
      <source>Read aloud keeps silent while a screen reader is running.</source>
      <translation>La lecture à voix haute se tait tant qu’un lecteur d’écran fonctionne.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install one in the system’s settings for speech.</source>
      <translation>La lecture à voix haute a besoin d’une voix en {language} : installes-en une dans les réglages vocaux du système.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install {packages}.</source>
      <translation>La lecture à voix haute a besoin d’une voix en {language} : installe {packages}.</translation>
    </message>
    <message>
      <source>Read as</source>
      <comment>how a line with a comma is understood</comment>
      <translation>Lire comme</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>Ready for a harder opponent?</source>
      <translation>Envie d’un adversaire plus fort ?</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>Envie d’aller plus loin ? En mode Mélangé, les nombres bougent à chaque partie : il faut réfléchir davantage.</translation>
    </message>
    <message>
      <source>Ready for my tricks?</source>
      <translation>Gare à mes ruses !</translation>
    </message>
    <message>
      <source>Real dice: we roll, and type in what they show</source>
      <translation>Vrais dés : on les lance et on tape le résultat</translation>
    </message>
    <message>
      <source>Reduced &amp;motion</source>
      <translation>Animations &amp;réduites</translation>
    </message>
    <message>
      <source>Relay</source>
      <translation>Relais</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <source>Remove an {marker}</source>
      <translation>Retirer un {marker}</translation>
    </message>
    <message>
      <source>Remove one of the other player’s markers.</source>
      <translation>Retire un pion de l’adversaire.</translation>
    </message>
    <message>
      <source>Remove one of theirs</source>
      <comment>one of the other side's markers</comment>
      <translation>Retirer un pion adverse</translation>
    </message>
    <message>
      <source>Remove one of your own markers.</source>
      <translation>Retire un de tes pions.</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <comment>one of your own markers</comment>
      <translation>Retirer un de tes pions</translation>
    </message>
    <message>
      <source>Remove the right marker</source>
      <comment>the name of a lesson: right means correct</comment>
      <translation>Retire le bon pion</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the least.</source>
      <translation>Retire le bon pion : c’est {better} qui construit et bloque le moins.</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the most.</source>
      <translation>Retire le bon pion : c’est {better} qui construit et bloque le plus.</translation>
    </message>
    <message>
      <source>Remove this guest</source>
      <translation>Retirer cet invité</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Remplacer</translation>
    </message>
    <message>
      <source>Replace the file?</source>
      <translation>Remplacer le fichier ?</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Remettre à zéro</translation>
    </message>
    <message>
      <source>Reset the counts?</source>
      <translation>Remettre les scores à zéro ?</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurer</translation>
    </message>
    <message numerus="yes">
      <source>Restore %n backup(s)?</source>
      <translation>
        <numerusform>Restaurer %n sauvegarde ?</numerusform>
        <numerusform>Restaurer %n sauvegardes ?</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
      <source>Restore {name}?</source>
      <translation>Restaurer {name} ?</translation>
    </message>
    <message>
      <source>Restored: {counts}.</source>
      <translation>Restauré : {counts}.</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>Restaurer…</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>Restauration en cours…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Resume</source>
      <comment>a button: take up what was left unfinished</comment>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Resume this unfinished match?</source>
      <translation>Reprendre cette partie inachevée ?</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>a button: look back at the match</comment>
      <translation>Bilan</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>the page that looks back at a match</comment>
      <translation>Bilan</translation>
    </message>
    <message>
      <source>Review it now?</source>
      <translation>Voir le bilan maintenant ?</translation>
    </message>
    <message>
      <source>Right!</source>
      <comment>the answer is correct</comment>
      <translation>Bravo !</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a button: throw the dice</comment>
      <translation>Lancer</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a heading: what was rolled</comment>
      <translation>Lancer</translation>
    </message>
    <message>
      <source>Roll first.</source>
      <translation>Lance d’abord.</translation>
    </message>
    <message>
      <source>Roll for {name}, then pick what you rolled.</source>
      <translation>Lance pour {name}, puis indique le résultat.</translation>
    </message>
    <message>
      <source>Roll your own dice, then pick what you rolled.</source>
      <translation>Lance tes propres dés, puis indique le résultat.</translation>
    </message>
    <message>
      <source>Roll {roll}</source>
      <comment>a noun: a roll of 7</comment>
      <translation>Lancer de {roll}</translation>
    </message>
    <message>
      <source>Round</source>
      <comment>which round of the match</comment>
      <translation>Manche</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Manche {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message>
      <source>Round {round}.</source>
      <translation>Manche {round}.</translation>
    </message>
    <message>
      <source>Rounds won</source>
      <translation>Manches gagnées</translation>
    </message>
    <message>
      <source>Rounds won by {name}</source>
      <translation>Manches gagnées : {name}</translation>
    </message>
    <message>
      <source>Rounds won: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Manches gagnées : {first}, {second}</translation>
    </message>
    <message>
      <source>Row {number}: {cells}.</source>
      <translation>Rangée {number} : {cells}.</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>C’est la règle.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Enregistrer en PDF</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
      <source>Save low numbers: {better} keeps more of them for later.</source>
      <translation>Garde les petits nombres : {better} en laisse davantage pour plus tard.</translation>
    </message>
    <message numerus="yes">
      <source>Saved %n page(s) as {name}.</source>
      <translation>
        <numerusform>%n page enregistrée sous {name}.</numerusform>
        <numerusform>%n pages enregistrées sous {name}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends.</source>
      <translation>Sauvegardé dans {name} : {counts}. Garde ce fichier pour toi, car il contient les clés de tes parties entre amis.</translation>
    </message>
    <message>
      <source>Say whether each of these players is new, or is someone who is here already.</source>
      <translation>Indique si chacun de ces joueurs est nouveau, ou s’il est déjà ici.</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>Dire…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Feuille de score</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>Second joueur</translation>
    </message>
    <message>
      <source>See how</source>
      <comment>a button: show the figures of one's own play</comment>
      <translation>Voir le détail</translation>
    </message>
    <message>
      <source>Seed</source>
      <comment>a text that fixes the dice</comment>
      <translation>Graine</translation>
    </message>
    <message>
      <source>Send this code to your friend, who types it in under New match. You can play while you wait.</source>
      <translation>Envoie ce code à ton ami, qui le tapera dans Nouvelle partie. Tu peux continuer à jouer.</translation>
    </message>
    <message>
      <source>Sending the sheets to the printer…</source>
      <translation>Envoi des fiches à l’imprimante…</translation>
    </message>
    <message numerus="yes">
      <source>Sent %n page(s) to {printer}.</source>
      <translation>
        <numerusform>%n page envoyée à {printer}.</numerusform>
        <numerusform>%n pages envoyées à {printer}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>Position</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Réglages</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <comment>a greeting as a match begins</comment>
      <translation>On joue ?</translation>
    </message>
    <message>
      <source>Share the cup</source>
      <translation>Partager la coupe</translation>
    </message>
    <message>
      <source>Sheet</source>
      <comment>a worksheet</comment>
      <translation>Fiche</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <comment>a worksheet</comment>
      <translation>Fiche {number}</translation>
    </message>
    <message>
      <source>Show me</source>
      <comment>a button: show the answer</comment>
      <translation>Voir la réponse</translation>
    </message>
    <message>
      <source>Show me how</source>
      <comment>a button: teach me the game</comment>
      <translation>Tutoriel</translation>
    </message>
    <message>
      <source>Show me how to check</source>
      <translation>Comment vérifier</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Voir la réponse</translation>
    </message>
    <message>
      <source>Show the figures</source>
      <translation>Voir les chiffres</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>Voir l’indice</translation>
    </message>
    <message>
      <source>Show the scores</source>
      <translation>Voir les évaluations</translation>
    </message>
    <message>
      <source>Show the scores?</source>
      <translation>Voir les évaluations ?</translation>
    </message>
    <message>
      <source>Show what &amp;wins next</source>
      <translation>Montrer ce qui fait &amp;gagner</translation>
    </message>
    <message>
      <source>Shuffle the grid</source>
      <translation>Mélanger la grille</translation>
    </message>
    <message>
      <source>Shuffled</source>
      <translation>Mélangé</translation>
    </message>
    <message>
      <source>Shuffled Dice</source>
      <translation>Dés mélangés</translation>
    </message>
    <message>
      <source>Skip</source>
      <comment>a button: leave the tutorial</comment>
      <translation>Passer</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a move that costs 5% or more</comment>
      <translation>Erreur</translation>
    </message>
    <message>
      <source>Sly dice, those.</source>
      <translation>Sournois, ces dés.</translation>
    </message>
    <message>
      <source>So fast! Cheep!</source>
      <translation>Si vite ! Piou !</translation>
    </message>
    <message>
      <source>Some or all of these may be lost: {things}.</source>
      <translation>Ces données sont peut-être perdues, en tout ou en partie : {things}.</translation>
    </message>
    <message>
      <source>Someone here</source>
      <comment>an opponent: another person at this computer</comment>
      <translation>Quelqu’un ici</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The details are in {path}.</source>
      <translation>Il y a eu un problème, mais ta partie est conservée. Les détails sont dans {path}.</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The log, {path}, could not be written.</source>
      <translation>Il y a eu un problème, mais ta partie est conservée. Le journal, {path}, n’a pas pu être écrit.</translation>
    </message>
    <message>
      <source>Sound is off.</source>
      <translation>Le son est coupé.</translation>
    </message>
    <message>
      <source>Sound is on.</source>
      <translation>Le son est activé.</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the key</comment>
      <translation>Espace</translation>
    </message>
    <message>
      <source>Space ticks a player. Enter sorts by this column.</source>
      <translation>Espace coche un joueur. Entrée trie selon cette colonne.</translation>
    </message>
    <message>
      <source>Spend low numbers: {better} fills more of the first column.</source>
      <translation>Dépense les petits nombres : {better} remplit mieux la première colonne.</translation>
    </message>
    <message>
      <source>Split the roll: {better} crosses out more numbers.</source>
      <translation>Décompose le lancer : {better} barre plus de nombres.</translation>
    </message>
    <message>
      <source>Stars in {game}</source>
      <translation>Étoiles : {game}</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Commencer</translation>
    </message>
    <message>
      <source>Start the cup</source>
      <translation>Lancer le tournoi</translation>
    </message>
    <message>
      <source>Stay with one line: {better} goes into the nearest line that you have begun.</source>
      <translation>Garde la même ligne : {better} est en entier dans la ligne commencée à laquelle il manque le moins.</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Reculer</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>Avancer</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
      <source>Stop using it</source>
      <comment>a button: this relay</comment>
      <translation>Ne plus l’utiliser</translation>
    </message>
    <message>
      <source>Stop using this relay?</source>
      <translation>Ne plus utiliser ce relais ?</translation>
    </message>
    <message>
      <source>Stored matches</source>
      <translation>Parties enregistrées</translation>
    </message>
    <message>
      <source>Sum</source>
      <comment>of the penalties, on a score sheet</comment>
      <translation>Somme</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>Échanger deux nombres</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tableau</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>Tactique</translation>
    </message>
    <message>
      <source>Take a busy cell</source>
      <comment>the name of a lesson: a cell that many lines run through</comment>
      <translation>Prends un carrefour</translation>
    </message>
    <message>
      <source>Take a busy cell: {better} is on the most open lines.</source>
      <translation>Prends un carrefour : c’est par {better} que passent le plus de lignes ouvertes.</translation>
    </message>
    <message>
      <source>Take a crowded cell</source>
      <comment>the name of a lesson: a cell with many open lines and markers around it</comment>
      <translation>Prends une case entourée</translation>
    </message>
    <message>
      <source>Take a crowded cell: add up open lines and their markers, and {better} has the most.</source>
      <translation>Prends une case entourée : {better} compte le plus de lignes ouvertes et de pions.</translation>
    </message>
    <message>
      <source>Take a hint?</source>
      <translation>Prendre un indice ?</translation>
    </message>
    <message>
      <source>Take busy cells: add up the open lines of each cell, and {better} has the most.</source>
      <translation>Prends des carrefours : case par case, {better} compte le plus de lignes ouvertes.</translation>
    </message>
    <message>
      <source>Take corners: {better} takes the most of them.</source>
      <translation>Prends des coins : {better} en prend le plus.</translation>
    </message>
    <message>
      <source>Take crowded cells: add up each cell’s open lines and their markers, and {better} has the most.</source>
      <translation>Prends des cases entourées : une à une, {better} compte le plus de lignes et de pions.</translation>
    </message>
    <message>
      <source>Take it back</source>
      <comment>a button: undo the move that the coach has stopped</comment>
      <translation>Annuler le coup</translation>
    </message>
    <message>
      <source>Take the move back, or keep it.</source>
      <translation>Annule ton coup, ou garde-le.</translation>
    </message>
    <message>
      <source>Te&amp;xt size</source>
      <translation>Taille du te&amp;xte</translation>
    </message>
    <message>
      <source>Teaching</source>
      <comment>a help page for teachers and parents</comment>
      <translation>En classe</translation>
    </message>
    <message>
      <source>Tell me</source>
      <comment>a button: say how many more are needed</comment>
      <translation>Dis-le-moi</translation>
    </message>
    <message>
      <source>Text size: {size}</source>
      <translation>Taille du texte : {size}</translation>
    </message>
    <message>
      <source>Thank you for the match. Another?</source>
      <translation>Merci pour la partie. Une autre ?</translation>
    </message>
    <message>
      <source>Thank you. Even I need the dice. Again?</source>
      <translation>Merci. Même moi, j’ai besoin des dés. Encore ?</translation>
    </message>
    <message>
      <source>That 4 was useful.</source>
      <translation>Bien utile, ce 4.</translation>
    </message>
    <message>
      <source>That file is the one that the app is using, so there is nothing to restore.</source>
      <translation>C’est le fichier que l’appli utilise déjà : il n’y a rien à restaurer.</translation>
    </message>
    <message>
      <source>That file is where the app keeps its own data, so choose another name.</source>
      <translation>L’appli garde ses propres données dans ce fichier. Choisis un autre nom.</translation>
    </message>
    <message>
      <source>That grid belongs to {name}.</source>
      <translation>Cette grille est à {name}.</translation>
    </message>
    <message>
      <source>That helps, but no head start is enough to make this match even.</source>
      <translation>Ça aide, mais aucune avance ne suffit à équilibrer cette partie.</translation>
    </message>
    <message numerus="yes">
      <source>That is %n of the 36 rolls.</source>
      <translation>
        <numerusform>Cela fait %n lancer sur 36.</numerusform>
        <numerusform>Cela fait %n lancers sur 36.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is as near to even as it gets.</source>
      <translation>On ne peut pas équilibrer mieux.</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>Ça ne suffit pas encore.</translation>
    </message>
    <message>
      <source>That makes the match about even.</source>
      <translation>La partie est ainsi à peu près équilibrée.</translation>
    </message>
    <message>
      <source>That move took your chances from {best} to {played}.</source>
      <translation>Ce coup fait tomber tes chances de {best} à {played}.</translation>
    </message>
    <message>
      <source>That move took {name}’s chances from {best} to {played}.</source>
      <translation>{name} voit ses chances tomber de {best} à {played}.</translation>
    </message>
    <message>
      <source>That round was mine.</source>
      <translation>Manche pour moi.</translation>
    </message>
    <message>
      <source>That was fun. Can we go again?</source>
      <translation>C’était chouette. On recommence ?</translation>
    </message>
    <message>
      <source>That was the best move.</source>
      <translation>C’était le meilleur coup.</translation>
    </message>
    <message>
      <source>That was the dice, not you.</source>
      <translation>C’est la faute des dés, pas la tienne.</translation>
    </message>
    <message>
      <source>That’s right: {sum}.</source>
      <translation>C’est ça : {sum}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record does not agree with its "{other}" field.</source>
      <translation>Le champ "{field}" de l’enregistrement ne s’accorde pas avec son champ "{other}".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record is longer than the limit of {limit}.</source>
      <translation>Le champ "{field}" de l’enregistrement dépasse la longueur limite de {limit}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record needs a value such as {examples}.</source>
      <translation>Le champ "{field}" de l’enregistrement demande une valeur comme {examples}.</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>%n lancer vérifié dans cette partie : tout est en règle.</numerusform>
        <numerusform>Les %n lancers de cette partie sont vérifiés et en règle.</numerusform>
      </translation>
    </message>
    <message>
      <source>The 36 rolls</source>
      <translation>Les 36 lancers</translation>
    </message>
    <message>
      <source>The answers come on a page of their own.</source>
      <translation>Le corrigé est sur une page à part.</translation>
    </message>
    <message>
      <source>The app made these copies. Restoring one adds what is missing, and removes nothing.</source>
      <translation>L’appli a fait ces copies. En restaurer une ajoute ce qui manque, sans rien retirer.</translation>
    </message>
    <message>
      <source>The app makes a copy whenever you close it after playing. There is none yet.</source>
      <translation>L’appli fait une copie chaque fois que tu la fermes après avoir joué. Il n’y en a pas encore.</translation>
    </message>
    <message>
      <source>The app will not connect to {relay} for you. Your matches there wait until you agree again.</source>
      <translation>L’appli ne se connectera plus à {relay} pour toi. Tes parties y attendront que tu l’acceptes de nouveau.</translation>
    </message>
    <message>
      <source>The automatic copies still hold them. You can delete those under Restore.</source>
      <translation>Les copies automatiques gardent encore tout cela. Tu peux les supprimer dans « Restaurer ».</translation>
    </message>
    <message>
      <source>The backup cannot be read, so nothing was restored: {reason}.</source>
      <translation>Impossible de lire la sauvegarde, donc rien n’a été restauré : {reason}.</translation>
    </message>
    <message>
      <source>The backup is damaged or cut off, so nothing was restored.</source>
      <translation>La sauvegarde est abîmée ou incomplète. Rien n’a été restauré.</translation>
    </message>
    <message>
      <source>The backup is from a newer version of tictacdice, so update this one to restore it.</source>
      <translation>La sauvegarde vient d’une version plus récente de tictacdice. Mets celle-ci à jour pour la restaurer.</translation>
    </message>
    <message>
      <source>The backup is larger than the limit of {size} GB.</source>
      <translation>La sauvegarde dépasse la limite de {size} Go.</translation>
    </message>
    <message>
      <source>The board is full, and nobody has a line. It is a draw.</source>
      <translation>Le plateau est plein et personne n’a de ligne. Match nul.</translation>
    </message>
    <message>
      <source>The board is full, so nobody is to move.</source>
      <translation>Le plateau est plein, donc ce n’est à personne de jouer.</translation>
    </message>
    <message>
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, each X, O or a dot, with / between rows.</source>
      <translation>Le plateau doit avoir 4 rangées de 4 cases ou 3 de 3, chacune X, O ou un point, avec / entre les rangées.</translation>
    </message>
    <message>
      <source>The cell {cell} is taken.</source>
      <translation>La case {cell} est prise.</translation>
    </message>
    <message>
      <source>The chances after each move</source>
      <translation>Les chances après chaque coup</translation>
    </message>
    <message>
      <source>The chances after each roll</source>
      <translation>Les chances après chaque lancer</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>La classe</translation>
    </message>
    <message>
      <source>The coach is looking…</source>
      <translation>Le coach regarde…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>Le coach attend une réponse.</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>Ordinateur</translation>
    </message>
    <message>
      <source>The copy cannot be deleted: {reason}.</source>
      <translation>Impossible de supprimer la copie : {reason}.</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>Les scores entre {name} et {other} ({game}) repartent de zéro. Aucune partie n’est supprimée.</translation>
    </message>
    <message>
      <source>The cup</source>
      <comment>the trophy</comment>
      <translation>La coupe</translation>
    </message>
    <message>
      <source>The cup could not be saved.</source>
      <translation>Le tournoi n’a pas pu être enregistré.</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>La base de données était abîmée : %n partie a pu être sauvée, et le fichier est maintenant {path}.</numerusform>
        <numerusform>La base de données était abîmée : %n parties ont pu être sauvées, et le fichier est maintenant {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The database was deleted while the app was open, so it has been written again.</source>
      <translation>La base de données a été supprimée pendant que l’appli était ouverte. Elle a donc été réécrite.</translation>
    </message>
    <message>
      <source>The dice can be harsh.</source>
      <translation>Les dés sont parfois durs.</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>Les dés m’ont aidé.</translation>
    </message>
    <message>
      <source>The dice helped you a little.</source>
      <translation>Les dés t’ont donné un peu d’aide.</translation>
    </message>
    <message>
      <source>The dice helped you a lot.</source>
      <translation>Les dés t’ont donné beaucoup d’aide.</translation>
    </message>
    <message>
      <source>The dice helped {name} a little.</source>
      <translation>Les dés ont un peu aidé {name}.</translation>
    </message>
    <message>
      <source>The dice helped {name} a lot.</source>
      <translation>Les dés ont beaucoup aidé {name}.</translation>
    </message>
    <message>
      <source>The dice make 4. Pick the 4 to cross it out.</source>
      <translation>Les dés font 4. Choisis le 4 pour le barrer.</translation>
    </message>
    <message>
      <source>The dice mattered more than the moves.</source>
      <translation>Le hasard a plus compté que les coups.</translation>
    </message>
    <message>
      <source>The dice show {first} and {second}.</source>
      <translation>Les dés montrent {first} et {second}.</translation>
    </message>
    <message>
      <source>The dice were about even.</source>
      <translation>Les dés étaient à peu près neutres.</translation>
    </message>
    <message>
      <source>The file is empty, or is cut off before the record ends.</source>
      <translation>Le fichier est vide, ou coupé avant la fin de l’enregistrement.</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>Le fichier n’est pas du texte UTF-8 ou UTF-16. Enregistre-le en UTF-8 et réessaie.</translation>
    </message>
    <message>
      <source>The file is not a record of one match. If it is a backup, restore it.</source>
      <translation>Le fichier n’est pas l’enregistrement d’une seule partie. Si c’est une sauvegarde, restaure-la.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice backup.</source>
      <translation>Le fichier n’est pas une sauvegarde de tictacdice.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>Le fichier n’est pas un enregistrement tictacdice.</translation>
    </message>
    <message>
      <source>The file is over the limits for a record: {megabytes} MB, and {depth} levels of nesting.</source>
      <translation>Le fichier dépasse les limites d’un enregistrement : {megabytes} Mo et {depth} niveaux d’imbrication.</translation>
    </message>
    <message>
      <source>The file {name} cannot be read: {reason}.</source>
      <translation>Impossible de lire le fichier {name} : {reason}.</translation>
    </message>
    <message>
      <source>The file {name} cannot be written: {reason}.</source>
      <translation>Impossible d’écrire le fichier {name} : {reason}.</translation>
    </message>
    <message>
      <source>The first marker goes on {cell}. Pick the second cell.</source>
      <translation>Le premier pion va en {cell}. Choisis la seconde case.</translation>
    </message>
    <message>
      <source>The first to cross out a whole row or column wins the round. Diagonals do not count.</source>
      <translation>Qui barre en premier toute une rangée ou une colonne gagne la manche. Les diagonales ne comptent pas.</translation>
    </message>
    <message>
      <source>The first to fill a line wins.</source>
      <translation>Le premier qui remplit une ligne gagne.</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>Le jeu "{game}" n’a pas été résolu, donc ses coups ne peuvent pas être évalués.</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers, and hold each of 1 to 12 once.</source>
      <translation>La grille doit avoir 4 rangées de 3 nombres, avec une fois chaque nombre de 1 à 12.</translation>
    </message>
    <message>
      <source>The idea to practise</source>
      <translation>L’idée à travailler</translation>
    </message>
    <message>
      <source>The marker on {move} is still blocking or building a line. Another does less.</source>
      <translation>Le pion en {move} bloque ou construit encore une ligne. Un autre sert moins.</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as played with help.</source>
      <translation>La partie commence dans cette position, avec le lancer que tu as choisi. Elle compte comme jouée avec aide.</translation>
    </message>
    <message>
      <source>The match is decided, but {move} is best for the round.</source>
      <translation>La partie est décidée, mais {move} est le meilleur coup pour la manche.</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>La partie est finie.</translation>
    </message>
    <message>
      <source>The match is over. {result}.</source>
      <translation>La partie est finie. {result}.</translation>
    </message>
    <message>
      <source>The match is yours. Will you give me another try?</source>
      <translation>La partie est à toi. Tu m’accordes une revanche ?</translation>
    </message>
    <message>
      <source>The match that you left is waiting in History.</source>
      <translation>La partie quittée t’attend dans l’Historique.</translation>
    </message>
    <message>
      <source>The match was exported as {name}.</source>
      <translation>La partie a été exportée sous le nom {name}.</translation>
    </message>
    <message>
      <source>The moves mattered more than the dice.</source>
      <translation>Les coups ont plus compté que le hasard.</translation>
    </message>
    <message>
      <source>The moves were about even.</source>
      <translation>Les coups se valaient à peu près.</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>Le réseau ne sert qu’à jouer avec un ami à distance, par un relais que tu acceptes.</translation>
    </message>
    <message>
      <source>The numbers left are the penalty. The lower penalty wins.</source>
      <translation>Les nombres restants font la pénalité. La plus petite gagne.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so you pass.</source>
      <translation>Impossible de faire {roll} avec les nombres restants : tu passes.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so {name} passes.</source>
      <translation>Impossible de faire {roll} avec les nombres restants : {name} passe.</translation>
    </message>
    <message>
      <source>The numbers lie in a new order each match. Three rounds win it.</source>
      <translation>Les nombres changent de place à chaque partie. Il faut trois manches pour gagner.</translation>
    </message>
    <message>
      <source>The only move is {move} ({chances}).</source>
      <translation>Le seul coup est {move} ({chances}).</translation>
    </message>
    <message>
      <source>The other player keeps it in their History.</source>
      <translation>L’autre joueur la garde dans son Historique.</translation>
    </message>
    <message>
      <source>The other side begins with this penalty.</source>
      <translation>L’autre camp commence avec cette pénalité.</translation>
    </message>
    <message>
      <source>The players, matches and answers are added to those on this computer. Nothing here is removed.</source>
      <translation>Les joueurs, les parties et les réponses s’ajoutent à ceux de cet ordinateur. Rien n’est retiré ici.</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>La position a déjà une ligne complète, donc ce n’est à personne de jouer.</translation>
    </message>
    <message>
      <source>The print dialog is open.</source>
      <translation>La fenêtre d’impression est ouverte.</translation>
    </message>
    <message>
      <source>The printer did not take the pages. You can save a PDF instead.</source>
      <translation>L’imprimante n’a pas pris les pages. Tu peux enregistrer un PDF à la place.</translation>
    </message>
    <message>
      <source>The printer does not answer. You can save a PDF instead.</source>
      <translation>L’imprimante ne répond pas. Tu peux enregistrer un PDF à la place.</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>L’enregistrement est au format {format}, qui demande une version plus récente de tictacdice.</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>Il manque le champ "{field}" à l’enregistrement.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be used just now. The app keeps trying.</source>
      <translation>Le relais {relay} est indisponible. L’appli continue d’essayer.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot carry a match, so you need another.</source>
      <translation>Le relais {relay} ne peut pas transmettre une partie. Il en faut un autre.</translation>
    </message>
    <message>
      <source>The rest comes from the copy of {date}. Of these, anything newer may be missing: {things}.</source>
      <translation>Le reste vient de la copie du {date}. Ce qui est plus récent peut manquer pour : {things}.</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>La manche est finie</translation>
    </message>
    <message>
      <source>The same five puzzles for everyone.</source>
      <translation>Les cinq mêmes défis pour tout le monde.</translation>
    </message>
    <message>
      <source>The seed, with any unusual character written as a code:</source>
      <translation>La graine, avec les caractères inhabituels écrits en code :</translation>
    </message>
    <message>
      <source>The seed’s fingerprint:</source>
      <translation>L’empreinte de la graine :</translation>
    </message>
    <message>
      <source>The side that you take</source>
      <translation>Le camp que tu prends</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing or damaged, so reinstall tictacdice.</source>
      <translation>La table de solutions {table} est introuvable ou abîmée. Réinstalle tictacdice.</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>Le total</translation>
    </message>
    <message numerus="yes">
      <source>The total {total} comes most often: in %n of the 36 rolls.</source>
      <translation>
        <numerusform>Le total {total} sort le plus souvent : %n fois sur 36.</numerusform>
        <numerusform>Le total {total} sort le plus souvent : %n fois sur 36.</numerusform>
      </translation>
    </message>
    <message>
      <source>The translations were made by a language model, and no native speaker has checked them.</source>
      <translation>Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a vérifiées.</translation>
    </message>
    <message>
      <source>The window cannot open, because the display "{display}" does not answer.</source>
      <translation>La fenêtre ne peut pas s’ouvrir, car l’écran « {display} » ne répond pas.</translation>
    </message>
    <message>
      <source>The window cannot open: {detail}.</source>
      <translation>La fenêtre ne peut pas s’ouvrir : {detail}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The details are in {path}.</source>
      <translation>La fenêtre n’a pas pu s’ouvrir, mais tes parties sont conservées. Les détails sont dans {path}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The log, {path}, could not be written.</source>
      <translation>La fenêtre n’a pas pu s’ouvrir, mais tes parties sont conservées. Le journal, {path}, n’a pas pu être écrit.</translation>
    </message>
    <message>
      <source>The window needs system libraries that are missing; on Debian or Ubuntu, run: {command}</source>
      <translation>Il manque des bibliothèques système pour ouvrir la fenêtre. Sous Debian ou Ubuntu, lance : {command}</translation>
    </message>
    <message>
      <source>The winner’s penalty is 0. The loser adds up their numbers that are left, and that is their penalty.</source>
      <translation>Qui gagne a 0 de pénalité. Qui perd additionne les nombres qui lui restent : c’est sa pénalité.</translation>
    </message>
    <message>
      <source>Their first opponent is {name}.</source>
      <translation>Son premier adversaire est {name}.</translation>
    </message>
    <message>
      <source>Their matches, stars, answers and friends go with them. A match with another player here stays in that player’s History.</source>
      <translation>Les parties, étoiles, réponses et amis sont supprimés aussi. Une partie avec un autre joueur d’ici reste dans son historique.</translation>
    </message>
    <message>
      <source>There are five more tomorrow.</source>
      <translation>Il y en aura cinq autres demain.</translation>
    </message>
    <message>
      <source>There goes my marker.</source>
      <translation>Et voilà, pion perdu.</translation>
    </message>
    <message>
      <source>There is a better move: {move}.</source>
      <translation>Il y a un meilleur coup : {move}.</translation>
    </message>
    <message>
      <source>There is already a file named {name}.</source>
      <translation>Il existe déjà un fichier nommé {name}.</translation>
    </message>
    <message>
      <source>There is already a player named {name}.</source>
      <translation>Il y a déjà un joueur qui s’appelle {name}.</translation>
    </message>
    <message>
      <source>There is no display to open the window on, since neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>Aucun écran où ouvrir la fenêtre : ni DISPLAY ni WAYLAND_DISPLAY ne sont définis.</translation>
    </message>
    <message>
      <source>There is no move to redo.</source>
      <translation>Aucun coup à rétablir.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>Aucun coup à annuler.</translation>
    </message>
    <message>
      <source>There is no new name in the list.</source>
      <translation>Il n’y a aucun nouveau nom dans la liste.</translation>
    </message>
    <message>
      <source>There is no room on the disk to unpack the backup, so nothing was restored.</source>
      <translation>Il n’y a pas assez de place sur le disque pour ouvrir la sauvegarde. Rien n’a été restauré.</translation>
    </message>
    <message>
      <source>There is no way to make {roll} that uses {number}.</source>
      <translation>Impossible de faire {roll} en utilisant le {number}.</translation>
    </message>
    <message>
      <source>There is no {marker} on {cell} to remove.</source>
      <translation>Il n’y a aucun {marker} à retirer en {cell}.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so you pass.</source>
      <translation>Aucun {marker} à retirer avec ce {roll} : tu passes.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so {name} passes.</source>
      <translation>Aucun {marker} à retirer avec ce {roll} : {name} passe.</translation>
    </message>
    <message>
      <source>There is nothing to clear.</source>
      <translation>Il n’y a rien à effacer.</translation>
    </message>
    <message>
      <source>There is only one way to make {roll}. Confirm to cross out {numbers}.</source>
      <translation>Une seule façon de faire {roll}. Valide pour barrer {numbers}.</translation>
    </message>
    <message>
      <source>There was a better move than {move}.</source>
      <translation>Il y avait un meilleur coup que {move}.</translation>
    </message>
    <message>
      <source>There was only one move to play.</source>
      <translation>Le coup était forcé.</translation>
    </message>
    <message>
      <source>These totals finish a line: {totals}.</source>
      <translation>Ces totaux finissent une ligne : {totals}.</translation>
    </message>
    <message>
      <source>They can play for the cup, or share it.</source>
      <translation>La coupe peut se jouer en barrage, ou se partager.</translation>
    </message>
    <message>
      <source>Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often.</source>
      <translation>Pense à ton prochain lancer. Laisse une ligne que beaucoup de lancers peuvent finir : 6, 7 et 8 sortent le plus souvent.</translation>
    </message>
    <message>
      <source>This code is not right, so check each of its 13 letters and digits.</source>
      <translation>Ce code n’est pas bon. Vérifie ses 13 lettres et chiffres.</translation>
    </message>
    <message>
      <source>This code no longer works, so you and your friend need a new one.</source>
      <translation>Ce code ne marche plus. Il vous en faut un nouveau.</translation>
    </message>
    <message>
      <source>This is an older copy of the match. It lacks the turns below, which fit the rules and the dice. If you remember them, catch up.</source>
      <translation>C’est une ancienne copie de la partie. Il lui manque les tours ci-dessous, qui respectent les règles et les dés. Si tu t’en souviens, mets-la à jour.</translation>
    </message>
    <message>
      <source>This is the best move.</source>
      <translation>Voici le meilleur coup.</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>C’est ta propre invitation : envoie le code à ton ami.</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its code from the table after the seed.</source>
      <translation>Cette ligne donne le premier dé. Pour un autre, prends son code dans le tableau et mets-le après la graine.</translation>
    </message>
    <message>
      <source>This match cannot be resumed, but you can review it.</source>
      <translation>Cette partie ne peut pas être reprise, mais tu peux voir son bilan.</translation>
    </message>
    <message>
      <source>This match has had some help. It still counts, but it earns no star or feat.</source>
      <translation>Il y a eu de l’aide dans cette partie. Elle compte quand même, mais ne rapporte ni étoile ni exploit.</translation>
    </message>
    <message>
      <source>This match is not over. A review shows the best moves, so it will count as played with help.</source>
      <translation>Cette partie n’est pas finie. Le bilan montre les meilleurs coups, donc elle comptera comme jouée avec aide.</translation>
    </message>
    <message>
      <source>This match is on hold. Open Friends to resume it.</source>
      <translation>Cette partie est en pause. Ouvre Amis pour la reprendre.</translation>
    </message>
    <message>
      <source>This match may be open on another computer too. Play it on only one of them.</source>
      <translation>Cette partie est peut-être aussi ouverte sur un autre ordinateur. Joue-la sur un seul.</translation>
    </message>
    <message>
      <source>This match uses real dice, so they are as fair as your own.</source>
      <translation>Cette partie se joue avec de vrais dés : ils sont aussi honnêtes que les tiens.</translation>
    </message>
    <message>
      <source>This match uses real dice. Roll them, then give each face with the keys 1 to 6.</source>
      <translation>Cette partie se joue avec de vrais dés. Lance-les, puis tape chaque face, de 1 à 6.</translation>
    </message>
    <message>
      <source>This portable copy cannot write to {folder}: {reason}. Nothing will be kept until you unlock the drive, or move the program to a folder of your own.</source>
      <translation>Cette version portable ne peut pas écrire dans {folder} : {reason}. Rien ne sera gardé avant que tu déverrouilles le lecteur, ou déplaces le programme dans un dossier à toi.</translation>
    </message>
    <message>
      <source>This result has been counted, so it cannot be undone.</source>
      <translation>Ce résultat est déjà compté : impossible de l’annuler.</translation>
    </message>
    <message>
      <source>This round decides the match.</source>
      <translation>Cette manche décide de la partie.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Cette manche est finie.</translation>
    </message>
    <message>
      <source>Those dice are rude.</source>
      <translation>Malpolis, ces dés.</translation>
    </message>
    <message>
      <source>Tic Tactician</source>
      <translation>Morpion tactique</translation>
    </message>
    <message>
      <source>Tic Tactician 3×3</source>
      <translation>Morpion tactique 3×3</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice</source>
      <translation>Morpion aux dés</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.</source>
      <translation>Morpion aux dés et Morpion tactique : deux jeux de dés, entièrement résolus.</translation>
    </message>
    <message>
      <source>Tick the players to delete first.</source>
      <translation>Coche d’abord les joueurs à supprimer.</translation>
    </message>
    <message>
      <source>Tick the winner of each match. Whoever has more wins after five matches is the champion.</source>
      <translation>Cochez qui gagne chaque partie. Après cinq parties, qui a le plus de victoires l’emporte.</translation>
    </message>
    <message>
      <source>Tick the winner of each round. The first to win three rounds wins the match.</source>
      <translation>Coche le gagnant de chaque manche. Le premier à gagner trois manches remporte la partie.</translation>
    </message>
    <message>
      <source>Time for a nap.</source>
      <translation>C’est l’heure de la sieste.</translation>
    </message>
    <message>
      <source>Tip of {name}’s chain</source>
      <translation>{name} : bout de sa chaîne</translation>
    </message>
    <message>
      <source>To move</source>
      <comment>the side whose turn it is</comment>
      <translation>À qui de jouer</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>Les cinq du jour</translation>
    </message>
    <message>
      <source>Today’s five puzzles are waiting.</source>
      <translation>Les cinq défis du jour t’attendent.</translation>
    </message>
    <message numerus="yes">
      <source>Too few matches to tell. Finish %n more without help.</source>
      <translation>
        <numerusform>Trop peu de parties pour le dire. Finis-en encore %n sans aide.</numerusform>
        <numerusform>Trop peu de parties pour le dire. Finis-en encore %n sans aide.</numerusform>
      </translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Sujet</translation>
    </message>
    <message>
      <source>Total</source>
      <comment>of two dice, before a line to write on</comment>
      <translation>Total</translation>
    </message>
    <message>
      <source>Totals that win</source>
      <translation>Totaux gagnants</translation>
    </message>
    <message>
      <source>Try as often as you like.</source>
      <translation>Essaie autant de fois que tu veux.</translation>
    </message>
    <message>
      <source>Try this one next.</source>
      <translation>Essaie celle-ci maintenant.</translation>
    </message>
    <message>
      <source>Try {move}.</source>
      <comment>a hint</comment>
      <translation>Essaie {move}.</translation>
    </message>
    <message>
      <source>Try {name}</source>
      <comment>a button: an opponent or a game</comment>
      <translation>Essayer {name}</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>Tour</translation>
    </message>
    <message>
      <source>Turn on “I add up myself” for them</source>
      <translation>Leur activer « Je calcule moi-même »</translation>
    </message>
    <message>
      <source>Turn {number}</source>
      <translation>Tour {number}</translation>
    </message>
    <message>
      <source>Turn {number} of {turns}</source>
      <translation>Tour {number} sur {turns}</translation>
    </message>
    <message>
      <source>Twins! What a trick.</source>
      <translation>Un double ! Quelle ruse.</translation>
    </message>
    <message>
      <source>Two at once</source>
      <comment>the name of a feat</comment>
      <translation>Coup double</translation>
    </message>
    <message>
      <source>Two at once!</source>
      <translation>Deux d’un coup !</translation>
    </message>
    <message>
      <source>Two in one pounce!</source>
      <translation>Deux d’un seul bond !</translation>
    </message>
    <message>
      <source>Two lines with one move</source>
      <translation>Deux lignes en un seul coup</translation>
    </message>
    <message>
      <source>Two more for you.</source>
      <translation>Deux de plus pour toi.</translation>
    </message>
    <message>
      <source>Two people take turns at this screen.</source>
      <translation>Deux personnes jouent tour à tour sur cet écran.</translation>
    </message>
    <message>
      <source>Two players of one backup cannot both be {name}.</source>
      <translation>Deux joueurs d’une même sauvegarde ne peuvent pas être tous deux {name}.</translation>
    </message>
    <message>
      <source>Two rolls in three make 5, 6, 7, 8 or 9. Be ready to win with as many of those totals as you can.</source>
      <translation>Deux lancers sur trois font 5, 6, 7, 8 ou 9. Prépare-toi à gagner avec le plus possible de ces totaux.</translation>
    </message>
    <message>
      <source>Two the same!</source>
      <translation>Deux pareils !</translation>
    </message>
    <message>
      <source>Two treats for you!</source>
      <translation>Deux os pour toi !</translation>
    </message>
    <message>
      <source>Two wise heads. Shall we try once more?</source>
      <translation>Deux têtes sages. Essayons-nous encore ?</translation>
    </message>
    <message>
      <source>Two? How greedy.</source>
      <translation>Deux ? Quel appétit.</translation>
    </message>
    <message>
      <source>Type a name first.</source>
      <translation>Tape d’abord un nom.</translation>
    </message>
    <message>
      <source>Type a name for each guest.</source>
      <translation>Écris un nom pour chaque invité.</translation>
    </message>
    <message>
      <source>Type it, or paste the whole message</source>
      <translation>Tape-le, ou colle tout le message</translation>
    </message>
    <message>
      <source>Type {cells}, or press Space.</source>
      <translation>Tape {cells}, ou appuie sur Espace.</translation>
    </message>
    <message>
      <source>Under each choice are your chances, if both sides play perfectly.</source>
      <translation>Sous chaque choix : tes chances si les deux camps jouent parfaitement.</translation>
    </message>
    <message>
      <source>Under each choice are {name}’s chances, if both sides play perfectly.</source>
      <translation>Sous chaque choix : les chances pour {name} si les deux camps jouent parfaitement.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Inachevée</translation>
    </message>
    <message>
      <source>Unfinished match</source>
      <translation>Partie inachevée</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>Utiliser un autre relais</translation>
    </message>
    <message>
      <source>Use few numbers</source>
      <comment>the name of a lesson</comment>
      <translation>Barre peu de nombres</translation>
    </message>
    <message>
      <source>Use few numbers: {better} keeps the most for later.</source>
      <translation>Barre peu de nombres : {better} en garde le plus pour la suite.</translation>
    </message>
    <message>
      <source>Use the lessons up to here, and you will play about as well as {name}.</source>
      <translation>Suis les leçons jusqu’ici, et tu feras à peu près jeu égal avec {name}.</translation>
    </message>
    <message>
      <source>Use this idea when the earlier lessons leave more than one move.</source>
      <translation>Fais-le quand les leçons précédentes te laissent le choix.</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>Utiliser ce relais ?</translation>
    </message>
    <message>
      <source>Use this relay…</source>
      <translation>Utiliser ce relais…</translation>
    </message>
    <message>
      <source>Use two kinds of markers on the large board, or a pencil and an eraser.</source>
      <translation>Prenez deux sortes de pions pour le grand plateau, ou un crayon et une gomme.</translation>
    </message>
    <message>
      <source>Very easy</source>
      <comment>an opponent</comment>
      <translation>Très facile</translation>
    </message>
    <message>
      <source>Waiting for the printer…</source>
      <translation>En attente de l’imprimante…</translation>
    </message>
    <message>
      <source>We both did it! Again?</source>
      <translation>Bravo à nous deux ! Encore ?</translation>
    </message>
    <message>
      <source>Well done! Roll again.</source>
      <translation>Bravo ! Lance encore.</translation>
    </message>
    <message>
      <source>Well played in round {round}!</source>
      <translation>Bien joué dans la manche {round} !</translation>
    </message>
    <message>
      <source>Well played in round {round}, {name}!</source>
      <translation>Bien joué dans la manche {round}, {name} !</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Bien joué !</translation>
    </message>
    <message>
      <source>Well played, {name}!</source>
      <translation>Bien joué, {name} !</translation>
    </message>
    <message>
      <source>Well spotted!</source>
      <translation>Bien vu !</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>Ce que montre le dé</translation>
    </message>
    <message>
      <source>What was stored about a friend is damaged. Your matches stay in History.</source>
      <translation>Les données sur un ami sont abîmées. Vos parties restent dans l’Historique.</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you get it right.</source>
      <translation>Quand tu te trompes dans une partie, la position revient ici jusqu’à ce que tu la connaisses.</translation>
    </message>
    <message>
      <source>Where did it go?</source>
      <translation>Où est-il passé ?</translation>
    </message>
    <message>
      <source>Which player do you want to change?</source>
      <translation>Quel joueur veux-tu modifier ?</translation>
    </message>
    <message>
      <source>Which total comes most often?</source>
      <translation>Quel total sort le plus souvent ?</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Qui joue ?</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>Qui est qui ?</translation>
    </message>
    <message>
      <source>Who joins the cup?</source>
      <translation>Qui rejoint le tournoi ?</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>Qui joue</translation>
    </message>
    <message>
      <source>Who plays as {name}? The results stay.</source>
      <translation>Qui remplace {name} ? Les résultats restent.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Qui commence</translation>
    </message>
    <message>
      <source>Who will be added</source>
      <translation>Qui sera ajouté</translation>
    </message>
    <message>
      <source>Wins</source>
      <comment>a column of a score sheet</comment>
      <translation>Victoires</translation>
    </message>
    <message>
      <source>Wins in a row: {current}. Most ever: {longest}.</source>
      <translation>Victoires d’affilée : {current}. Record : {longest}.</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>Gagnées – perdues – nulles</translation>
    </message>
    <message>
      <source>Wisely played.</source>
      <translation>Sagement joué.</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>Ton score avec des dés moyens :</translation>
    </message>
    <message>
      <source>With help</source>
      <comment>a badge on a match</comment>
      <translation>+ aide</translation>
    </message>
    <message>
      <source>With nothing to remove, you pass.</source>
      <translation>S’il n’y a rien à retirer, tu passes.</translation>
    </message>
    <message>
      <source>With these choices the match counts as played with help.</source>
      <translation>Avec ces choix, la partie compte comme jouée avec aide.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <comment>a button: cancel one's own invitation</comment>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>Retirer l’invitation ?</translation>
    </message>
    <message>
      <source>Without this copy, you cannot go back to the older version of the app.</source>
      <translation>Sans cette copie, tu ne pourras pas revenir à l’ancienne version de l’appli.</translation>
    </message>
    <message>
      <source>Woof! Good one!</source>
      <translation>Ouaf ! Bien joué !</translation>
    </message>
    <message>
      <source>Woof! Play with me!</source>
      <translation>Ouaf ! Joue avec moi !</translation>
    </message>
    <message numerus="yes">
      <source>Working it out: {done} of %n turn(s) graded…</source>
      <translation>
        <numerusform>Calcul en cours : {done} sur %n tour…</numerusform>
        <numerusform>Calcul en cours : {done} sur %n tours…</numerusform>
      </translation>
    </message>
    <message>
      <source>Working it out…</source>
      <translation>Calcul en cours…</translation>
    </message>
    <message>
      <source>Working out the best move…</source>
      <translation>Recherche du meilleur coup…</translation>
    </message>
    <message>
      <source>Would you like a head start?</source>
      <translation>Veux-tu partir avec de l’avance ?</translation>
    </message>
    <message>
      <source>Would you like an easier opponent?</source>
      <translation>Veux-tu un adversaire plus facile ?</translation>
    </message>
    <message>
      <source>Would {name} like a head start?</source>
      <translation>De l’avance pour {name} ?</translation>
    </message>
    <message>
      <source>Wow, nice line!</source>
      <translation>Waouh, belle ligne !</translation>
    </message>
    <message>
      <source>Wow, you’re quick!</source>
      <translation>Waouh, tu vas vite !</translation>
    </message>
    <message>
      <source>Yes. Each roll is made from two secrets, one on each computer, so neither side can choose it or see it early.</source>
      <translation>Oui. Chaque lancer naît de deux secrets, un sur chaque ordinateur : aucun camp ne peut le choisir ni le voir à l’avance.</translation>
    </message>
    <message>
      <source>Yes. Every face is as likely as any other, and all the rolls are fixed before the match begins. Nothing that anyone does can change them, and the computer’s players never see them early.</source>
      <translation>Oui. Chaque face a autant de chances que les autres, et tous les lancers sont fixés avant le début de la partie. Personne ne peut les changer, et les joueurs de l’ordinateur ne les voient jamais à l’avance.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Toi</translation>
    </message>
    <message>
      <source>You and your friend must both type the same address. Your match goes on there.</source>
      <translation>Ton ami et toi devez taper la même adresse. Votre partie continuera là-bas.</translation>
    </message>
    <message>
      <source>You are X, and the die says what to do. Press Roll.</source>
      <translation>Tu as les X, et le dé te dit quoi faire. Appuie sur Lancer.</translation>
    </message>
    <message>
      <source>You are next.</source>
      <translation>C’est à toi.</translation>
    </message>
    <message>
      <source>You are ready! Who would you like to play?</source>
      <translation>Tu sais jouer ! Qui veux-tu affronter ?</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>Tu lances…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>On ne peut plus te rattraper. Continue, ou finis vite.</translation>
    </message>
    <message>
      <source>You are wearing it.</source>
      <translation>Tu le portes déjà.</translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n marker(s) on the board.</source>
      <translation>
        <numerusform>Tu commences avec %n pion sur le plateau.</numerusform>
        <numerusform>Tu commences avec %n pions sur le plateau.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n round(s) won.</source>
      <translation>
        <numerusform>Tu commences avec %n manche gagnée.</numerusform>
        <numerusform>Tu commences avec %n manches gagnées.</numerusform>
      </translation>
    </message>
    <message>
      <source>You begin with a penalty of {penalty}.</source>
      <translation>Tu commences avec une pénalité de {penalty}.</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>Tu peux rattraper ce jour, mais il n’allongera pas ta série.</translation>
    </message>
    <message>
      <source>You can make this roll with fewer numbers than {move}.</source>
      <translation>Tu peux faire ce lancer avec moins de nombres que {move}.</translation>
    </message>
    <message>
      <source>You can resume it where it stopped, or review it so far.</source>
      <translation>Tu peux continuer là où elle s’est arrêtée, ou voir son bilan jusqu’ici.</translation>
    </message>
    <message>
      <source>You can split the total. Pick 2 and 3, which make 5 too.</source>
      <translation>Tu peux décomposer le total. Choisis 2 et 3, qui font 5 aussi.</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>Tu peux gagner la partie dans cette manche.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and got ready for the totals that come most often.</source>
      <translation>Tu as barré {move}, en vue des totaux les plus fréquents.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and kept the most numbers for later.</source>
      <translation>Tu as barré {move}, et gardé le plus de nombres pour la suite.</translation>
    </message>
    <message>
      <source>You crossed out {move}, which left you the most winning rolls.</source>
      <translation>Tu as barré {move}, ce qui te laissait le plus de lancers gagnants.</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>Tu as fini une diagonale.</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <comment>the column is now complete</comment>
      <translation>Tu as fini la colonne {column}.</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <comment>the row is now complete</comment>
      <translation>Tu as fini la rangée {row}.</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>Trouvé : {move} est le meilleur coup.</translation>
    </message>
    <message>
      <source>You found my den!</source>
      <translation>Aïe, mon terrier !</translation>
    </message>
    <message>
      <source>You found the best move: {move}.</source>
      <translation>Tu as trouvé le meilleur coup : {move}.</translation>
    </message>
    <message>
      <source>You gave up {move}, the marker that mattered least.</source>
      <translation>Tu as sacrifié {move}, le pion le moins utile.</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>Tu n’as qu’un lancer par tour.</translation>
    </message>
    <message>
      <source>You had a head start.</source>
      <translation>Tu avais de l’avance.</translation>
    </message>
    <message>
      <source>You have agreed to the relay {relay}.</source>
      <translation>Tu as accepté le relais {relay}.</translation>
    </message>
    <message>
      <source>You have asked {name} to play again.</source>
      <translation>Tu as proposé à {name} de rejouer.</translation>
    </message>
    <message>
      <source>You have beaten me. Congratulations.</source>
      <translation>Tu m’as battu. Félicitations.</translation>
    </message>
    <message>
      <source>You have learnt this one.</source>
      <translation>Cette position, tu la connais.</translation>
    </message>
    <message>
      <source>You have left this match.</source>
      <translation>Tu as quitté cette partie.</translation>
    </message>
    <message>
      <source>You have one try.</source>
      <translation>Tu as un seul essai.</translation>
    </message>
    <message>
      <source>You have taught an old owl something. Well done.</source>
      <translation>Tu as appris quelque chose à un vieux hibou. Bravo.</translation>
    </message>
    <message>
      <source>You made a fork with {move}: two ways to win.</source>
      <translation>Tu as fait une fourchette avec {move} : deux façons de gagner.</translation>
    </message>
    <message>
      <source>You made me think. Shall we play again?</source>
      <translation>Tu m’as fait réfléchir. Rejouons-nous ?</translation>
    </message>
    <message>
      <source>You may cross out any numbers that add up to the total.</source>
      <translation>Tu peux barrer les nombres que tu veux, si leur somme fait le total.</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>Il te manque une case sur la ligne entre {first} et {last}.</translation>
    </message>
    <message>
      <source>You need two dice and a pencil. Take turns to roll, and to start a round.</source>
      <translation>Il faut deux dés et un crayon. Lancez chacun votre tour, et commencez les manches à tour de rôle.</translation>
    </message>
    <message>
      <source>You outfoxed me! Another chase?</source>
      <translation>Ta ruse a battu la mienne ! Une autre poursuite ?</translation>
    </message>
    <message>
      <source>You play like {level}.</source>
      <translation>Tu joues comme {level}.</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>Toi : les {marker}.</translation>
    </message>
    <message>
      <source>You played {cells}.</source>
      <translation>Tu as joué {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and crossed out {numbers}.</source>
      <translation>Tu as fait {roll} et barré {numbers}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and placed on {cells}.</source>
      <translation>Tu as fait {roll} et joué en {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and played {cells}.</source>
      <translation>Tu as fait {roll} et joué {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>Tu as fait {roll} et retiré le {marker} en {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll}.</source>
      <translation>Tu as fait {roll}.</translation>
    </message>
    <message>
      <source>You said: {remark}</source>
      <translation>Tu as dit : {remark}</translation>
    </message>
    <message>
      <source>You saw the win, and finished the line with {move}.</source>
      <translation>Tu as vu le coup gagnant et fini la ligne avec {move}.</translation>
    </message>
    <message>
      <source>You spoiled the other side’s line at {move}.</source>
      <translation>Tu as cassé la ligne adverse en {move}.</translation>
    </message>
    <message numerus="yes">
      <source>You still won %n round(s).</source>
      <translation>
        <numerusform>Tu as quand même gagné %n manche.</numerusform>
        <numerusform>Tu as quand même gagné %n manches.</numerusform>
      </translation>
    </message>
    <message>
      <source>You take a penalty of {penalty}.</source>
      <translation>Tu prends une pénalité de {penalty}.</translation>
    </message>
    <message>
      <source>You win round {round}</source>
      <translation>Tu gagnes la manche {round}</translation>
    </message>
    <message>
      <source>You win the round on {ways} of 36 rolls</source>
      <translation>Tu gagnes la manche {ways} fois sur 36</translation>
    </message>
    <message>
      <source>You win the round with a roll of {totals}.</source>
      <translation>Tu gagnes la manche en faisant {totals}.</translation>
    </message>
    <message>
      <source>You won</source>
      <translation>Tu as gagné</translation>
    </message>
    <message>
      <source>You won round {round}.</source>
      <translation>Tu as gagné la manche {round}.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Tu as gagné !</translation>
    </message>
    <message>
      <source>You won! I’m flapping my wings for you!</source>
      <translation>Tu as gagné ! Je bats des ailes pour toi !</translation>
    </message>
    <message>
      <source>You won! Will you play me again?</source>
      <translation>Tu as gagné ! Tu rejoues avec moi ?</translation>
    </message>
    <message>
      <source>You won! You’re my best friend. Again?</source>
      <translation>Tu as gagné ! Je t’adore. Encore ?</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>Tu as gagné, {winner} à {loser}</translation>
    </message>
    <message>
      <source>You won. Purr. Well played.</source>
      <translation>Tu as gagné. Ronron. Bien joué.</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>Tu as {chances} de chances.</translation>
    </message>
    <message>
      <source>Your chances went from {before} to {after}.</source>
      <translation>Tes chances sont passées de {before} à {after}.</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>Tes chances, tour par tour</translation>
    </message>
    <message>
      <source>Your column needs the 1. Pick 1 and 6, which make 7.</source>
      <translation>Il manque le 1 à ta colonne. Choisis 1 et 6, qui font 7.</translation>
    </message>
    <message>
      <source>Your counts against {other} in {game} start again from zero. No match is deleted.</source>
      <translation>Tes scores contre {other} ({game}) repartent de zéro. Aucune partie n’est supprimée.</translation>
    </message>
    <message>
      <source>Your files</source>
      <translation>Tes fichiers</translation>
    </message>
    <message>
      <source>Your friend has a newer version of this app, so update yours to play.</source>
      <translation>Ton ami a une version plus récente de l’appli. Mets la tienne à jour pour jouer.</translation>
    </message>
    <message>
      <source>Your friend is away, so that was not sent.</source>
      <translation>Ton ami n’est pas là : rien n’a été envoyé.</translation>
    </message>
    <message>
      <source>Your friend is away. The match begins when they next open the app.</source>
      <translation>Ton ami n’est pas là. La partie commencera dès son retour dans l’appli.</translation>
    </message>
    <message>
      <source>Your friend is still playing. Leave the match first, under Friends.</source>
      <translation>Ton ami joue encore. Quitte d’abord la partie, dans Amis.</translation>
    </message>
    <message>
      <source>Your friend will be told. The match stays in History as unfinished, and cannot be resumed.</source>
      <translation>Ton ami le saura. La partie restera inachevée dans l’Historique et ne pourra pas reprendre.</translation>
    </message>
    <message>
      <source>Your friend’s app sent a turn that does not fit the rules, the dice or this match, so it was not played.</source>
      <translation>L’appli de ton ami a envoyé un tour qui ne correspond pas aux règles, aux dés ou à cette partie. Il n’a pas été joué.</translation>
    </message>
    <message>
      <source>Your friend’s code</source>
      <translation>Le code de ton ami</translation>
    </message>
    <message>
      <source>Your friend’s invitation names the game.</source>
      <translation>C’est l’invitation de ton ami qui fixe le jeu.</translation>
    </message>
    <message>
      <source>Your latest answers under Learn could not be saved.</source>
      <translation>Tes dernières réponses dans Apprendre n’ont pas pu être enregistrées.</translation>
    </message>
    <message>
      <source>Your marker</source>
      <translation>Ton pion</translation>
    </message>
    <message>
      <source>Your match with a friend is waiting in this position, so it shows no scores.</source>
      <translation>Ta partie avec un ami attend dans cette position : les évaluations sont donc cachées.</translation>
    </message>
    <message>
      <source>Your matches cannot be read just now. They will show here when they can.</source>
      <translation>Tes parties sont illisibles pour l’instant. Elles s’afficheront ici dès que possible.</translation>
    </message>
    <message>
      <source>Your matches stay in History. To play each other again, you will need a new code.</source>
      <translation>Vos parties restent dans l’Historique. Pour rejouer ensemble, il vous faudra un nouveau code.</translation>
    </message>
    <message>
      <source>Your move has been sent.</source>
      <translation>Ton coup a été envoyé.</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>Ton coup n’est pas encore envoyé.</translation>
    </message>
    <message>
      <source>Your move on turn {turn} cost a lot.</source>
      <translation>Ton coup au tour {turn} a coûté cher.</translation>
    </message>
    <message>
      <source>Your moves gave away far fewer chances.</source>
      <translation>Tes coups ont bien moins coûté.</translation>
    </message>
    <message>
      <source>Your moves gave away fewer chances.</source>
      <translation>Tes coups ont un peu moins coûté.</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when the app connects. Anyone who uses it can see when you move, and when you are looking at your friends. They can hold your match up, but cannot read names or moves, or change the dice. You can stop using it under Friends.</source>
      <translation>Tes coups passent par un relais, l’ordinateur à l’adresse {relay}. Ce n’est pas nous qui le gérons. Il voit ton adresse réseau et quand l’appli se connecte. Tous ceux qui l’utilisent peuvent voir quand tu joues et quand tu regardes tes amis. Ils peuvent bloquer ta partie, mais pas lire les noms ou les coups, ni changer les dés. Tu peux arrêter de l’utiliser dans Amis.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Ton nom</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>Ton niveau de jeu</translation>
    </message>
    <message>
      <source>Your play is not being saved, because {reason}. You can keep playing.</source>
      <translation>Ce que tu joues n’est pas enregistré, car {reason}. Tu peux continuer à jouer.</translation>
    </message>
    <message>
      <source>Your players and matches have gone from this computer, but there are copies of them.</source>
      <translation>Tes joueurs et tes parties ont disparu de cet ordinateur, mais il en existe des copies.</translation>
    </message>
    <message>
      <source>Your rating in {game}.</source>
      <translation>Ton classement ({game}).</translation>
    </message>
    <message>
      <source>Your rating in {game}. The idea that you miss most:</source>
      <translation>Ton classement ({game}). L’idée qui t’échappe le plus :</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Ton classement : {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Ton classement : {rating} ({change})</translation>
    </message>
    <message>
      <source>Your round. Well done.</source>
      <translation>Manche à toi. Bravo.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version, so changes last for this run only.</source>
      <translation>Tes réglages viennent d’une version plus récente : les changements seront perdus à la fermeture.</translation>
    </message>
    <message>
      <source>Your settings are not being saved: {reason}.</source>
      <translation>Tes réglages ne sont pas enregistrés : {reason}.</translation>
    </message>
    <message>
      <source>Your settings cannot be read: {reason}.</source>
      <translation>Impossible de lire tes réglages : {reason}.</translation>
    </message>
    <message>
      <source>Your settings file is damaged, so changes last for this run only.</source>
      <translation>Ton fichier de réglages est abîmé : les changements seront perdus à la fermeture.</translation>
    </message>
    <message>
      <source>Your settings file was damaged: what could be read is kept, and the file is now {path}.</source>
      <translation>Ton fichier de réglages était abîmé : ce qui était lisible est gardé, et le fichier est maintenant {path}.</translation>
    </message>
    <message>
      <source>Your shelf</source>
      <comment>where a player's hats, cups and feats stand</comment>
      <translation>Ton étagère</translation>
    </message>
    <message>
      <source>Your slips</source>
      <translation>Tes erreurs</translation>
    </message>
    <message>
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>Impossible de lire tes parties enregistrées, car {reason}.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <comment>a button: from the example to the positions to try</comment>
      <translation>À toi</translation>
    </message>
    <message>
      <source>Your turn is next. You can roll once {name}’s app has answered.</source>
      <translation>Ensuite, c’est à toi. Tu pourras lancer dès que l’appli aura répondu chez {name}.</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <comment>Roll is the button that throws the dice</comment>
      <translation>À toi. Appuie sur Lancer.</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position, so its scores are hidden. See them under Moves.</source>
      <translation>Ta partie inachevée attend dans cette position : les évaluations sont cachées. Tu peux les voir dans Coups.</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position. It will count as played with help.</source>
      <translation>Ta partie inachevée attend dans cette position. Elle comptera comme jouée avec aide.</translation>
    </message>
    <message>
      <source>accuracy, down {points}</source>
      <translation>précision, en baisse de {points}</translation>
    </message>
    <message>
      <source>accuracy, steady</source>
      <translation>précision, stable</translation>
    </message>
    <message>
      <source>accuracy, up {points}</source>
      <translation>précision, en hausse de {points}</translation>
    </message>
    <message>
      <source>against {name}</source>
      <translation>contre {name}</translation>
    </message>
    <message>
      <source>another program is holding the database</source>
      <translation>un autre programme bloque la base de données</translation>
    </message>
    <message>
      <source>answers to each day’s five, and your days in a row</source>
      <translation>les réponses aux cinq du jour, et donc la série</translation>
    </message>
    <message>
      <source>answers to puzzles</source>
      <translation>les réponses aux défis</translation>
    </message>
    <message>
      <source>before deleting</source>
      <comment>a copy that was made before players were deleted</comment>
      <translation>avant suppression</translation>
    </message>
    <message>
      <source>before the upgrade</source>
      <comment>a copy that an older version of the app can open</comment>
      <translation>avant mise à jour</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>meilleur coup</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>choix possible</translation>
    </message>
    <message numerus="yes">
      <source>comes %n time(s) in {rolls}</source>
      <comment>how likely a roll is</comment>
      <translation>
        <numerusform>%n fois sur {rolls}</numerusform>
        <numerusform>%n fois sur {rolls}</numerusform>
      </translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>barré</translation>
    </message>
    <message>
      <source>cup match</source>
      <translation>partie de tournoi</translation>
    </message>
    <message>
      <source>cups</source>
      <comment>in a list of what is stored</comment>
      <translation>les tournois</translation>
    </message>
    <message>
      <source>d MMM</source>
      <comment>a day and a short month, in Qt's date format</comment>
      <translation>d MMM</translation>
    </message>
    <message>
      <source>dropped out</source>
      <comment>of a cup</comment>
      <translation>abandon</translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>réussi %n fois</numerusform>
        <numerusform>réussi %n fois</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <comment>of a cell</comment>
      <translation>vide</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>importée</translation>
    </message>
    <message>
      <source>in the winning line</source>
      <translation>dans la ligne gagnante</translation>
    </message>
    <message>
      <source>is a directory</source>
      <translation>c’est un dossier</translation>
    </message>
    <message numerus="yes">
      <source>last %n match(es)</source>
      <translation>
        <numerusform>%n dernière partie</numerusform>
        <numerusform>%n dernières parties</numerusform>
      </translation>
    </message>
    <message>
      <source>matches</source>
      <comment>in a list of what is stored</comment>
      <translation>les parties</translation>
    </message>
    <message>
      <source>no space left on device</source>
      <translation>il n’y a plus de place sur le disque</translation>
    </message>
    <message>
      <source>no such file or directory</source>
      <translation>ce fichier ou ce dossier n’existe pas</translation>
    </message>
    <message>
      <source>none</source>
      <translation>rien</translation>
    </message>
    <message>
      <source>not earned yet</source>
      <translation>pas encore réussi</translation>
    </message>
    <message>
      <source>of {count}</source>
      <comment>80% of 50</comment>
      <translation>sur {count}</translation>
    </message>
    <message>
      <source>open</source>
      <comment>of a number that is not crossed out</comment>
      <translation>libre</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>l’accès est refusé</translation>
    </message>
    <message>
      <source>picked</source>
      <comment>of a cell</comment>
      <translation>dans la sélection</translation>
    </message>
    <message>
      <source>read-only file system</source>
      <translation>le système de fichiers est en lecture seule</translation>
    </message>
    <message>
      <source>rolled {roll}, crossed {numbers}</source>
      <translation>lancer {roll} : croix sur {numbers}</translation>
    </message>
    <message>
      <source>rolled {roll}, passed</source>
      <translation>lancer {roll} : tour passé</translation>
    </message>
    <message>
      <source>rolled {roll}, placed on {cells}</source>
      <translation>lancer {roll} : pose en {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, played {cells}</source>
      <translation>lancer {roll} : coup {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, removed the {marker} on {cells}</source>
      <translation>lancer {roll} : {marker} retiré en {cells}</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>plein : toi · creux : adversaire · trait : attendu</translation>
    </message>
    <message>
      <source>the copy cannot be read</source>
      <translation>la copie est illisible</translation>
    </message>
    <message>
      <source>the data folder cannot be written to</source>
      <translation>il est impossible d’écrire dans le dossier des données</translation>
    </message>
    <message>
      <source>the data folder is read-only</source>
      <translation>le dossier des données est en lecture seule</translation>
    </message>
    <message>
      <source>the database is damaged</source>
      <translation>la base de données est abîmée</translation>
    </message>
    <message>
      <source>the database is from a newer version of tictacdice</source>
      <translation>la base de données vient d’une version plus récente de tictacdice</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>le disque est plein</translation>
    </message>
    <message>
      <source>the disk is too full for a copy of the database</source>
      <translation>le disque est trop plein pour une copie de la base de données</translation>
    </message>
    <message>
      <source>the disk reports a fault</source>
      <translation>le disque signale une panne</translation>
    </message>
    <message>
      <source>the players' names, pictures and choices</source>
      <translation>les noms, les images et les choix des joueurs</translation>
    </message>
    <message>
      <source>there is no database at {path}</source>
      <translation>il n’y a pas de base de données dans {path}</translation>
    </message>
    <message>
      <source>with help</source>
      <comment>a remark on a match</comment>
      <translation>avec aide</translation>
    </message>
    <message>
      <source>would need {sum}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>il resterait {sum}</translation>
    </message>
    <message>
      <source>would win on {rolls}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>gagnerait avec {rolls}</translation>
    </message>
    <message>
      <source>your friends elsewhere, who would need a new code</source>
      <translation>tes amis à distance, à qui il faudrait un nouveau code</translation>
    </message>
    <message>
      <source>your progress with your slips</source>
      <translation>tes progrès sur tes erreurs</translation>
    </message>
    <message>
      <source>{cell} cannot be played now.</source>
      <translation>Impossible de jouer {cell} pour l’instant.</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}. Gauche et Droite font défiler les tours.</translation>
    </message>
    <message>
      <source>{feat}! {meaning}.</source>
      <comment>the name of a feat, and what it takes</comment>
      <translation>{feat} ! {meaning}.</translation>
    </message>
    <message>
      <source>{first} against {second}</source>
      <translation>{first} contre {second}</translation>
    </message>
    <message>
      <source>{game} · {first} v {second}</source>
      <translation>{game} · {first} contre {second}</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <comment>above a calendar</comment>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most} ou {last}</translation>
    </message>
    <message>
      <source>{names} are tied for first place</source>
      <translation>{names} sont en tête à égalité</translation>
    </message>
    <message>
      <source>{names} share the cup!</source>
      <translation>{names} se partagent la coupe !</translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n marker(s) on the board.</source>
      <translation>
        <numerusform>{name} commence avec %n pion sur le plateau.</numerusform>
        <numerusform>{name} commence avec %n pions sur le plateau.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n round(s) won.</source>
      <translation>
        <numerusform>{name} commence avec %n manche gagnée.</numerusform>
        <numerusform>{name} commence avec %n manches gagnées.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} begins with a penalty of {penalty}.</source>
      <translation>{name} commence avec une pénalité de {penalty}.</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>{name} peut gagner la partie dans cette manche.</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>{name} a fini une diagonale.</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>{name} a fini la colonne {column}.</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name} a fini la rangée {row}.</translation>
    </message>
    <message>
      <source>{name} goes first. Press Roll to begin.</source>
      <translation>{name} commence. Appuie sur Lancer pour démarrer.</translation>
    </message>
    <message>
      <source>{name} had a head start.</source>
      <translation>{name} avait de l’avance.</translation>
    </message>
    <message>
      <source>{name} has dropped out.</source>
      <translation>{name} a abandonné.</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name} a quitté cette partie.</translation>
    </message>
    <message>
      <source>{name} is already here.</source>
      <translation>{name} est déjà là.</translation>
    </message>
    <message>
      <source>{name} is away.</source>
      <translation>{name} n’est pas là.</translation>
    </message>
    <message>
      <source>{name} is here.</source>
      <translation>{name} est là.</translation>
    </message>
    <message>
      <source>{name} is listed twice. Add an initial if there are two.</source>
      <translation>{name} figure deux fois. Ajoute une initiale s’il y en a deux.</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>C’est à {name}.</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name} lance…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>On ne peut plus rattraper {name}. Continue, ou finis vite.</translation>
    </message>
    <message>
      <source>{name} is too long for a name.</source>
      <translation>{name} est trop long pour un nom.</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>Il manque une case à {name} sur la ligne entre {first} et {last}.</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name} a joué {cells}.</translation>
    </message>
    <message>
      <source>{name} plays like {level}.</source>
      <translation>{name} joue comme {level}.</translation>
    </message>
    <message>
      <source>{name} plays {marker}.</source>
      <translation>{name} : les {marker}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and crossed out {numbers}.</source>
      <translation>{name} a fait {roll} et barré {numbers}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and placed on {cells}.</source>
      <translation>{name} a fait {roll} et joué en {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and played {cells}.</source>
      <translation>{name} a fait {roll} et joué {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>{name} a fait {roll} et retiré le {marker} en {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll}.</source>
      <translation>{name} a fait {roll}.</translation>
    </message>
    <message>
      <source>{name} says: {remark}</source>
      <translation>{name} dit : {remark}</translation>
    </message>
    <message>
      <source>{name} takes a penalty of {penalty}.</source>
      <translation>{name} prend une pénalité de {penalty}.</translation>
    </message>
    <message>
      <source>{name} was deleted.</source>
      <translation>Suppression faite : {name}.</translation>
    </message>
    <message>
      <source>{name} was not opened: {cause}</source>
      <translation>{name} n’a pas été ouvert : {cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>{name} gagne la manche {round}</translation>
    </message>
    <message>
      <source>{name} wins the cup!</source>
      <translation>{name} gagne la coupe !</translation>
    </message>
    <message>
      <source>{name} wins the round on {ways} of 36 rolls</source>
      <translation>{name} gagne la manche {ways} fois sur 36</translation>
    </message>
    <message>
      <source>{name} wins the round with a roll of {totals}.</source>
      <translation>{name} gagne la manche en faisant {totals}.</translation>
    </message>
    <message>
      <source>{name} won</source>
      <translation>{name} a gagné</translation>
    </message>
    <message>
      <source>{name} won round {round}.</source>
      <translation>{name} a gagné la manche {round}.</translation>
    </message>
    <message>
      <source>{name} won!</source>
      <translation>{name} a gagné !</translation>
    </message>
    <message>
      <source>{name} won, {winner} to {loser}</source>
      <translation>{name} a gagné, {winner} à {loser}</translation>
    </message>
    <message>
      <source>{name} would like a rematch.</source>
      <translation>{name} propose une revanche.</translation>
    </message>
    <message>
      <source>{name} would like to play another game. You can see which under Friends.</source>
      <translation>{name} propose un autre jeu. Tu peux voir lequel dans Amis.</translation>
    </message>
    <message>
      <source>{name} would like to play {game}.</source>
      <translation>{name} propose une partie : {game}.</translation>
    </message>
    <message>
      <source>{name}, how many dots are there in all?</source>
      <translation>{name}, combien y a-t-il de points en tout ?</translation>
    </message>
    <message>
      <source>{name}, in {file}</source>
      <translation>{name}, dans {file}</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}, à toi. Appuie sur Lancer.</translation>
    </message>
    <message>
      <source>{name}, on this computer</source>
      <translation>{name}, sur cet ordinateur</translation>
    </message>
    <message>
      <source>{name}, pick a cell.</source>
      <translation>{name}, choisis une case.</translation>
    </message>
    <message>
      <source>{name}, pick an empty cell.</source>
      <translation>{name}, choisis une case vide.</translation>
    </message>
    <message>
      <source>{name}, pick an {marker} to remove.</source>
      <translation>{name}, choisis un {marker} à retirer.</translation>
    </message>
    <message>
      <source>{name}, pick numbers that add up to {roll}.</source>
      <translation>{name}, choisis des nombres qui font {roll}.</translation>
    </message>
    <message>
      <source>{name}, pick two empty cells.</source>
      <translation>{name}, choisis deux cases vides.</translation>
    </message>
    <message>
      <source>{name}, playing {marker}</source>
      <translation>{name}, avec les {marker}</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, the winner</source>
      <translation>{name}, avec les {marker}, victoire</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, to move</source>
      <translation>{name}, avec les {marker}, tour en cours</translation>
    </message>
    <message>
      <source>{name}, roll, then pick what you rolled.</source>
      <translation>{name}, lance, puis indique le résultat.</translation>
    </message>
    <message>
      <source>{name}, row {row}, column {column}</source>
      <translation>{name}, rangée {row}, colonne {column}</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s).</source>
      <translation>
        <numerusform>{name} : %n point.</numerusform>
        <numerusform>{name} : %n points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name} : %n victoire</numerusform>
        <numerusform>{name} : %n victoires</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}: I add up myself</source>
      <translation>{name} : je calcule moi-même</translation>
    </message>
    <message>
      <source>{name}: crossed out {crossed}; open {open}.</source>
      <translation>{name} : barrés {crossed} ; libres {open}.</translation>
    </message>
    <message>
      <source>{name}’s chances</source>
      <translation>Chances pour {name}</translation>
    </message>
    <message>
      <source>{name}’s chances are {chances}.</source>
      <translation>{name} a {chances} de chances.</translation>
    </message>
    <message>
      <source>{name}’s chances went from {before} to {after}.</source>
      <translation>{name} a vu ses chances passer de {before} à {after}.</translation>
    </message>
    <message>
      <source>{name}’s latest link</source>
      <translation>{name} : son dernier maillon</translation>
    </message>
    <message>
      <source>{name}’s move on turn {turn} cost a lot.</source>
      <translation>Le coup joué par {name} au tour {turn} a coûté cher.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away far fewer chances.</source>
      <translation>Les coups joués par {name} ont bien moins coûté.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away fewer chances.</source>
      <translation>Les coups joués par {name} ont un peu moins coûté.</translation>
    </message>
    <message>
      <source>{number} is already crossed out.</source>
      <translation>Le {number} est déjà barré.</translation>
    </message>
    <message>
      <source>{number} is more than the roll of {roll}.</source>
      <translation>Le {number} dépasse le lancer de {roll}.</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number} %</translation>
    </message>
    <message>
      <source>{number}. The best move is {move}.</source>
      <translation>{number}. Le meilleur coup est {move}.</translation>
    </message>
    <message numerus="yes">
      <source>{number}. The total is {total}, and there are %n way(s): {ways}</source>
      <translation>
        <numerusform>{number}. Le total est {total}, et il y a %n façon : {ways}</numerusform>
        <numerusform>{number}. Le total est {total}, et il y a %n façons : {ways}</numerusform>
      </translation>
    </message>
    <message>
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>Le {picked} ne va pas avec {dropped} : tu repars du {picked}.</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll} : toi {own}, attendu {own_due} ; adversaire {other}, attendu {other_due}</translation>
    </message>
    <message numerus="yes">
      <source>{share} of %n answer(s)</source>
      <translation>
        <numerusform>{share} sur %n réponse</numerusform>
        <numerusform>{share} sur %n réponses</numerusform>
      </translation>
    </message>
    <message>
      <source>{slip}: {move} took your chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip} : {move} a fait tomber tes chances de {best} à {played}.</translation>
    </message>
    <message>
      <source>{slip}: {move} took {name}’s chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip} : avec {move}, {name} a vu ses chances tomber de {best} à {played}.</translation>
    </message>
    <message>
      <source>{sum} and {lack} more make {roll}.</source>
      <translation>{sum} et encore {lack}, ça fait {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>Tu as {sum}. Ajoute {lack} pour faire {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. How many more make {roll}?</source>
      <translation>Tu as {sum}. Combien manque-t-il pour faire {roll} ?</translation>
    </message>
    <message>
      <source>{sum}. Confirm to cross them out.</source>
      <translation>{sum}. Valide pour les barrer.</translation>
    </message>
    <message>
      <source>{title}.</source>
      <comment>a heading made into a sentence</comment>
      <translation>{title}.</translation>
    </message>
    <message>
      <source>{total} (cross out {numbers})</source>
      <translation>{total} (barrer {numbers})</translation>
    </message>
    <message>
      <source>{ways} of 36 rolls win</source>
      <comment>they would win the round</comment>
      <translation>Gagne : {ways} sur 36</translation>
    </message>
    <message>
      <source>“Adding” shows how many of the latest {count} answers in “I add up myself” were right at the first try.</source>
      <translation>Calcul : la part juste du premier coup, sur les {count} dernières réponses avec « Je calcule moi-même ».</translation>
    </message>
    <message>
      <source>“Make it even” uses this level until their matches show how well they play.</source>
      <translation>Équilibrer se sert de ce niveau jusqu’à ce que ses parties le mesurent.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here something else matters more.</source>
      <comment>the name of a lesson</comment>
      <translation>« {lesson} » aide souvent, mais ici autre chose compte plus.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here “{other}” matters more.</source>
      <comment>the names of two lessons</comment>
      <translation>« {lesson} » aide souvent, mais ici « {other} » prime.</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>« {name} »</translation>
    </message>
  </context>
</TS>
