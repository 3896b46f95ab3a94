<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_PT">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n answer(s)</source>
      <comment>to puzzles</comment>
      <translation>
        <numerusform>%n resposta</numerusform>
        <numerusform>%n respostas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cup(s)</source>
      <translation>
        <numerusform>%n taça</numerusform>
        <numerusform>%n taças</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n damaged item(s) had to be left out.</source>
      <translation>
        <numerusform>%n item danificado ficou de fora.</numerusform>
        <numerusform>%n itens danificados ficaram de fora.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>Sequência de %n dia</numerusform>
        <numerusform>%n dias seguidos</numerusform>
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
        <numerusform>%n amigo esperando você.</numerusform>
        <numerusform>%n amigos esperando você.</numerusform>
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
        <numerusform>%n peça</numerusform>
        <numerusform>%n peças</numerusform>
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
        <numerusform>Não foi possível salvar %n partida. Use Exportar para guardá-la em um arquivo, onde você escolher.</numerusform>
        <numerusform>Não foi possível salvar %n partidas. Use Exportar para guardar cada uma em um arquivo, onde você escolher.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 3 done.</source>
      <comment>the positions of a lesson</comment>
      <translation>
        <numerusform>%n de 3 feita.</numerusform>
        <numerusform>%n de 3 feitas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>Acertou %n de 5.</numerusform>
        <numerusform>Acertou %n de 5.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n jogador</numerusform>
        <numerusform>%n jogadores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) deleted.</source>
      <translation>
        <numerusform>%n jogador excluído.</numerusform>
        <numerusform>%n jogadores excluídos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n rodada</numerusform>
        <numerusform>%n rodadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}</source>
      <translation>
        <numerusform>%n rodada a {lost}</numerusform>
        <numerusform>%n rodadas a {lost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}, with the lower penalty: {low} to {high}</source>
      <translation>
        <numerusform>%n rodada a {lost}, menor penalidade: {low} a {high}</numerusform>
        <numerusform>%n rodadas a {lost}, menor penalidade: {low} a {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) won.</source>
      <translation>
        <numerusform>%n rodada vencida.</numerusform>
        <numerusform>%n rodadas vencidas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n estrela</numerusform>
        <numerusform>%n estrelas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s) won.</source>
      <translation>
        <numerusform>%n estrela ganha.</numerusform>
        <numerusform>%n estrelas ganhas.</numerusform>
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
        <numerusform>Falta %n</numerusform>
        <numerusform>Faltam %n</numerusform>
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
        <numerusform>%n inacabada</numerusform>
        <numerusform>%n inacabadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n vitória</numerusform>
        <numerusform>%n vitórias</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with help</source>
      <comment>how many of these matches</comment>
      <translation>
        <numerusform>%n com ajuda</numerusform>
        <numerusform>%n com ajuda</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>&amp;Sobre o tictacdice</translation>
    </message>
    <message>
      <source>&amp;Back up…</source>
      <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>Tr&amp;einador</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Escuro</translation>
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
      <translation>Tela &amp;cheia</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Jogo</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>Aj&amp;uda</translation>
    </message>
    <message>
      <source>&amp;High contrast</source>
      <translation>&amp;Alto contraste</translation>
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation>&amp;Como jogar</translation>
    </message>
    <message>
      <source>&amp;Instant</source>
      <translation>&amp;Instantânea</translation>
    </message>
    <message>
      <source>&amp;Keep it simple</source>
      <comment>a setting: hide percentages and other figures</comment>
      <translation>M&amp;odo simples</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Idioma</translation>
    </message>
    <message>
      <source>&amp;Larger</source>
      <comment>text</comment>
      <translation>&amp;Maior</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>A&amp;prender</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Claro</translation>
    </message>
    <message>
      <source>&amp;More</source>
      <comment>a submenu: files, players and backups</comment>
      <translation>Mai&amp;s</translation>
    </message>
    <message>
      <source>&amp;New match…</source>
      <translation>&amp;Nova partida…</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Normal</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Abrir…</translation>
    </message>
    <message>
      <source>&amp;Opponents talk</source>
      <translation>&amp;Rivais falam</translation>
    </message>
    <message>
      <source>&amp;Print…</source>
      <translation>&amp;Imprimir…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Sair</translation>
    </message>
    <message>
      <source>&amp;Read aloud</source>
      <translation>&amp;Ler em voz alta</translation>
    </message>
    <message>
      <source>&amp;Reset the counts…</source>
      <translation>&amp;Zerar o placar…</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Lenta</translation>
    </message>
    <message>
      <source>&amp;Smaller</source>
      <comment>text</comment>
      <translation>Me&amp;nor</translation>
    </message>
    <message>
      <source>&amp;Speed</source>
      <translation>&amp;Velocidade</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Tema</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Desfazer</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>E&amp;xibir</translation>
    </message>
    <message>
      <source>&amp;Who is playing?</source>
      <translation>&amp;Quem vai jogar?</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>1. Two dice can land in 36 ways. Write each total in its box.</source>
      <translation>1. Dois dados podem cair de 36 jeitos. Escreva cada total no seu quadradinho.</translation>
    </message>
    <message>
      <source>2. This is your grid. Which totals let you finish a row or a column? Colour their boxes in the table.</source>
      <translation>2. Esta é a sua cartela. Com quais totais você fecha uma fileira ou coluna? Pinte os quadradinhos deles na tabela.</translation>
    </message>
    <message>
      <source>; </source>
      <comment>between the items of a list, when each has several parts</comment>
      <translation>; </translation>
    </message>
    <message>
      <source>A 1, a 3 or a 5 places one marker. Pick the cell with the dot.</source>
      <translation>Com 1, 3 ou 5, você coloca uma peça. Escolha a casa com a bolinha.</translation>
    </message>
    <message>
      <source>A 2 or a 6 removes a marker from the board.</source>
      <translation>Um 2 ou um 6 remove uma peça do tabuleiro.</translation>
    </message>
    <message>
      <source>A 4 can finish any line that has a marker of yours and none of theirs. Begin as many of those lines as you can.</source>
      <translation>Um 4 fecha qualquer linha com uma peça sua e nenhuma do rival. Tenha o máximo que puder.</translation>
    </message>
    <message>
      <source>A 4 places two markers. Pick both cells with a dot.</source>
      <translation>Com 4, você coloca duas peças. Escolha as duas casas com bolinha.</translation>
    </message>
    <message>
      <source>A 6 removes one of mine. Pick the outlined O.</source>
      <translation>O 6 remove uma peça minha. Escolha o O destacado.</translation>
    </message>
    <message>
      <source>A cup</source>
      <comment>a small tournament</comment>
      <translation>Um torneio</translation>
    </message>
    <message>
      <source>A cup is under way for {names}.</source>
      <translation>Há um torneio em andamento com {names}.</translation>
    </message>
    <message>
      <source>A day’s five</source>
      <comment>the five puzzles of one day</comment>
      <translation>Os cinco de um dia</translation>
    </message>
    <message>
      <source>A die shows 1 to 6. Give one die at a time.</source>
      <translation>Um dado vai de 1 a 6. Informe um de cada vez.</translation>
    </message>
    <message>
      <source>A double for me.</source>
      <translation>Tirei dois iguais.</translation>
    </message>
    <message>
      <source>A double: one in six.</source>
      <translation>Iguais: um em seis.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Empate</translation>
    </message>
    <message>
      <source>A draw! Let’s play some more!</source>
      <translation>Empate! Vamos brincar mais!</translation>
    </message>
    <message>
      <source>A draw! Shall we play one more?</source>
      <translation>Empate! Vamos jogar mais uma?</translation>
    </message>
    <message>
      <source>A draw, {winner} to {loser}</source>
      <translation>Empate, {winner} a {loser}</translation>
    </message>
    <message>
      <source>A draw. One more before my nap?</source>
      <translation>Empate. Mais uma antes da minha soneca?</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>Empate. Vamos tentar de novo?</translation>
    </message>
    <message>
      <source>A fine chase! Will you try to catch me again?</source>
      <translation>Bela corrida! Quer tentar me pegar de novo?</translation>
    </message>
    <message>
      <source>A first star from {name}</source>
      <translation>Primeira estrela de {name}</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <comment>one who is at another computer</comment>
      <translation>Amigo a distância</translation>
    </message>
    <message>
      <source>A friend is waiting for another player.</source>
      <translation>Um amigo está esperando outro jogador.</translation>
    </message>
    <message>
      <source>A friend is waiting for this player.</source>
      <translation>Um amigo está esperando este jogador.</translation>
    </message>
    <message>
      <source>A full column! You win the round.</source>
      <translation>Coluna completa! Você venceu a rodada.</translation>
    </message>
    <message>
      <source>A full line wins.</source>
      <comment>under a picture of a board</comment>
      <translation>Linha completa vence.</translation>
    </message>
    <message>
      <source>A full row or column wins the round. Roll!</source>
      <translation>Uma fileira ou coluna inteira vence a rodada. Role!</translation>
    </message>
    <message>
      <source>A line! Wag, wag!</source>
      <translation>Linha! Abano o rabo!</translation>
    </message>
    <message>
      <source>A lit number under a grid is a roll that would win the round.</source>
      <translation>Um número aceso embaixo da cartela é uma rolagem que venceria a rodada.</translation>
    </message>
    <message>
      <source>A marker counts 1 for each line of its own that is not blocked, and 1 for each marker that it alone blocks. On a 6, remove the one that counts most. On a 2, remove the one that counts least.</source>
      <translation>Uma peça soma 1 por linha sua sem bloqueio e 1 por peça que só ela bloqueia. Com um 6, remova a que soma mais. Com um 2, a que soma menos.</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>Uma partida com um amigo só pode ser revisada depois de acabar.</translation>
    </message>
    <message>
      <source>A match won without losing a round</source>
      <translation>Uma partida vencida sem perder nenhuma rodada</translation>
    </message>
    <message>
      <source>A new hat: {hat}!</source>
      <translation>Chapéu novo: {hat}!</translation>
    </message>
    <message>
      <source>A new match brings new dice. Try again!</source>
      <translation>Partida nova, sorte nova. Tente de novo!</translation>
    </message>
    <message>
      <source>A new player</source>
      <translation>Um jogador novo</translation>
    </message>
    <message>
      <source>A pair, like my ears!</source>
      <translation>Par, igual às orelhas!</translation>
    </message>
    <message>
      <source>A pair. Purr.</source>
      <translation>Um par. Ronrom.</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>Falta a parte do app que conecta você aos amigos. Instale o app de novo.</translation>
    </message>
    <message>
      <source>A player’s name or choices could not be saved.</source>
      <translation>Não foi possível salvar o nome ou as escolhas de um jogador.</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, and may end with a colon and a port from 1 to 65535.</source>
      <translation>Um retransmissor é escrito com o nome de um computador, e pode terminar com dois-pontos e uma porta de 1 a 65535.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so you pass.</source>
      <translation>Não dá para jogar com {roll}. Você passa a vez.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so {name} passes.</source>
      <translation>Não dá para jogar com {roll}. {name} passa a vez.</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>Uma rodada vencida na primeira jogada</translation>
    </message>
    <message>
      <source>A second star from {name}</source>
      <translation>Segunda estrela de {name}</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>Uma partida salva está danificada e ficou como estava. {cause}</translation>
    </message>
    <message>
      <source>A table kit</source>
      <comment>rules, boards and a score sheet</comment>
      <translation>Kit de mesa</translation>
    </message>
    <message>
      <source>A threat is a line with two markers or more, all of one side. Make yours and break theirs, as many as you can. On a 2, try not to lose yours or unblock theirs.</source>
      <translation>Uma linha com duas peças ou mais, todas de um lado, é uma ameaça. Crie ou desfaça o máximo que puder. Com um 2, perca ou abra o mínimo.</translation>
    </message>
    <message>
      <source>A win against Perfect</source>
      <translation>Uma vitória contra Perfeito</translation>
    </message>
    <message>
      <source>A win from two rounds down</source>
      <translation>Uma vitória saindo de duas rodadas atrás</translation>
    </message>
    <message>
      <source>A win is 2 points, and a draw is 1. Pick a square or a name to change it.</source>
      <translation>Vitória vale 2 pontos, e empate, 1. Escolha um quadrado ou um nome para mudar.</translation>
    </message>
    <message>
      <source>A win with a head start earns no star. A win against an easier opponent does.</source>
      <translation>Uma vitória com vantagem não dá estrela. Uma contra um rival mais fácil, sim.</translation>
    </message>
    <message>
      <source>A win without help earns a star. With a hint, this match earns none.</source>
      <translation>Uma vitória sem ajuda vale uma estrela. Com uma dica, esta partida não vale nenhuma.</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Sobre</translation>
    </message>
    <message>
      <source>About your strength</source>
      <comment>of an opponent who plays about as well as the player</comment>
      <translation>Mais ou menos do seu nível</translation>
    </message>
    <message>
      <source>About your strength: {name}</source>
      <translation>Do seu nível: {name}</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Precisão</translation>
    </message>
    <message>
      <source>Accuracy: {figures}. Perfect play is 100.</source>
      <comment>each is a name and a number</comment>
      <translation>Precisão: {figures}. Jogar com perfeição dá 100.</translation>
    </message>
    <message numerus="yes">
      <source>Add %n player(s)</source>
      <translation>
        <numerusform>Adicionar %n jogador</numerusform>
        <numerusform>Adicionar %n jogadores</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>Adicionar jogador</translation>
    </message>
    <message>
      <source>Add names</source>
      <translation>Adicionar nomes</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>Adicionar nomes…</translation>
    </message>
    <message>
      <source>Add someone</source>
      <comment>a button: to a cup that has begun</comment>
      <translation>Adicionar</translation>
    </message>
    <message>
      <source>Add up here</source>
      <translation>Some aqui</translation>
    </message>
    <message>
      <source>Add up the dice. Write down every way to make that total from numbers that are not crossed out.</source>
      <translation>Some os dados. Escreva todos os jeitos de fazer esse total com os números que não estão riscados.</translation>
    </message>
    <message>
      <source>Add up the penalties of all five rounds. The lower penalty wins the match.</source>
      <translation>Somem as penalidades das cinco rodadas. A menor penalidade vence a partida.</translation>
    </message>
    <message>
      <source>Adding</source>
      <comment>a column: how well a pupil adds up</comment>
      <translation>Somas</translation>
    </message>
    <message>
      <source>After that: {match}.</source>
      <comment>Ann against Bo</comment>
      <translation>Depois: {match}.</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.</source>
      <translation>
        <numerusform>Após {better}, %n casa fecharia uma linha para {marker}. Após {move}, nenhuma.</numerusform>
        <numerusform>Após {better}, %n casas fechariam uma linha para {marker}. Após {move}, nenhuma.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>Após {better}, %n casa fecharia uma linha para {marker}. Após {move}, haveria {count}.</numerusform>
        <numerusform>Após {better}, %n casas fechariam uma linha para {marker}. Após {move}, haveria {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</source>
      <translation>
        <numerusform>Após {better}, %n de 36 rolagens venceria no próximo turno. Após {move}, nenhuma.</numerusform>
        <numerusform>Após {better}, %n de 36 rolagens venceriam no próximo turno. Após {move}, nenhuma.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</source>
      <translation>
        <numerusform>Após {better}, %n de 36 rolagens venceria no próximo turno. Após {move}, só {count}.</numerusform>
        <numerusform>Após {better}, %n de 36 rolagens venceriam no próximo turno. Após {move}, só {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>Após {better}, {marker} tem %n linha começada e sem bloqueio. Após {move}, tem {count}.</numerusform>
        <numerusform>Após {better}, {marker} tem %n linhas começadas e sem bloqueio. Após {move}, tem {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>Após {better}, {marker} tem %n linha aberta com duas peças ou mais. Após {move}, tem {count}.</numerusform>
        <numerusform>Após {better}, {marker} tem %n linhas abertas com duas peças ou mais. Após {move}, tem {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</source>
      <translation>
        <numerusform>Após {better}, {marker} ameaça vencer com %n de 6 rolagens. Após {move}, com nenhuma.</numerusform>
        <numerusform>Após {better}, {marker} ameaça vencer com %n de 6 rolagens. Após {move}, com nenhuma.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>Após {better}, {marker} ameaça vencer com %n de 6 rolagens. Após {move}, com {count} de 6.</numerusform>
        <numerusform>Após {better}, {marker} ameaça vencer com %n de 6 rolagens. Após {move}, com {count} de 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, fewer of the totals from 5 to 9 would win than after another move.</source>
      <translation>Depois de {move}, menos totais de 5 a 9 venceriam do que depois de outra jogada.</translation>
    </message>
    <message>
      <source>After {move}, fewer rolls would win for you than after another move.</source>
      <translation>Após {move}, sobram menos rolagens vencedoras para você do que após outra jogada.</translation>
    </message>
    <message>
      <source>After {move}, the other side could still finish a line next turn.</source>
      <translation>Após {move}, o rival ainda pode fechar uma linha no próximo turno.</translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>Após {move}, {marker} pode vencer em seguida com {count} de 6 rolagens. Após {better}, com %n de 6.</numerusform>
        <numerusform>Após {move}, {marker} pode vencer em seguida com {count} de 6 rolagens. Após {better}, com %n de 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on none.</source>
      <translation>Após {move}, {marker} pode vencer em seguida com {count} de 6 rolagens. Após {better}, com nenhuma.</translation>
    </message>
    <message>
      <source>Against</source>
      <comment>whom to play</comment>
      <translation>Contra</translation>
    </message>
    <message>
      <source>Against each other</source>
      <translation>Frente a frente</translation>
    </message>
    <message>
      <source>Against {name}: too few matches to tell.</source>
      <translation>Contra {name}: ainda são poucas partidas.</translation>
    </message>
    <message>
      <source>Against {name}: {score}, give or take {margin}.</source>
      <translation>Contra {name}: {score}, com margem de {margin}.</translation>
    </message>
    <message>
      <source>Aim for 5 to 9</source>
      <comment>the name of a lesson: be ready to win with these totals</comment>
      <translation>Mire de 5 a 9</translation>
    </message>
    <message>
      <source>Aim for 5 to 9: after {better}, the most of those totals would win.</source>
      <translation>Mire de 5 a 9: jogar {better} é o que deixa vencer com mais desses totais.</translation>
    </message>
    <message>
      <source>Alden</source>
      <translation>Alden</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>Alden joga com juízo, mas dá para ganhar dele.</translation>
    </message>
    <message>
      <source>Alden’s top hat</source>
      <translation>Cartola de Alden</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Todas</translation>
    </message>
    <message numerus="yes">
      <source>All done. The next comes back in %n day(s).</source>
      <translation>
        <numerusform>Tudo feito. A próxima volta em %n dia.</numerusform>
        <numerusform>Tudo feito. A próxima volta em %n dias.</numerusform>
      </translation>
    </message>
    <message>
      <source>All done. The next comes back in a few minutes.</source>
      <translation>Tudo feito. A próxima volta em alguns minutos.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
      <source>All licences</source>
      <translation>Todas as licenças</translation>
    </message>
    <message>
      <source>All opponents</source>
      <translation>Todos os rivais</translation>
    </message>
    <message>
      <source>All three stars from {name}</source>
      <translation>As três estrelas de {name}</translation>
    </message>
    <message>
      <source>An arrow key shows the cursor.</source>
      <translation>Uma tecla de seta mostra o cursor.</translation>
    </message>
    <message>
      <source>An idea to practise in {game}:</source>
      <translation>Uma ideia para treinar em {game}:</translation>
    </message>
    <message>
      <source>An outlined line needs just one more marker to win.</source>
      <translation>Uma linha destacada só precisa de mais uma peça para vencer.</translation>
    </message>
    <message>
      <source>An unkind roll.</source>
      <translation>Que rolagem ruim.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <comment>a button: open this turn on the analysis board</comment>
      <translation>Analisar</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Análise</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>Tabuleiro de análise</translation>
    </message>
    <message>
      <source>Another game…</source>
      <comment>a button: offer a friend a rematch at another game</comment>
      <translation>Outro jogo…</translation>
    </message>
    <message>
      <source>Another move leaves more lines begun and not blocked than {move} does.</source>
      <translation>Outra jogada deixa mais linhas começadas e sem bloqueio que {move}.</translation>
    </message>
    <message>
      <source>Answers</source>
      <comment>to a worksheet</comment>
      <translation>Respostas</translation>
    </message>
    <message>
      <source>Any idea</source>
      <comment>puzzles on whatever idea</comment>
      <translation>Qualquer ideia</translation>
    </message>
    <message>
      <source>Are the dice &amp;fair?</source>
      <translation>Os dados são &amp;justos?</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>Os dados são justos?</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>Como no &amp;sistema</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the file is not valid JSON, so look for a curly quote, a missing or extra comma, or stray text.</source>
      <translation>Na linha {line}, coluna {column}, o arquivo não é JSON válido: procure aspas curvas, uma vírgula a menos ou a mais, ou texto solto.</translation>
    </message>
    <message>
      <source>At most {limit} players can be added at once.</source>
      <translation>Dá para adicionar no máximo {limit} jogadores de uma vez.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is mistyped or a pass is missing before it.</source>
      <translation>No turno {turn}, um {roll} permite {moves}, então "{move}" foi digitado errado ou falta um "pass" antes.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is not a legal move.</source>
      <translation>No turno {turn}, um {roll} permite {moves}, então "{move}" não é uma jogada válida.</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>No turno {turn}, a partida já tinha acabado.</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "move", and a "roll" that lists each die of the game, from 1 to 6.</source>
      <translation>No turno {turn}, o registro precisa de "move" e de um "roll" com cada dado do jogo, de 1 a 6.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the "{field}" field gives {due}.</source>
      <translation>No turno {turn}, os dados são {roll}, mas o campo "{field}" dá {due}.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <comment>paper size</comment>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Aw, next time!</source>
      <translation>Ah, fica pra próxima!</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Voltar</translation>
    </message>
    <message>
      <source>Back to the cup</source>
      <translation>Voltar ao torneio</translation>
    </message>
    <message>
      <source>Back to what was played (R)</source>
      <comment>to the real moves of the match; R is its key</comment>
      <translation>Voltar ao que foi jogado (R)</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Fazer backup de tudo</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>Fazer backup…</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>Fazendo backup…</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Backspace</translation>
    </message>
    <message>
      <source>Backups ({pattern})</source>
      <translation>Backups ({pattern})</translation>
    </message>
    <message>
      <source>Bad luck: a 2 removes one of yours. Pick the outlined X.</source>
      <translation>Que azar: o 2 remove uma peça sua. Escolha o X destacado.</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Urso</translation>
    </message>
    <message>
      <source>Beat an opponent to win its hat. Pick one to wear.</source>
      <translation>Vença um rival para ganhar o chapéu dele. Escolha um para usar.</translation>
    </message>
    <message>
      <source>Beat {name} without help to win this hat.</source>
      <translation>Vença {name} sem ajuda para ganhar este chapéu.</translation>
    </message>
    <message>
      <source>Beat {name}.</source>
      <translation>Ganhou de {name}.</translation>
    </message>
    <message>
      <source>Before anything else, look for a move that finishes a line. It wins at once.</source>
      <translation>Antes de tudo, procure uma jogada que feche uma linha. Ela vence na hora.</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>Abriu a rodada</translation>
    </message>
    <message>
      <source>Begin many lines</source>
      <comment>the name of a lesson</comment>
      <translation>Comece muitas linhas</translation>
    </message>
    <message>
      <source>Begin many lines: {better} leaves the most that are not blocked.</source>
      <translation>Comece muitas linhas: jogar {better} é o que deixa mais sem bloqueio.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Novato</translation>
    </message>
    <message>
      <source>Beginner takes a win when there is one, and is careless otherwise.</source>
      <translation>Novato vence quando dá; no resto, joga sem cuidado.</translation>
    </message>
    <message>
      <source>Beginner’s cap</source>
      <translation>Boné de Novato</translation>
    </message>
    <message>
      <source>Best</source>
      <comment>the best move</comment>
      <translation>Melhor</translation>
    </message>
    <message>
      <source>Best game ever! Again, again?</source>
      <translation>Melhor jogo do mundo! De novo, de novo?</translation>
    </message>
    <message>
      <source>Best move</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Melhor jogada</translation>
    </message>
    <message>
      <source>Best moves only</source>
      <comment>the name of a feat</comment>
      <translation>Sempre a melhor</translation>
    </message>
    <message>
      <source>Best, played</source>
      <translation>Melhor, escolhida</translation>
    </message>
    <message>
      <source>Best: {move} ({chances}).</source>
      <translation>Melhor: {move} ({chances}).</translation>
    </message>
    <message>
      <source>Between friends there are no hints, and no move is taken back.</source>
      <translation>Entre amigos não há dicas, e não vale desfazer jogadas.</translation>
    </message>
    <message>
      <source>Blank backs in a PDF, for two-sided printing</source>
      <translation>Versos em branco no PDF, para frente e verso</translation>
    </message>
    <message>
      <source>Blank backs keep the sheets apart in two-sided printing.</source>
      <translation>Versos em branco separam as folhas na impressão frente e verso.</translation>
    </message>
    <message>
      <source>Block</source>
      <comment>the name of a lesson, a verb: get in the way of the other side's line</comment>
      <translation>Bloqueie</translation>
    </message>
    <message>
      <source>Block and threaten: of the best blocks, {better} leaves the most winning rolls.</source>
      <translation>Bloqueie e ameace: dos melhores bloqueios, {better} é o que deixa mais rolagens vencedoras.</translation>
    </message>
    <message>
      <source>Block: {better} leaves the other side the fewest winning rolls.</source>
      <translation>Bloqueie: jogar {better} é o que deixa menos rolagens vencedoras ao rival.</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Erro grave</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Tabuleiro</translation>
    </message>
    <message>
      <source>Both have a penalty of {penalty}</source>
      <translation>As duas penalidades são {penalty}</translation>
    </message>
    <message>
      <source>Break two threats: removing {better} spoils two lines at once.</source>
      <translation>Desfaça duas ameaças: remover {better} estraga duas linhas de uma vez.</translation>
    </message>
    <message>
      <source>Bringing your matches up to date. This happens only once.</source>
      <translation>Atualizando suas partidas. Isso só acontece uma vez.</translation>
    </message>
    <message>
      <source>Bye-bye, marker.</source>
      <translation>Tchau, pecinha.</translation>
    </message>
    <message>
      <source>Can you find a better move? Try it on the board.</source>
      <translation>Consegue achar uma jogada melhor? Tente no tabuleiro.</translation>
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
      <translation>Gato tem um plano, mas às vezes se esquece dele.</translation>
    </message>
    <message>
      <source>Catch up</source>
      <comment>a button: add the missing turns</comment>
      <translation>Atualizar</translation>
    </message>
    <message>
      <source>Cat’s bow</source>
      <translation>Laço de Gato</translation>
    </message>
    <message>
      <source>Chance</source>
      <comment>decides who starts</comment>
      <translation>Sorteio</translation>
    </message>
    <message>
      <source>Chances &amp;bar</source>
      <translation>&amp;Barra de chances</translation>
    </message>
    <message>
      <source>Chances: {first}, {second}</source>
      <translation>Chances: {first}, {second}</translation>
    </message>
    <message>
      <source>Change a player</source>
      <translation>Editar um jogador</translation>
    </message>
    <message>
      <source>Change picture or name</source>
      <translation>Mudar figura ou nome</translation>
    </message>
    <message>
      <source>Cheep cheep! Shall we play again?</source>
      <translation>Piu, piu! Vamos jogar de novo?</translation>
    </message>
    <message>
      <source>Cheep! Let’s play!</source>
      <translation>Piu! Vamos jogar!</translation>
    </message>
    <message>
      <source>Cheep? I’m stuck.</source>
      <translation>Piu? Empaquei.</translation>
    </message>
    <message>
      <source>Chick</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Pintinho</translation>
    </message>
    <message>
      <source>Chick has only just hatched. It picks any move, and often misses a win.</source>
      <translation>Pintinho acabou de sair do ovo. Faz qualquer jogada e muitas vezes não vê que pode vencer.</translation>
    </message>
    <message>
      <source>Chick’s eggshell</source>
      <translation>Casca de ovo de Pintinho</translation>
    </message>
    <message>
      <source>Choose a folder for the matches</source>
      <translation>Escolha uma pasta para as partidas</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Limpar</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>Limpar o tabuleiro</translation>
    </message>
    <message>
      <source>Close enough. The best is {move}.</source>
      <translation>Essa também vale. A melhor é {move}.</translation>
    </message>
    <message>
      <source>Close! The best is {move}.</source>
      <comment>nearly right</comment>
      <translation>Quase! A melhor é {move}.</translation>
    </message>
    <message>
      <source>Close! Try again.</source>
      <comment>nearly right</comment>
      <translation>Quase! Tente de novo.</translation>
    </message>
    <message>
      <source>Close: {move} was nearly the best.</source>
      <translation>Por pouco: {move} era quase a melhor.</translation>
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
      <translation>Cor</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>Coluna {column}: agora digite o número da fileira.</translation>
    </message>
    <message>
      <source>Come back</source>
      <comment>a button: into the cup</comment>
      <translation>Voltar a jogar</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>Virada</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Confirmar</translation>
    </message>
    <message>
      <source>Confirm to cross out {sum}.</source>
      <translation>Confirme para riscar o {sum}.</translation>
    </message>
    <message>
      <source>Confirm to play {move}.</source>
      <translation>Confirme para jogar {move}.</translation>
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
        <numerusform>%n jogador copiado. Cole a tabela em uma planilha.</numerusform>
        <numerusform>%n jogadores copiados. Cole a tabela em uma planilha.</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>Copiado. Não revela nenhuma resposta.</translation>
    </message>
    <message>
      <source>Copies</source>
      <comment>how many sheets to print</comment>
      <translation>Cópias</translation>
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
      <translation>Copiar o código</translation>
    </message>
    <message>
      <source>Count again: another move counts more than {move}.</source>
      <translation>Conte de novo: outra jogada soma mais que {move}.</translation>
    </message>
    <message>
      <source>Count again: {move} is not the marker to remove.</source>
      <translation>Conte de novo: {move} não é a peça a remover.</translation>
    </message>
    <message>
      <source>Count the lines through a cell that somebody can still win. Take the cell that has the most.</source>
      <translation>Conte quantas linhas que alguém ainda pode fechar passam por cada casa. Ocupe a que tiver mais.</translation>
    </message>
    <message>
      <source>Count the threats again: another move does better than {move}.</source>
      <translation>Conte as ameaças de novo: outra jogada é melhor que {move}.</translation>
    </message>
    <message>
      <source>Cross out a whole row or column to win the round.</source>
      <translation>Risque uma fileira ou coluna inteira para vencer a rodada.</translation>
    </message>
    <message>
      <source>Cross out as few numbers as you can. Those that you keep help you to make later rolls.</source>
      <translation>Risque o mínimo de números que puder. Os que sobram ajudam a formar as próximas rolagens.</translation>
    </message>
    <message>
      <source>Cross out numbers that add up to the roll. The first to fill a row or a column wins.</source>
      <translation>Risque números que somem a rolagem. Vence quem fechar primeiro uma fileira ou coluna.</translation>
    </message>
    <message>
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>Riscar {better} fecha uma linha em até dois turnos em {high} das vezes; {move}, só em {low}.</translation>
    </message>
    <message>
      <source>Cup match</source>
      <comment>a badge on a match</comment>
      <translation>Torneio</translation>
    </message>
    <message>
      <source>Cups</source>
      <translation>Taças</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Dia</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Excluir</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n player(s)?</source>
      <translation>
        <numerusform>Excluir %n jogador?</numerusform>
        <numerusform>Excluir %n jogadores?</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete this copy forever?</source>
      <translation>Excluir esta cópia para sempre?</translation>
    </message>
    <message>
      <source>Delete this match from your History?</source>
      <translation>Excluir esta partida do seu Histórico?</translation>
    </message>
    <message>
      <source>Delete {name}?</source>
      <translation>Excluir {name}?</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Excluir…</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>Dados</translation>
    </message>
    <message>
      <source>Dice against moves</source>
      <comment>luck compared with skill</comment>
      <translation>Sorte e jogadas</translation>
    </message>
    <message>
      <source>Die {number} shows {face}</source>
      <translation>O dado {number} mostra {face}</translation>
    </message>
    <message>
      <source>Die {number}, not rolled</source>
      <translation>Dado {number}, ainda não rolado</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Pronto</translation>
    </message>
    <message>
      <source>Drew with {name}.</source>
      <translation>Empatou com {name}.</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>Desistir</translation>
    </message>
    <message>
      <source>Each name can be in the cup only once.</source>
      <translation>Cada nome só pode entrar uma vez no torneio.</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>Cada lado começa mostrando a ponta de uma corrente de hashes SHA-256 e revela mais um elo a cada turno. O registro guarda as pontas e os últimos elos, e com eles dá para recalcular todas as rolagens.</translation>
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
      <translation>Encerrar</translation>
    </message>
    <message>
      <source>End this cup now?</source>
      <translation>Encerrar este torneio agora?</translation>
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
      <translation>Aperte Esc para voltar.</translation>
    </message>
    <message>
      <source>Every move has the same chances.</source>
      <translation>Todas as jogadas dão as mesmas chances.</translation>
    </message>
    <message>
      <source>Every roll</source>
      <translation>Todas as rolagens</translation>
    </message>
    <message>
      <source>Every roll follows from one secret text, the seed. Its SHA-256 is a fingerprint that no other seed would give. This guards you against the program, not against yourself: the seed is in your own files all along.</source>
      <translation>Cada rolagem vem de um texto secreto, a semente. O SHA-256 dela é uma impressão digital que nenhuma outra semente daria. Isso protege você do programa, mas não de você: a semente fica o tempo todo nos seus próprios arquivos.</translation>
    </message>
    <message>
      <source>Every roll in this game</source>
      <translation>Todas as rolagens neste jogo</translation>
    </message>
    <message>
      <source>Every round</source>
      <comment>the name of a feat</comment>
      <translation>Todas as rodadas</translation>
    </message>
    <message>
      <source>Everyone</source>
      <comment>a box that ticks all players</comment>
      <translation>Todos</translation>
    </message>
    <message>
      <source>Everyone plays everyone once. Players, guests and computers can all take part.</source>
      <translation>Todos jogam uma vez contra todos. Podem participar jogadores, convidados e rivais do computador.</translation>
    </message>
    <message>
      <source>Everything in it was here already.</source>
      <translation>Tudo o que há nele já estava aqui.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>Exportar a partida</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Feats</source>
      <comment>achievements</comment>
      <translation>Conquistas</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win.</source>
      <translation>Feche uma fileira, coluna ou diagonal longa para vencer.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A 1, 3 or 5 places one marker, and a 4 places two.</source>
      <translation>Feche uma fileira, coluna ou diagonal longa para vencer. Com 1, 3 ou 5 você coloca uma peça, e com 4, duas.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A full board with no line is a draw.</source>
      <translation>Feche uma fileira, coluna ou diagonal longa para vencer. Tabuleiro cheio sem linha é empate.</translation>
    </message>
    <message>
      <source>Find every way</source>
      <translation>Todos os jeitos</translation>
    </message>
    <message>
      <source>Find the best move in {game}.</source>
      <translation>Ache a melhor jogada em {game}.</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>Ache a melhor jogada.</translation>
    </message>
    <message>
      <source>Find the lines through a cell that somebody can still win. Count 1 for each line, and 1 for each marker on it. Take the cell that counts most.</source>
      <translation>Procure as linhas que passam por uma casa e que alguém ainda pode fechar. Conte 1 por linha e 1 por peça nela. Ocupe a casa que somar mais.</translation>
    </message>
    <message numerus="yes">
      <source>Finish %n more match(es) of {game} without help to see which opponent you play like.</source>
      <translation>
        <numerusform>Termine mais %n partida de {game} sem ajuda para ver com quem você se parece.</numerusform>
        <numerusform>Termine mais %n partidas de {game} sem ajuda para ver com quem você se parece.</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Terminar já</translation>
    </message>
    <message>
      <source>Finish the line</source>
      <comment>the name of a lesson</comment>
      <translation>Feche a linha</translation>
    </message>
    <message>
      <source>Finish the line: {better} wins at once.</source>
      <translation>Feche a linha: jogar {better} vence na hora.</translation>
    </message>
    <message>
      <source>First add up the dots on both dice, and pick the total.</source>
      <translation>Primeiro some os pontinhos dos dois dados e escolha o total.</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>Primeiro jogador</translation>
    </message>
    <message>
      <source>First to 3 wins</source>
      <translation>Melhor de 5</translation>
    </message>
    <message>
      <source>Five choices or more, and the best each time</source>
      <translation>Cinco escolhas ou mais, e sempre a melhor jogada</translation>
    </message>
    <message>
      <source>Five puzzles for {date}</source>
      <translation>Cinco desafios de {date}</translation>
    </message>
    <message>
      <source>Forget</source>
      <comment>a button: this friend</comment>
      <translation>Esquecer</translation>
    </message>
    <message>
      <source>Forget this friend?</source>
      <translation>Esquecer este amigo?</translation>
    </message>
    <message>
      <source>Four in a line win, but my O is in your way. Roll!</source>
      <translation>Quatro em linha vencem, mas meu O está no caminho. Role!</translation>
    </message>
    <message>
      <source>Four in a row: you win! A column or a long diagonal wins too.</source>
      <translation>Quatro na fileira: você venceu! Uma coluna ou diagonal longa também vence.</translation>
    </message>
    <message>
      <source>Fox</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Raposa</translation>
    </message>
    <message>
      <source>Fox is clever. It often misses the best move, but seldom by much.</source>
      <translation>Raposa é esperta. Muitas vezes não acha a melhor jogada, mas chega perto.</translation>
    </message>
    <message>
      <source>Fox’s feathered hat</source>
      <translation>Chapéu de pena de Raposa</translation>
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
      <translation>Sapo</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>De um arquivo…</translation>
    </message>
    <message>
      <source>From your own matches, to try again.</source>
      <comment>stands under a number of positions</comment>
      <translation>Das suas próprias partidas, para tentar de novo.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jogo</translation>
    </message>
    <message>
      <source>Get ready to win</source>
      <comment>the name of a lesson</comment>
      <translation>Prepare a vitória</translation>
    </message>
    <message>
      <source>Get ready to win: {better} leaves the most winning rolls.</source>
      <translation>Prepare a vitória: jogar {better} é o que deixa mais rolagens vencedoras.</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>Deu zebra</translation>
    </message>
    <message>
      <source>Give up the least</source>
      <comment>the name of a lesson: remove the own marker that matters least</comment>
      <translation>Perca o mínimo</translation>
    </message>
    <message>
      <source>Give up the least: {better} is needed least to block or to build.</source>
      <translation>Perca o mínimo: {better} é a que menos faz falta para bloquear ou construir.</translation>
    </message>
    <message>
      <source>Go for the cheapest line: after {better}, a line needs the smallest sum.</source>
      <translation>Vá na linha mais barata: com {better}, fica faltando o mínimo.</translation>
    </message>
    <message>
      <source>Go to the match</source>
      <translation>Ir para a partida</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>Bom jogo!</translation>
    </message>
    <message>
      <source>Good luck.</source>
      <comment>a greeting as a match begins</comment>
      <translation>Boa sorte.</translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>Avaliando %n partida antiga…</numerusform>
        <numerusform>Avaliando %n partidas antigas…</numerusform>
      </translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>Cartela: {name}</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Convidado</translation>
    </message>
    <message>
      <source>Guest’s name</source>
      <translation>Nome do convidado</translation>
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
      <translation>Chapéus</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>Vantagem</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>Oi!</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Ajuda</translation>
    </message>
    <message>
      <source>Here is an example.</source>
      <translation>Veja um exemplo.</translation>
    </message>
    <message>
      <source>Here the numbers lie in a new order.</source>
      <translation>Aqui os números estão em outra ordem.</translation>
    </message>
    <message>
      <source>Hey, I liked that one!</source>
      <translation>Ei, eu gostava dessa!</translation>
    </message>
    <message>
      <source>Hey, that’s my toy!</source>
      <translation>Ei, meu brinquedo!</translation>
    </message>
    <message>
      <source>Hi! I’m new at this.</source>
      <translation>Oi! Sou novo nisso.</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Dica</translation>
    </message>
    <message>
      <source>Histor&amp;y</source>
      <translation>&amp;Histórico</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Histórico</translation>
    </message>
    <message>
      <source>Hoo! In one swoop!</source>
      <translation>Uh! Num voo só!</translation>
    </message>
    <message>
      <source>Hoo! My marker!</source>
      <translation>Uh! Minha peça!</translation>
    </message>
    <message>
      <source>Hoo! Two at once.</source>
      <translation>Uh! Duas de uma vez.</translation>
    </message>
    <message>
      <source>Hoo! Two the same!</source>
      <translation>Uh! Dois iguais!</translation>
    </message>
    <message>
      <source>Hoo. Let us begin.</source>
      <translation>Uh-uh. Comecemos.</translation>
    </message>
    <message>
      <source>Hooray for you!</source>
      <translation>Viva você!</translation>
    </message>
    <message>
      <source>How hard</source>
      <translation>Dificuldade</translation>
    </message>
    <message>
      <source>How many dots are there in all?</source>
      <translation>Quantos pontinhos há ao todo?</translation>
    </message>
    <message>
      <source>How many of the 36 rolls win?</source>
      <translation>Quantas das 36 rolagens vencem?</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>Quanto</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Como jogar</translation>
    </message>
    <message>
      <source>How well do you play?</source>
      <translation>Como você joga?</translation>
    </message>
    <message>
      <source>How well does {name} play?</source>
      <translation>Como {name} joga?</translation>
    </message>
    <message>
      <source>How well they play</source>
      <translation>Como joga</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>Eu faço a soma</translation>
    </message>
    <message>
      <source>I did it! Cheep!</source>
      <translation>Consegui! Piu!</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>Tenho um código</translation>
    </message>
    <message>
      <source>I lost, so the numbers I have left are my penalty. After five rounds, the lower penalty wins.</source>
      <translation>Perdi, então os números que me sobraram são minha penalidade. Após cinco rodadas, vence a menor.</translation>
    </message>
    <message>
      <source>I must let this one go.</source>
      <translation>Devo abrir mão desta.</translation>
    </message>
    <message>
      <source>I must pass.</source>
      <translation>Preciso passar.</translation>
    </message>
    <message>
      <source>I obey the die.</source>
      <translation>Obedeço ao dado.</translation>
    </message>
    <message>
      <source>I pecked my own!</source>
      <translation>Biquei a minha!</translation>
    </message>
    <message>
      <source>I send a code</source>
      <translation>Mando um código</translation>
    </message>
    <message>
      <source>I shall watch and wait.</source>
      <translation>Vou observar e esperar.</translation>
    </message>
    <message>
      <source>I sneaked in a line!</source>
      <translation>Linha de fininho!</translation>
    </message>
    <message>
      <source>I was sitting there!</source>
      <translation>Ali era o meu lugar!</translation>
    </message>
    <message>
      <source>Idea</source>
      <translation>Ideia</translation>
    </message>
    <message>
      <source>If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers.</source>
      <translation>Se o rival pode fechar uma linha no próximo turno, entre no caminho. Lembre que um 4 coloca duas peças.</translation>
    </message>
    <message>
      <source>If you can cross out something, you must. If you cannot, you pass.</source>
      <translation>Se puder riscar algo, você deve riscar. Se não puder, passa a vez.</translation>
    </message>
    <message>
      <source>In a shell, this line gives the fingerprint again:</source>
      <translation>Em um terminal, esta linha dá a impressão digital de novo:</translation>
    </message>
    <message>
      <source>In one go? Wow!</source>
      <translation>De primeira? Uau!</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>Em andamento</translation>
    </message>
    <message>
      <source>In the match you played {move}, and this time {now}.</source>
      <translation>Na partida, você jogou {move}; desta vez, {now}.</translation>
    </message>
    <message>
      <source>In the match you played {move}.</source>
      <translation>Na partida, você jogou {move}.</translation>
    </message>
    <message>
      <source>In the position, "{cell}" is not on the grid, or is given twice.</source>
      <translation>Na posição, "{cell}" não está na cartela ou aparece duas vezes.</translation>
    </message>
    <message>
      <source>In the position, "{field}" must be from {lowest} to {highest}, and not {value}.</source>
      <translation>Na posição, "{field}" deve ir de {lowest} a {highest}, e não ser {value}.</translation>
    </message>
    <message>
      <source>In {game} you play about like {name}.</source>
      <translation>Em {game}, você joga mais ou menos como {name}.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Convite</translation>
    </message>
    <message>
      <source>Invite</source>
      <comment>a button: make a code to send to a friend</comment>
      <translation>Convidar</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>Convidar ou usar um código</translation>
    </message>
    <message>
      <source>It cannot be read.</source>
      <comment>a copy</comment>
      <translation>Não dá para ler.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>Ela volta em %n dia.</numerusform>
        <numerusform>Ela volta em %n dias.</numerusform>
      </translation>
    </message>
    <message>
      <source>It comes back in a few minutes.</source>
      <translation>Ela volta em alguns minutos.</translation>
    </message>
    <message>
      <source>It is built on Python {python}, NumPy, Qt {qt} and PySide6. The last two are under the GNU LGPL 3. The typeface is Inter, under the SIL Open Font License.</source>
      <translation>Feito com Python {python}, NumPy, Qt {qt} e PySide6. Os dois últimos usam a licença GNU LGPL 3. A fonte é a Inter, sob a SIL Open Font License.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>Ainda não é sua vez.</translation>
    </message>
    <message>
      <source>It is your move.</source>
      <translation>É a sua vez.</translation>
    </message>
    <message>
      <source>It is your turn, and you have rolled. Find the best move.</source>
      <translation>É a sua vez, e você já rolou. Ache a melhor jogada.</translation>
    </message>
    <message>
      <source>It is {name}’s move.</source>
      <translation>É a vez de {name}.</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>É a vez de {name}. Aperte Rolar para {name} jogar.</translation>
    </message>
    <message>
      <source>It matters most if you roll {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Faz mais diferença se você tirar {roll} em seguida: aí {better} é {gap} melhor que {move}.</translation>
    </message>
    <message>
      <source>It matters most if {name} rolls {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>Faz mais diferença se {name} tirar {roll} em seguida: aí {better} é {gap} melhor que {move}.</translation>
    </message>
    <message>
      <source>It was a close match.</source>
      <translation>Foi uma partida disputada.</translation>
    </message>
    <message numerus="yes">
      <source>It will wait in History, but leaving it ends your run of %n win(s).</source>
      <translation>
        <numerusform>Ela fica no Histórico, mas sair encerra sua sequência de %n vitória.</numerusform>
        <numerusform>Ela fica no Histórico, mas sair encerra sua sequência de %n vitórias.</numerusform>
      </translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>O código dele vai deixar de valer.</translation>
    </message>
    <message>
      <source>Its own colour</source>
      <comment>of an animal</comment>
      <translation>Cor natural</translation>
    </message>
    <message>
      <source>It’s a draw! One more?</source>
      <translation>Empatamos! Mais uma?</translation>
    </message>
    <message>
      <source>I’ll bury this one.</source>
      <translation>Vou enterrar esta.</translation>
    </message>
    <message>
      <source>I’ll hide my tracks.</source>
      <translation>Vou apagar meu rastro.</translation>
    </message>
    <message>
      <source>I’ll sit and stay.</source>
      <translation>Vou sentar e esperar.</translation>
    </message>
    <message>
      <source>I’m awake. Let’s play.</source>
      <translation>Acordei. Vamos jogar.</translation>
    </message>
    <message>
      <source>Join</source>
      <comment>a button: accept a friend's invitation</comment>
      <translation>Entrar</translation>
    </message>
    <message>
      <source>Just starting</source>
      <comment>how well someone plays</comment>
      <translation>Está começando</translation>
    </message>
    <message>
      <source>Keep it</source>
      <comment>a button: keep the move that the coach has stopped</comment>
      <translation>Manter</translation>
    </message>
    <message>
      <source>Keep it simple: no percentages, grades or streaks</source>
      <translation>Modo simples: sem porcentagens, notas nem sequências</translation>
    </message>
    <message>
      <source>Keep this fingerprint. When the match ends, this page shows the seed.</source>
      <translation>Guarde esta impressão digital. Quando a partida acabar, esta página mostra a semente.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <source>Knows the rules</source>
      <comment>how well someone plays</comment>
      <translation>Sabe as regras</translation>
    </message>
    <message>
      <source>Ladybird</source>
      <translation>Joaninha</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>Aprender</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>Sair da partida</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>Sair desta partida?</translation>
    </message>
    <message>
      <source>Lesson: {idea}</source>
      <translation>Lição: {idea}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Lições</translation>
    </message>
    <message>
      <source>Let’s try it together. Press Roll.</source>
      <translation>Vamos tentar juntos. Aperte Rolar.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Licenças</translation>
    </message>
    <message>
      <source>Lion</source>
      <translation>Leão</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Log</translation>
    </message>
    <message>
      <source>Look, I rolled twins!</source>
      <translation>Olha, são gêmeos!</translation>
    </message>
    <message>
      <source>Losing costs {sum}</source>
      <comment>the penalty for losing this round now</comment>
      <translation>Perder custa {sum}</translation>
    </message>
    <message>
      <source>Losing this round costs {sum}. The penalties so far add up to {total}.</source>
      <translation>Perder esta rodada custa {sum}. As penalidades até aqui somam {total}.</translation>
    </message>
    <message>
      <source>Lost to {name}.</source>
      <translation>Perdeu para {name}.</translation>
    </message>
    <message>
      <source>Lower penalty wins</source>
      <translation>Vence a menor penalidade</translation>
    </message>
    <message>
      <source>Lucky you!</source>
      <translation>Que sorte!</translation>
    </message>
    <message>
      <source>M&amp;ute</source>
      <translation>&amp;Sem som</translation>
    </message>
    <message>
      <source>Make a fork: {better} leaves two ways to win.</source>
      <translation>Faça um garfo: jogar {better} deixa dois jeitos de vencer.</translation>
    </message>
    <message>
      <source>Make a threat: {better} leaves the most winning rolls.</source>
      <translation>Crie uma ameaça: jogar {better} é o que deixa mais rolagens vencedoras.</translation>
    </message>
    <message>
      <source>Make and break threats</source>
      <comment>the name of a lesson</comment>
      <translation>Crie e desfaça ameaças</translation>
    </message>
    <message>
      <source>Make and break threats: removing {better} loses or unblocks the fewest threats.</source>
      <translation>Crie e desfaça ameaças: remover {better} é o que menos perde ou abre.</translation>
    </message>
    <message>
      <source>Make and break threats: {better} makes or breaks the most of them.</source>
      <translation>Crie e desfaça ameaças: jogar {better} é o que mais cria ou desfaz.</translation>
    </message>
    <message>
      <source>Make each copy different</source>
      <translation>Fazer cada cópia diferente</translation>
    </message>
    <message>
      <source>Make it even</source>
      <comment>with a head start for the weaker side</comment>
      <translation>Equilibrar</translation>
    </message>
    <message>
      <source>Making the sheets…</source>
      <translation>Preparando as folhas…</translation>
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
      <translation>Partidas e amigos</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>a worksheet</comment>
      <translation>Média</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Monkey</source>
      <translation>Macaco</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mais</translation>
    </message>
    <message>
      <source>More ways to play</source>
      <translation>Mais jeitos de jogar</translation>
    </message>
    <message>
      <source>Mouse</source>
      <comment>the animal</comment>
      <translation>Ratinho</translation>
    </message>
    <message>
      <source>Moves</source>
      <comment>a tab: the possible moves</comment>
      <translation>Jogadas</translation>
    </message>
    <message>
      <source>Moves will be listed here.</source>
      <translation>As jogadas vão aparecer aqui.</translation>
    </message>
    <message>
      <source>Moves, newest first</source>
      <translation>Jogadas, a partir da mais recente</translation>
    </message>
    <message>
      <source>My whiskers! Already?</source>
      <translation>Meus bigodes! Já?</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>Nome</translation>
    </message>
    <message>
      <source>Neck and neck! One more run?</source>
      <translation>Lado a lado! Mais uma corrida?</translation>
    </message>
    <message>
      <source>Neither side can play, so each takes the numbers that it has left as a penalty.</source>
      <translation>Ninguém pode jogar, então cada lado leva seus números livres como penalidade.</translation>
    </message>
    <message>
      <source>New</source>
      <comment>a button: a new match</comment>
      <translation>Nova</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>Nova partida</translation>
    </message>
    <message>
      <source>New ones</source>
      <comment>a button: other puzzles or grids of the same kind</comment>
      <translation>Criar outros</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>a button: to the next step</comment>
      <translation>Avançar</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <comment>the second best move</comment>
      <translation>Segunda melhor: {move} ({chances}).</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Próximo mês</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Nova rodada</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Próximo turno</translation>
    </message>
    <message>
      <source>Next: {match}</source>
      <comment>Ann against Bo</comment>
      <translation>Agora: {match}</translation>
    </message>
    <message>
      <source>Nicely done.</source>
      <translation>Muito bem.</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>Ainda sem respostas</translation>
    </message>
    <message>
      <source>No backup was made, because {reason}.</source>
      <translation>O backup não foi feito, porque {reason}.</translation>
    </message>
    <message>
      <source>No head start is needed. This match is about even already.</source>
      <translation>Não precisa de vantagem. A partida já está bem equilibrada.</translation>
    </message>
    <message>
      <source>No head start: even the smallest would tip the match too far the other way.</source>
      <translation>Sem vantagem: até a menor delas faria a partida pender demais para o outro lado.</translation>
    </message>
    <message>
      <source>No matches here yet. Each is stored from its first roll.</source>
      <translation>Ainda não há partidas. Cada uma é salva desde a primeira rolagem.</translation>
    </message>
    <message>
      <source>No move for me.</source>
      <translation>Fiquei sem jogada.</translation>
    </message>
    <message>
      <source>No program here opens PDF files. It is saved as {path}.</source>
      <translation>Nenhum programa daqui abre arquivos PDF. Ele foi salvo como {path}.</translation>
    </message>
    <message>
      <source>No roll wins the round yet</source>
      <translation>Nenhuma rolagem vence ainda</translation>
    </message>
    <message>
      <source>No turn has been played yet.</source>
      <translation>Nenhum turno foi jogado ainda.</translation>
    </message>
    <message>
      <source>No way through.</source>
      <translation>Não tem por onde.</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Ninguém</translation>
    </message>
    <message>
      <source>Nobody has answered yet. Check that you both have the same code, and that you both have the app open.</source>
      <translation>Ninguém respondeu ainda. Confiram se os dois têm o mesmo código e estão com o app aberto.</translation>
    </message>
    <message>
      <source>Nobody will win it. To resume it later instead, just leave this page: it waits under New match.</source>
      <translation>Ninguém vai vencê-lo. Se preferir continuar depois, é só sair desta página: ele fica esperando em Nova partida.</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>Indisponível agora</translation>
    </message>
    <message>
      <source>Not bad at all.</source>
      <translation>Nada mal.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Agora não</translation>
    </message>
    <message>
      <source>Not played yet.</source>
      <translation>Ainda não foi jogada.</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <comment>each is a run, as 1, 2, 3</comment>
      <translation>Não é isso. Vamos contar: {first}, e depois {second}.</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>Não é essa. A melhor é {move}.</translation>
    </message>
    <message>
      <source>Not quite. Try again.</source>
      <translation>Não é essa. Tente de novo.</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>Não foi culpa sua.</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved.</source>
      <translation>Nada pode ser enviado ao seu amigo enquanto não der para salvar esta partida.</translation>
    </message>
    <message>
      <source>Nothing could be played.</source>
      <translation>Não dava para jogar nada.</translation>
    </message>
    <message>
      <source>Nothing is picked yet.</source>
      <translation>Você ainda não escolheu nada.</translation>
    </message>
    <message>
      <source>Nothing is sent or received until you agree to the relay {relay}.</source>
      <translation>Nada é enviado nem recebido até você aceitar o retransmissor {relay}.</translation>
    </message>
    <message>
      <source>Nothing was changed, because {reason}.</source>
      <translation>Nada foi alterado, porque {reason}.</translation>
    </message>
    <message>
      <source>Nothing was lost.</source>
      <translation>Nada se perdeu.</translation>
    </message>
    <message>
      <source>Nothing was restored, because {reason}.</source>
      <translation>Nada foi restaurado, porque {reason}.</translation>
    </message>
    <message>
      <source>Now press Confirm.</source>
      <translation>Agora aperte Confirmar.</translation>
    </message>
    <message>
      <source>Now your row is free. Roll!</source>
      <translation>Agora sua fileira está livre. Role!</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Octopus</source>
      <translation>Polvo</translation>
    </message>
    <message>
      <source>Off the table it goes.</source>
      <translation>Pra fora da mesa.</translation>
    </message>
    <message>
      <source>Oh no, poor you!</source>
      <translation>Ah, que pena!</translation>
    </message>
    <message>
      <source>Oh! I could have won.</source>
      <translation>Ah! Eu podia ganhar.</translation>
    </message>
    <message>
      <source>Oh! I got a line!</source>
      <translation>Oba! Fiz uma linha!</translation>
    </message>
    <message>
      <source>Oh, bad luck!</source>
      <translation>Ah, que azar!</translation>
    </message>
    <message>
      <source>Oh, that was clever.</source>
      <translation>Ah, que esperteza.</translation>
    </message>
    <message>
      <source>On a 2, keep the markers that block a line or build one. Remove the one that does least.</source>
      <translation>Com um 2, guarde as peças que bloqueiam ou formam uma linha. Remova a que serve menos.</translation>
    </message>
    <message>
      <source>On your own grid, cross out one, two, three or four numbers that add up to your roll. For an 8, that could be 8, or 3 and 5, or 1, 2 and 5.</source>
      <translation>Na sua cartela, risque um, dois, três ou quatro números que somem o total dos dados. Com 8, pode ser 8, ou 3 e 5, ou 1, 2 e 5.</translation>
    </message>
    <message>
      <source>One at a time, please.</source>
      <translation>Uma de cada vez, por favor.</translation>
    </message>
    <message>
      <source>One die shows {face}. What does the other show?</source>
      <translation>Um dado mostra {face}. E o outro?</translation>
    </message>
    <message>
      <source>One fewer for me.</source>
      <translation>Tenho uma a menos.</translation>
    </message>
    <message>
      <source>One less</source>
      <translation>Um a menos</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>Um a mais</translation>
    </message>
    <message>
      <source>One number alone counts too. Use no number twice in one sum.</source>
      <translation>Um número sozinho também vale. Não repita números na mesma soma.</translation>
    </message>
    <message>
      <source>One of you is X and the other is O. Take turns to roll one die, and do what it says.</source>
      <translation>Um joga com X e o outro com O. Na sua vez, role um dado e faça o que ele mandar.</translation>
    </message>
    <message>
      <source>One on each line, or with commas between them</source>
      <translation>Um por linha, ou separados por vírgulas</translation>
    </message>
    <message>
      <source>One roll</source>
      <translation>De primeira</translation>
    </message>
    <message>
      <source>One roll! Goodness.</source>
      <translation>Uma rolagem! Puxa.</translation>
    </message>
    <message>
      <source>One roll. Remarkable.</source>
      <translation>De primeira. Notável.</translation>
    </message>
    <message>
      <source>One side begins with markers already on the board.</source>
      <translation>Um lado começa com peças já no tabuleiro.</translation>
    </message>
    <message>
      <source>One side begins with rounds already won.</source>
      <translation>Um lado começa com rodadas já vencidas.</translation>
    </message>
    <message>
      <source>One, two! Cheep!</source>
      <translation>Uma, duas! Piu!</translation>
    </message>
    <message>
      <source>Oops! I missed a win.</source>
      <translation>Opa! Dava pra vencer.</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>Opa, não dá pra mim.</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Abrir uma partida</translation>
    </message>
    <message>
      <source>Open the PDF</source>
      <translation>Abrir o PDF</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Rival</translation>
    </message>
    <message>
      <source>Optional: same seed, same dice</source>
      <translation>Opcional: mesma semente, mesmos dados</translation>
    </message>
    <message>
      <source>Orange</source>
      <comment>the colour</comment>
      <translation>Laranja</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Ai!</translation>
    </message>
    <message>
      <source>Owl</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>Coruja</translation>
    </message>
    <message>
      <source>Owl sees nearly everything, and is hard to beat.</source>
      <translation>Coruja vê quase tudo e é difícil de vencer.</translation>
    </message>
    <message>
      <source>Owl’s scholar’s cap</source>
      <translation>Capelo de Coruja</translation>
    </message>
    <message>
      <source>PDF files ({pattern})</source>
      <translation>Arquivos PDF ({pattern})</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>Tamanho do papel</translation>
    </message>
    <message>
      <source>Paper: {size}</source>
      <translation>Papel: {size}</translation>
    </message>
    <message>
      <source>Paper: {size}, or {other} in a PDF</source>
      <translation>Papel: {size}, ou {other} em PDF</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a turn without a move</comment>
      <translation>Passa a vez</translation>
    </message>
    <message>
      <source>Past days</source>
      <comment>the calendar of the daily puzzles</comment>
      <translation>Dias anteriores</translation>
    </message>
    <message>
      <source>Paste</source>
      <comment>a button: take the code from the clipboard</comment>
      <translation>Colar</translation>
    </message>
    <message>
      <source>Paste or type the names</source>
      <translation>Cole ou digite os nomes</translation>
    </message>
    <message>
      <source>Patience pays.</source>
      <translation>Paciência compensa.</translation>
    </message>
    <message>
      <source>Penalties</source>
      <comment>points against a player; not a punishment</comment>
      <translation>Penalidades</translation>
    </message>
    <message>
      <source>Penalties: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Penalidades: {first}, {second}</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>Penalidade: {name}</translation>
    </message>
    <message>
      <source>Penalty: {penalty}.</source>
      <translation>Penalidade: {penalty}.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pinguim</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfeito</translation>
    </message>
    <message>
      <source>Perfect always plays the best move. Only the dice can beat it.</source>
      <translation>Perfeito sempre faz a melhor jogada. Só os dados podem vencê-lo.</translation>
    </message>
    <message>
      <source>Perfect’s crown</source>
      <translation>Coroa de Perfeito</translation>
    </message>
    <message>
      <source>Person</source>
      <comment>an opponent who is not a computer</comment>
      <translation>Pessoa</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>Escolha uma casa para mudar a peça dela.</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>Escolha uma casa.</translation>
    </message>
    <message>
      <source>Pick a feat to see how it is earned.</source>
      <translation>Escolha uma conquista para ver como ganhá-la.</translation>
    </message>
    <message>
      <source>Pick a move first, or press an arrow key to show the cursor.</source>
      <translation>Escolha uma jogada primeiro, ou aperte uma seta para ver o cursor.</translation>
    </message>
    <message>
      <source>Pick a number to cross it out, or to open it again.</source>
      <translation>Escolha um número para riscar ou liberar de novo.</translation>
    </message>
    <message>
      <source>Pick a number to swap with {number}.</source>
      <translation>Escolha o número que vai trocar de lugar com o {number}.</translation>
    </message>
    <message>
      <source>Pick an empty cell.</source>
      <translation>Escolha uma casa vazia.</translation>
    </message>
    <message>
      <source>Pick an {marker} to remove.</source>
      <translation>Escolha um {marker} para remover.</translation>
    </message>
    <message>
      <source>Pick how well they play. You can change it for each one later.</source>
      <translation>Escolha como eles jogam. Depois dá para mudar um por um.</translation>
    </message>
    <message>
      <source>Pick how well {name} plays.</source>
      <translation>Escolha como {name} joga.</translation>
    </message>
    <message>
      <source>Pick it to wear it.</source>
      <translation>Escolha para usar.</translation>
    </message>
    <message>
      <source>Pick numbers that add up to {roll}.</source>
      <translation>Escolha números que somem {roll}.</translation>
    </message>
    <message>
      <source>Pick someone, or type a guest’s name.</source>
      <translation>Escolha alguém ou digite o nome de um convidado.</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>Escolha o resto da jogada.</translation>
    </message>
    <message>
      <source>Pick the roll</source>
      <translation>Escolha a rolagem</translation>
    </message>
    <message>
      <source>Pick three to six faces.</source>
      <translation>Escolha de três a seis rostos.</translation>
    </message>
    <message>
      <source>Pick two different people.</source>
      <translation>Escolha duas pessoas diferentes.</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>Escolha duas casas vazias.</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Figura</translation>
    </message>
    <message>
      <source>Pig</source>
      <translation>Porquinho</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>Rosa</translation>
    </message>
    <message>
      <source>Place one</source>
      <comment>one marker</comment>
      <translation>Colocar uma peça</translation>
    </message>
    <message>
      <source>Place one of your markers on an empty cell.</source>
      <translation>Coloque uma peça sua em uma casa vazia.</translation>
    </message>
    <message>
      <source>Place two</source>
      <comment>two markers</comment>
      <translation>Colocar duas peças</translation>
    </message>
    <message>
      <source>Place two of your markers.</source>
      <translation>Coloque duas peças suas.</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a button or a tab: begin a match</comment>
      <translation>Jogar</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>Jogue com um amigo a distância, ao vivo ou uma jogada por dia. Um manda o código, e o outro digita.</translation>
    </message>
    <message>
      <source>Play a match</source>
      <comment>a button: go to the game</comment>
      <translation>Jogar uma partida</translation>
    </message>
    <message>
      <source>Play for a cup under New match. Those that you win stand here.</source>
      <translation>Jogue um torneio em Nova partida. As taças que você ganhar ficam aqui.</translation>
    </message>
    <message>
      <source>Play here</source>
      <comment>a button: resume the match on this computer</comment>
      <translation>Jogar aqui</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>Jogar agora</translation>
    </message>
    <message>
      <source>Play off</source>
      <comment>a button: play for the cup</comment>
      <translation>Desempatar</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>Jogar um</translation>
    </message>
    <message>
      <source>Play someone here, or a friend elsewhere.</source>
      <translation>Jogue com alguém aqui ou com um amigo a distância.</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>Fazer esta jogada</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <comment>a button: start a match against</comment>
      <translation>Enfrentar {name}</translation>
    </message>
    <message>
      <source>Play-off</source>
      <translation>Desempate</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>the move that was made</comment>
      <translation>Escolhida</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Jogador</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Jogador {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Jogadores</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>Jogar {better} dá chances de {high}, mas {move} dá {low}.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line, but another move does.</source>
      <translation>Jogar {move} não fecha nenhuma linha, mas outra jogada fecha.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line.</source>
      <translation>Jogar {move} não fecha nenhuma linha.</translation>
    </message>
    <message>
      <source>Plays like {name}</source>
      <translation>Como {name}</translation>
    </message>
    <message>
      <source>Plays well</source>
      <comment>how well someone plays</comment>
      <translation>Joga bem</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Pontos</translation>
    </message>
    <message>
      <source>Practice dice</source>
      <translation>Dados de treino</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Treinar</translation>
    </message>
    <message>
      <source>Press Next round.</source>
      <translation>Aperte Nova rodada para seguir.</translation>
    </message>
    <message>
      <source>Press Next, or Review to see how it went.</source>
      <translation>Aperte Avançar, ou Revisar para ver como foi.</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>Aperte Revanche para jogar de novo ou Revisar para ver como foi.</translation>
    </message>
    <message>
      <source>Preview: {sheet}</source>
      <translation>Prévia: {sheet}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Mês anterior</translation>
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
      <translation>Cãozinho</translation>
    </message>
    <message>
      <source>Pup is keen, but looks away now and then and misses a win.</source>
      <translation>Cãozinho é animado, mas às vezes se distrai e não vê que pode vencer.</translation>
    </message>
    <message>
      <source>Pup’s party hat</source>
      <translation>Chapéu de festa de Cãozinho</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>Roxo</translation>
    </message>
    <message>
      <source>Purr. Just as planned.</source>
      <translation>Ronrom. Como planejei.</translation>
    </message>
    <message>
      <source>Purr. That was nice. Stay for another?</source>
      <translation>Ronrom. Foi gostoso. Fica pra mais uma?</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Desafio {number}</translation>
    </message>
    <message>
      <source>Puzzle {number}, not solved</source>
      <translation>Desafio {number}, não resolvido</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>Desafio {number}, certo</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Desafios</translation>
    </message>
    <message>
      <source>Puzzles on this</source>
      <comment>a button: puzzles on the idea of this lesson</comment>
      <translation>Desafios do tema</translation>
    </message>
    <message>
      <source>Puzzles: {game}</source>
      <translation>Desafios: {game}</translation>
    </message>
    <message>
      <source>Quicker than a fox!</source>
      <translation>Nem raposa corre assim!</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Sair</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>Sair sem salvar?</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>Coelho</translation>
    </message>
    <message>
      <source>Re&amp;do</source>
      <translation>&amp;Refazer</translation>
    </message>
    <message>
      <source>Re&amp;store…</source>
      <translation>Res&amp;taurar…</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>Ler em voz alta</translation>
    </message>
    <message>
      <source>Read aloud is on, but Mute keeps it silent.</source>
      <translation>A leitura em voz alta está ligada, mas o jogo está sem som.</translation>
    </message>
    <message>
      <source>Read aloud keeps silent while a screen reader is running.</source>
      <translation>A leitura em voz alta fica calada enquanto há um leitor de tela ligado.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install one in the system’s settings for speech.</source>
      <translation>Para ler em voz alta, falta uma voz em {language}: instale uma nas configurações de fala do sistema.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install {packages}.</source>
      <translation>Para ler em voz alta, falta uma voz em {language}: instale {packages}.</translation>
    </message>
    <message>
      <source>Read as</source>
      <comment>how a line with a comma is understood</comment>
      <translation>Ler como</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lendo…</translation>
    </message>
    <message>
      <source>Ready for a harder opponent?</source>
      <translation>Topa um rival mais difícil?</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>Quer mais? No Misturado, os números mudam de lugar a cada partida, e há mais em que pensar.</translation>
    </message>
    <message>
      <source>Ready for my tricks?</source>
      <translation>Quer ver meus truques?</translation>
    </message>
    <message>
      <source>Real dice: we roll, and type in what they show</source>
      <translation>Dados de verdade: rolamos e digitamos o que sair</translation>
    </message>
    <message>
      <source>Reduced &amp;motion</source>
      <translation>Menos &amp;movimento</translation>
    </message>
    <message>
      <source>Relay</source>
      <translation>Retransmissor</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <source>Remove an {marker}</source>
      <translation>Remover um {marker}</translation>
    </message>
    <message>
      <source>Remove one of the other player’s markers.</source>
      <translation>Remova uma peça do adversário.</translation>
    </message>
    <message>
      <source>Remove one of theirs</source>
      <comment>one of the other side's markers</comment>
      <translation>Remover uma do rival</translation>
    </message>
    <message>
      <source>Remove one of your own markers.</source>
      <translation>Remova uma das suas peças.</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <comment>one of your own markers</comment>
      <translation>Remover uma sua</translation>
    </message>
    <message>
      <source>Remove the right marker</source>
      <comment>the name of a lesson: right means correct</comment>
      <translation>Remova a peça certa</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the least.</source>
      <translation>Remova a peça certa: {better} é a que menos constrói e bloqueia.</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the most.</source>
      <translation>Remova a peça certa: {better} é a que mais constrói e bloqueia.</translation>
    </message>
    <message>
      <source>Remove this guest</source>
      <translation>Remover este convidado</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Substituir</translation>
    </message>
    <message>
      <source>Replace the file?</source>
      <translation>Substituir o arquivo?</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zerar</translation>
    </message>
    <message>
      <source>Reset the counts?</source>
      <translation>Zerar o placar?</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message numerus="yes">
      <source>Restore %n backup(s)?</source>
      <translation>
        <numerusform>Restaurar %n backup?</numerusform>
        <numerusform>Restaurar %n backups?</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Restaurar um backup</translation>
    </message>
    <message>
      <source>Restore {name}?</source>
      <translation>Restaurar {name}?</translation>
    </message>
    <message>
      <source>Restored: {counts}.</source>
      <translation>O que foi restaurado: {counts}.</translation>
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
      <translation>Retomar</translation>
    </message>
    <message>
      <source>Resume this unfinished match?</source>
      <translation>Retomar esta partida inacabada?</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>a button: look back at the match</comment>
      <translation>Revisar</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>the page that looks back at a match</comment>
      <translation>Revisão</translation>
    </message>
    <message>
      <source>Review it now?</source>
      <translation>Revisar agora?</translation>
    </message>
    <message>
      <source>Right!</source>
      <comment>the answer is correct</comment>
      <translation>Acertou!</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a button: throw the dice</comment>
      <translation>Rolar</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a heading: what was rolled</comment>
      <translation>Rolagem</translation>
    </message>
    <message>
      <source>Roll first.</source>
      <translation>Role primeiro.</translation>
    </message>
    <message>
      <source>Roll for {name}, then pick what you rolled.</source>
      <translation>Role por {name} e escolha o que saiu.</translation>
    </message>
    <message>
      <source>Roll your own dice, then pick what you rolled.</source>
      <translation>Role seus dados e escolha o que saiu.</translation>
    </message>
    <message>
      <source>Roll {roll}</source>
      <comment>a noun: a roll of 7</comment>
      <translation>Sai {roll}</translation>
    </message>
    <message>
      <source>Round</source>
      <comment>which round of the match</comment>
      <translation>Rodada</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Rodada {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Rodada {round} de {rounds}</translation>
    </message>
    <message>
      <source>Round {round}.</source>
      <translation>Rodada {round}.</translation>
    </message>
    <message>
      <source>Rounds won</source>
      <translation>Rodadas vencidas</translation>
    </message>
    <message>
      <source>Rounds won by {name}</source>
      <translation>Rodadas vencidas: {name}</translation>
    </message>
    <message>
      <source>Rounds won: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>Rodadas vencidas: {first}, {second}</translation>
    </message>
    <message>
      <source>Row {number}: {cells}.</source>
      <translation>Fileira {number}: {cells}.</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>Regras são regras.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Salvar</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Salvar como PDF</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>Salvar como PDF…</translation>
    </message>
    <message>
      <source>Save low numbers: {better} keeps more of them for later.</source>
      <translation>Guarde os números baixos: jogar {better} deixa mais deles para depois.</translation>
    </message>
    <message numerus="yes">
      <source>Saved %n page(s) as {name}.</source>
      <translation>
        <numerusform>%n página salva como {name}.</numerusform>
        <numerusform>%n páginas salvas como {name}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends.</source>
      <translation>Salvo em {name}: {counts}. Não compartilhe o arquivo, pois ele tem as chaves das suas partidas com amigos.</translation>
    </message>
    <message>
      <source>Say whether each of these players is new, or is someone who is here already.</source>
      <translation>Diga se cada um destes jogadores é novo ou é alguém que já está aqui.</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>Dizer…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Placar</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>Segundo jogador</translation>
    </message>
    <message>
      <source>See how</source>
      <comment>a button: show the figures of one's own play</comment>
      <translation>Ver mais</translation>
    </message>
    <message>
      <source>Seed</source>
      <comment>a text that fixes the dice</comment>
      <translation>Semente</translation>
    </message>
    <message>
      <source>Send this code to your friend, who types it in under New match. You can play while you wait.</source>
      <translation>Mande este código para seu amigo, que entra com ele em Nova partida. Você pode continuar jogando.</translation>
    </message>
    <message>
      <source>Sending the sheets to the printer…</source>
      <translation>Enviando as folhas para a impressora…</translation>
    </message>
    <message numerus="yes">
      <source>Sent %n page(s) to {printer}.</source>
      <translation>
        <numerusform>%n página enviada para {printer}.</numerusform>
        <numerusform>%n páginas enviadas para {printer}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>Montar</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configurações</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <comment>a greeting as a match begins</comment>
      <translation>Vamos jogar?</translation>
    </message>
    <message>
      <source>Share the cup</source>
      <translation>Dividir a taça</translation>
    </message>
    <message>
      <source>Sheet</source>
      <comment>a worksheet</comment>
      <translation>Folha</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <comment>a worksheet</comment>
      <translation>Folha {number}</translation>
    </message>
    <message>
      <source>Show me</source>
      <comment>a button: show the answer</comment>
      <translation>Ver a resposta</translation>
    </message>
    <message>
      <source>Show me how</source>
      <comment>a button: teach me the game</comment>
      <translation>Me ensine</translation>
    </message>
    <message>
      <source>Show me how to check</source>
      <translation>Ver como conferir</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Ver a resposta</translation>
    </message>
    <message>
      <source>Show the figures</source>
      <translation>Ver os números</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>Mostrar a dica</translation>
    </message>
    <message>
      <source>Show the scores</source>
      <translation>Ver as avaliações</translation>
    </message>
    <message>
      <source>Show the scores?</source>
      <translation>Ver as avaliações?</translation>
    </message>
    <message>
      <source>Show what &amp;wins next</source>
      <translation>Mostrar o que &amp;ganha a seguir</translation>
    </message>
    <message>
      <source>Shuffle the grid</source>
      <translation>Misturar a cartela</translation>
    </message>
    <message>
      <source>Shuffled</source>
      <translation>Misturado</translation>
    </message>
    <message>
      <source>Shuffled Dice</source>
      <translation>Dados Misturados</translation>
    </message>
    <message>
      <source>Skip</source>
      <comment>a button: leave the tutorial</comment>
      <translation>Pular</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a move that costs 5% or more</comment>
      <translation>Erro</translation>
    </message>
    <message>
      <source>Sly dice, those.</source>
      <translation>Que dados danados.</translation>
    </message>
    <message>
      <source>So fast! Cheep!</source>
      <translation>Que rápido! Piu!</translation>
    </message>
    <message>
      <source>Some or all of these may be lost: {things}.</source>
      <translation>Pode ter se perdido tudo isto, ou uma parte: {things}.</translation>
    </message>
    <message>
      <source>Someone here</source>
      <comment>an opponent: another person at this computer</comment>
      <translation>Alguém aqui</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The details are in {path}.</source>
      <translation>Algo deu errado, mas sua partida está guardada. Os detalhes estão em {path}.</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The log, {path}, could not be written.</source>
      <translation>Algo deu errado, mas sua partida está guardada. Não foi possível gravar o log, {path}.</translation>
    </message>
    <message>
      <source>Sound is off.</source>
      <translation>Som desligado.</translation>
    </message>
    <message>
      <source>Sound is on.</source>
      <translation>Som ligado.</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the key</comment>
      <translation>Espaço</translation>
    </message>
    <message>
      <source>Space ticks a player. Enter sorts by this column.</source>
      <translation>Espaço marca um jogador. Enter ordena por esta coluna.</translation>
    </message>
    <message>
      <source>Spend low numbers: {better} fills more of the first column.</source>
      <translation>Gaste os números baixos: jogar {better} preenche mais a primeira coluna.</translation>
    </message>
    <message>
      <source>Split the roll: {better} crosses out more numbers.</source>
      <translation>Separe o total: jogar {better} risca mais números.</translation>
    </message>
    <message>
      <source>Stars in {game}</source>
      <translation>Estrelas: {game}</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Começar</translation>
    </message>
    <message>
      <source>Start the cup</source>
      <translation>Começar o torneio</translation>
    </message>
    <message>
      <source>Stay with one line: {better} goes into the nearest line that you have begun.</source>
      <translation>Fique em uma linha: {better} cai por inteiro na linha começada em que falta menos.</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Recuar</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>Avançar</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Passo {number} de {count}</translation>
    </message>
    <message>
      <source>Stop using it</source>
      <comment>a button: this relay</comment>
      <translation>Parar de usar</translation>
    </message>
    <message>
      <source>Stop using this relay?</source>
      <translation>Parar de usar este retransmissor?</translation>
    </message>
    <message>
      <source>Stored matches</source>
      <translation>Partidas salvas</translation>
    </message>
    <message>
      <source>Sum</source>
      <comment>of the penalties, on a score sheet</comment>
      <translation>Soma</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>Trocar dois números de lugar</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabela</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>Tática</translation>
    </message>
    <message>
      <source>Take a busy cell</source>
      <comment>the name of a lesson: a cell that many lines run through</comment>
      <translation>Ocupe um cruzamento</translation>
    </message>
    <message>
      <source>Take a busy cell: {better} is on the most open lines.</source>
      <translation>Ocupe um cruzamento: é por {better} que passam mais linhas abertas.</translation>
    </message>
    <message>
      <source>Take a crowded cell</source>
      <comment>the name of a lesson: a cell with many open lines and markers around it</comment>
      <translation>Ocupe uma casa movimentada</translation>
    </message>
    <message>
      <source>Take a crowded cell: add up open lines and their markers, and {better} has the most.</source>
      <translation>Ocupe uma casa movimentada: {better} soma mais linhas abertas e peças nelas.</translation>
    </message>
    <message>
      <source>Take a hint?</source>
      <translation>Quer uma dica?</translation>
    </message>
    <message>
      <source>Take busy cells: add up the open lines of each cell, and {better} has the most.</source>
      <translation>Ocupe cruzamentos: somando as linhas abertas de cada casa, {better} tem mais.</translation>
    </message>
    <message>
      <source>Take corners: {better} takes the most of them.</source>
      <translation>Ocupe cantos: jogar {better} é o que mais ocupa.</translation>
    </message>
    <message>
      <source>Take crowded cells: add up each cell’s open lines and their markers, and {better} has the most.</source>
      <translation>Ocupe casas movimentadas: uma a uma, {better} soma mais linhas abertas e peças.</translation>
    </message>
    <message>
      <source>Take it back</source>
      <comment>a button: undo the move that the coach has stopped</comment>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Take the move back, or keep it.</source>
      <translation>Desfaça a jogada ou mantenha.</translation>
    </message>
    <message>
      <source>Te&amp;xt size</source>
      <translation>Tamanho do te&amp;xto</translation>
    </message>
    <message>
      <source>Teaching</source>
      <comment>a help page for teachers and parents</comment>
      <translation>Ensinar</translation>
    </message>
    <message>
      <source>Tell me</source>
      <comment>a button: say how many more are needed</comment>
      <translation>Me diga</translation>
    </message>
    <message>
      <source>Text size: {size}</source>
      <translation>Tamanho do texto: {size}</translation>
    </message>
    <message>
      <source>Thank you for the match. Another?</source>
      <translation>Obrigado pela partida. Mais uma?</translation>
    </message>
    <message>
      <source>Thank you. Even I need the dice. Again?</source>
      <translation>Obrigado. Até eu preciso de sorte. De novo?</translation>
    </message>
    <message>
      <source>That 4 was useful.</source>
      <translation>Esse 4 veio a calhar.</translation>
    </message>
    <message>
      <source>That file is the one that the app is using, so there is nothing to restore.</source>
      <translation>Esse é o arquivo que o app está usando, então não há nada para restaurar.</translation>
    </message>
    <message>
      <source>That file is where the app keeps its own data, so choose another name.</source>
      <translation>É nesse arquivo que o app guarda as próprias informações. Escolha outro nome.</translation>
    </message>
    <message>
      <source>That grid belongs to {name}.</source>
      <translation>Essa cartela é do outro lado ({name}).</translation>
    </message>
    <message>
      <source>That helps, but no head start is enough to make this match even.</source>
      <translation>Isso ajuda, mas nenhuma vantagem basta para equilibrar esta partida.</translation>
    </message>
    <message numerus="yes">
      <source>That is %n of the 36 rolls.</source>
      <translation>
        <numerusform>É %n das 36 rolagens.</numerusform>
        <numerusform>São %n das 36 rolagens.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is as near to even as it gets.</source>
      <translation>Não dá para equilibrar mais que isso.</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>Ainda não é o bastante.</translation>
    </message>
    <message>
      <source>That makes the match about even.</source>
      <translation>Assim a partida fica mais ou menos equilibrada.</translation>
    </message>
    <message>
      <source>That move took your chances from {best} to {played}.</source>
      <translation>Essa jogada baixou suas chances de {best} para {played}.</translation>
    </message>
    <message>
      <source>That move took {name}’s chances from {best} to {played}.</source>
      <translation>Essa jogada baixou as chances de {name} de {best} para {played}.</translation>
    </message>
    <message>
      <source>That round was mine.</source>
      <translation>Essa rodada foi minha.</translation>
    </message>
    <message>
      <source>That was fun. Can we go again?</source>
      <translation>Que legal! Vamos de novo?</translation>
    </message>
    <message>
      <source>That was the best move.</source>
      <translation>Essa era a melhor jogada.</translation>
    </message>
    <message>
      <source>That was the dice, not you.</source>
      <translation>A culpa foi dos dados, não sua.</translation>
    </message>
    <message>
      <source>That’s right: {sum}.</source>
      <translation>Isso mesmo: {sum}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record does not agree with its "{other}" field.</source>
      <translation>O campo "{field}" do registro não combina com o campo "{other}".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record is longer than the limit of {limit}.</source>
      <translation>O campo "{field}" do registro passa do limite de tamanho de {limit}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record needs a value such as {examples}.</source>
      <translation>O campo "{field}" do registro precisa de um valor como {examples}.</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>A única rolagem desta partida passou na verificação.</numerusform>
        <numerusform>As %n rolagens desta partida passaram na verificação.</numerusform>
      </translation>
    </message>
    <message>
      <source>The 36 rolls</source>
      <translation>As 36 rolagens</translation>
    </message>
    <message>
      <source>The answers come on a page of their own.</source>
      <translation>As respostas vêm em uma página separada.</translation>
    </message>
    <message>
      <source>The app made these copies. Restoring one adds what is missing, and removes nothing.</source>
      <translation>O app fez estas cópias. Restaurar uma adiciona o que falta e não remove nada.</translation>
    </message>
    <message>
      <source>The app makes a copy whenever you close it after playing. There is none yet.</source>
      <translation>O app faz uma cópia sempre que você o fecha depois de jogar. Ainda não há nenhuma.</translation>
    </message>
    <message>
      <source>The app will not connect to {relay} for you. Your matches there wait until you agree again.</source>
      <translation>O app não vai mais se conectar a {relay} por você. Suas partidas lá esperam até você aceitar de novo.</translation>
    </message>
    <message>
      <source>The automatic copies still hold them. You can delete those under Restore.</source>
      <translation>As cópias automáticas ainda guardam tudo. Você pode excluí-las em “Restaurar”.</translation>
    </message>
    <message>
      <source>The backup cannot be read, so nothing was restored: {reason}.</source>
      <translation>Não é possível ler o backup, então nada foi restaurado: {reason}.</translation>
    </message>
    <message>
      <source>The backup is damaged or cut off, so nothing was restored.</source>
      <translation>O backup está danificado ou incompleto, então nada foi restaurado.</translation>
    </message>
    <message>
      <source>The backup is from a newer version of tictacdice, so update this one to restore it.</source>
      <translation>O backup é de uma versão mais nova do tictacdice. Atualize o app para restaurá-lo.</translation>
    </message>
    <message>
      <source>The backup is larger than the limit of {size} GB.</source>
      <translation>O backup passa do limite de {size} GB.</translation>
    </message>
    <message>
      <source>The board is full, and nobody has a line. It is a draw.</source>
      <translation>O tabuleiro está cheio e ninguém fez linha. Deu velha: é empate.</translation>
    </message>
    <message>
      <source>The board is full, so nobody is to move.</source>
      <translation>O tabuleiro está cheio, então não é a vez de ninguém.</translation>
    </message>
    <message>
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, each X, O or a dot, with / between rows.</source>
      <translation>O tabuleiro deve ter 4 linhas de 4 casas ou 3 de 3, cada uma X, O ou um ponto, com / entre as linhas.</translation>
    </message>
    <message>
      <source>The cell {cell} is taken.</source>
      <translation>A casa {cell} está ocupada.</translation>
    </message>
    <message>
      <source>The chances after each move</source>
      <translation>As chances após cada jogada</translation>
    </message>
    <message>
      <source>The chances after each roll</source>
      <translation>As chances após cada rolagem</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>A turma</translation>
    </message>
    <message>
      <source>The coach is looking…</source>
      <translation>O treinador está olhando…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>O treinador espera sua resposta.</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>Computador</translation>
    </message>
    <message>
      <source>The copy cannot be deleted: {reason}.</source>
      <translation>Não dá para excluir a cópia: {reason}.</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>O placar de {name} contra {other} em {game} volta a zero. Nenhuma partida é excluída.</translation>
    </message>
    <message>
      <source>The cup</source>
      <comment>the trophy</comment>
      <translation>A taça</translation>
    </message>
    <message>
      <source>The cup could not be saved.</source>
      <translation>Não foi possível salvar o torneio.</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>O banco de dados estava danificado: deu para recuperar %n partida, e o arquivo agora é {path}.</numerusform>
        <numerusform>O banco de dados estava danificado: deu para recuperar %n partidas, e o arquivo agora é {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The database was deleted while the app was open, so it has been written again.</source>
      <translation>O banco de dados foi excluído com o app aberto, então foi gravado de novo.</translation>
    </message>
    <message>
      <source>The dice can be harsh.</source>
      <translation>Os dados são cruéis.</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>Os dados ajudaram.</translation>
    </message>
    <message>
      <source>The dice helped you a little.</source>
      <translation>Os dados ajudaram você um pouco.</translation>
    </message>
    <message>
      <source>The dice helped you a lot.</source>
      <translation>Os dados ajudaram você bastante.</translation>
    </message>
    <message>
      <source>The dice helped {name} a little.</source>
      <translation>Os dados ajudaram {name} um pouco.</translation>
    </message>
    <message>
      <source>The dice helped {name} a lot.</source>
      <translation>Os dados ajudaram {name} bastante.</translation>
    </message>
    <message>
      <source>The dice make 4. Pick the 4 to cross it out.</source>
      <translation>Os dados somam 4. Escolha o 4 para riscá-lo.</translation>
    </message>
    <message>
      <source>The dice mattered more than the moves.</source>
      <translation>A sorte pesou mais que as jogadas.</translation>
    </message>
    <message>
      <source>The dice show {first} and {second}.</source>
      <translation>Os dados mostram {first} e {second}.</translation>
    </message>
    <message>
      <source>The dice were about even.</source>
      <translation>A sorte ficou bem dividida.</translation>
    </message>
    <message>
      <source>The file is empty, or is cut off before the record ends.</source>
      <translation>O arquivo está vazio ou foi cortado antes do fim do registro.</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>O arquivo não é texto UTF-8 nem UTF-16. Salve como UTF-8 e tente de novo.</translation>
    </message>
    <message>
      <source>The file is not a record of one match. If it is a backup, restore it.</source>
      <translation>O arquivo não é o registro de uma partida. Se for um backup, restaure-o.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice backup.</source>
      <translation>O arquivo não é um backup do tictacdice.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>O arquivo não é um registro do tictacdice.</translation>
    </message>
    <message>
      <source>The file is over the limits for a record: {megabytes} MB, and {depth} levels of nesting.</source>
      <translation>O arquivo passa dos limites de um registro: {megabytes} MB e {depth} níveis de aninhamento.</translation>
    </message>
    <message>
      <source>The file {name} cannot be read: {reason}.</source>
      <translation>Não é possível ler o arquivo {name}: {reason}.</translation>
    </message>
    <message>
      <source>The file {name} cannot be written: {reason}.</source>
      <translation>Não é possível gravar o arquivo {name}: {reason}.</translation>
    </message>
    <message>
      <source>The first marker goes on {cell}. Pick the second cell.</source>
      <translation>A primeira peça vai em {cell}. Escolha a segunda casa.</translation>
    </message>
    <message>
      <source>The first to cross out a whole row or column wins the round. Diagonals do not count.</source>
      <translation>Quem riscar primeiro uma linha ou coluna inteira vence a rodada. Diagonais não valem.</translation>
    </message>
    <message>
      <source>The first to fill a line wins.</source>
      <translation>Vence quem fechar uma linha primeiro.</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>O jogo "{game}" não foi resolvido, então não dá para avaliar as jogadas.</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers, and hold each of 1 to 12 once.</source>
      <translation>A cartela deve ter 4 linhas de 3 números, com cada um de 1 a 12 uma vez.</translation>
    </message>
    <message>
      <source>The idea to practise</source>
      <translation>A ideia para treinar</translation>
    </message>
    <message>
      <source>The marker on {move} is still blocking or building a line. Another does less.</source>
      <translation>A peça em {move} ainda bloqueia ou forma uma linha. Há outra que serve menos.</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as played with help.</source>
      <translation>A partida começa nesta posição, com a rolagem que você escolheu. Ela conta como partida com ajuda.</translation>
    </message>
    <message>
      <source>The match is decided, but {move} is best for the round.</source>
      <translation>A partida está decidida, mas {move} é a melhor para a rodada.</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>A partida acabou.</translation>
    </message>
    <message>
      <source>The match is over. {result}.</source>
      <translation>A partida acabou. {result}.</translation>
    </message>
    <message>
      <source>The match is yours. Will you give me another try?</source>
      <translation>A partida é sua. Me dá outra chance?</translation>
    </message>
    <message>
      <source>The match that you left is waiting in History.</source>
      <translation>A partida que você deixou está no Histórico.</translation>
    </message>
    <message>
      <source>The match was exported as {name}.</source>
      <translation>A partida foi exportada como {name}.</translation>
    </message>
    <message>
      <source>The moves mattered more than the dice.</source>
      <translation>As jogadas pesaram mais que a sorte.</translation>
    </message>
    <message>
      <source>The moves were about even.</source>
      <translation>As jogadas foram bem equilibradas.</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>A rede só é usada para jogar com um amigo a distância, por um retransmissor que você aceitar.</translation>
    </message>
    <message>
      <source>The numbers left are the penalty. The lower penalty wins.</source>
      <translation>Os números livres são a penalidade. Vence a menor.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so you pass.</source>
      <translation>Não dá para fazer {roll} com os números livres. Você passa a vez.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so {name} passes.</source>
      <translation>Não dá para fazer {roll} com os números livres. {name} passa a vez.</translation>
    </message>
    <message>
      <source>The numbers lie in a new order each match. Three rounds win it.</source>
      <translation>Os números mudam de ordem a cada partida. Vence quem ganhar três rodadas.</translation>
    </message>
    <message>
      <source>The only move is {move} ({chances}).</source>
      <translation>A única jogada é {move} ({chances}).</translation>
    </message>
    <message>
      <source>The other player keeps it in their History.</source>
      <translation>Ela continua no Histórico do outro jogador.</translation>
    </message>
    <message>
      <source>The other side begins with this penalty.</source>
      <translation>O outro lado começa com esta penalidade.</translation>
    </message>
    <message>
      <source>The players, matches and answers are added to those on this computer. Nothing here is removed.</source>
      <translation>Os jogadores, as partidas e as respostas se juntam aos deste computador. Nada daqui é removido.</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>A posição já tem uma linha fechada, então não é a vez de ninguém.</translation>
    </message>
    <message>
      <source>The print dialog is open.</source>
      <translation>A janela de impressão está aberta.</translation>
    </message>
    <message>
      <source>The printer did not take the pages. You can save a PDF instead.</source>
      <translation>A impressora não aceitou as páginas. Você pode salvar um PDF.</translation>
    </message>
    <message>
      <source>The printer does not answer. You can save a PDF instead.</source>
      <translation>A impressora não responde. Você pode salvar um PDF.</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>O registro tem o formato {format}, que precisa de uma versão mais nova do tictacdice.</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>Falta o campo "{field}" no registro.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be used just now. The app keeps trying.</source>
      <translation>Não dá para usar o retransmissor {relay} agora. O app continua tentando.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot carry a match, so you need another.</source>
      <translation>O retransmissor {relay} não serve para uma partida. Você precisa de outro.</translation>
    </message>
    <message>
      <source>The rest comes from the copy of {date}. Of these, anything newer may be missing: {things}.</source>
      <translation>O resto vem da cópia de {date}. Disto pode faltar o que for mais recente: {things}.</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>A rodada acabou</translation>
    </message>
    <message>
      <source>The same five puzzles for everyone.</source>
      <translation>Os mesmos cinco desafios para todos.</translation>
    </message>
    <message>
      <source>The seed, with any unusual character written as a code:</source>
      <translation>A semente, com os caracteres incomuns escritos em código:</translation>
    </message>
    <message>
      <source>The seed’s fingerprint:</source>
      <translation>A impressão digital da semente:</translation>
    </message>
    <message>
      <source>The side that you take</source>
      <translation>Seu lado</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing or damaged, so reinstall tictacdice.</source>
      <translation>A tabela de soluções {table} está faltando ou danificada. Reinstale o tictacdice.</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>O total</translation>
    </message>
    <message numerus="yes">
      <source>The total {total} comes most often: in %n of the 36 rolls.</source>
      <translation>
        <numerusform>O total que mais sai é o {total}: em %n das 36 rolagens.</numerusform>
        <numerusform>O total que mais sai é o {total}: em %n das 36 rolagens.</numerusform>
      </translation>
    </message>
    <message>
      <source>The translations were made by a language model, and no native speaker has checked them.</source>
      <translation>As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou.</translation>
    </message>
    <message>
      <source>The window cannot open, because the display "{display}" does not answer.</source>
      <translation>Não é possível abrir a janela, porque a tela "{display}" não responde.</translation>
    </message>
    <message>
      <source>The window cannot open: {detail}.</source>
      <translation>Não é possível abrir a janela: {detail}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The details are in {path}.</source>
      <translation>A janela não abriu, mas suas partidas estão guardadas. Os detalhes estão em {path}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The log, {path}, could not be written.</source>
      <translation>A janela não abriu, mas suas partidas estão guardadas. Não foi possível gravar o log, {path}.</translation>
    </message>
    <message>
      <source>The window needs system libraries that are missing; on Debian or Ubuntu, run: {command}</source>
      <translation>Faltam bibliotecas do sistema de que a janela precisa; no Debian ou no Ubuntu, execute: {command}</translation>
    </message>
    <message>
      <source>The winner’s penalty is 0. The loser adds up their numbers that are left, and that is their penalty.</source>
      <translation>Quem vence tem penalidade 0. Quem perde soma os números que sobraram: essa é a sua penalidade.</translation>
    </message>
    <message>
      <source>Their first opponent is {name}.</source>
      <translation>O primeiro rival é {name}.</translation>
    </message>
    <message>
      <source>Their matches, stars, answers and friends go with them. A match with another player here stays in that player’s History.</source>
      <translation>As partidas, estrelas, respostas e amigos também são excluídos. Uma partida com outro jogador daqui fica no histórico dele.</translation>
    </message>
    <message>
      <source>There are five more tomorrow.</source>
      <translation>Amanhã tem mais cinco.</translation>
    </message>
    <message>
      <source>There goes my marker.</source>
      <translation>Lá se vai minha peça.</translation>
    </message>
    <message>
      <source>There is a better move: {move}.</source>
      <translation>Há uma jogada melhor: {move}.</translation>
    </message>
    <message>
      <source>There is already a file named {name}.</source>
      <translation>Já existe um arquivo chamado {name}.</translation>
    </message>
    <message>
      <source>There is already a player named {name}.</source>
      <translation>Já existe alguém com o nome {name}.</translation>
    </message>
    <message>
      <source>There is no display to open the window on, since neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>Não há tela onde abrir a janela, pois nem DISPLAY nem WAYLAND_DISPLAY estão definidas.</translation>
    </message>
    <message>
      <source>There is no move to redo.</source>
      <translation>Não há jogada para refazer.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>Não há jogada para desfazer.</translation>
    </message>
    <message>
      <source>There is no new name in the list.</source>
      <translation>Não há nenhum nome novo na lista.</translation>
    </message>
    <message>
      <source>There is no room on the disk to unpack the backup, so nothing was restored.</source>
      <translation>Não há espaço no disco para abrir o backup, então nada foi restaurado.</translation>
    </message>
    <message>
      <source>There is no way to make {roll} that uses {number}.</source>
      <translation>Não há jeito de fazer {roll} usando o {number}.</translation>
    </message>
    <message>
      <source>There is no {marker} on {cell} to remove.</source>
      <translation>Não há {marker} em {cell} para remover.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so you pass.</source>
      <translation>Não há {marker} para remover com o {roll}. Você passa a vez.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so {name} passes.</source>
      <translation>Não há {marker} para remover com o {roll}. {name} passa a vez.</translation>
    </message>
    <message>
      <source>There is nothing to clear.</source>
      <translation>Não há nada para limpar.</translation>
    </message>
    <message>
      <source>There is only one way to make {roll}. Confirm to cross out {numbers}.</source>
      <translation>Só há um jeito de fazer {roll}. Confirme para riscar {numbers}.</translation>
    </message>
    <message>
      <source>There was a better move than {move}.</source>
      <translation>Havia uma jogada melhor que {move}.</translation>
    </message>
    <message>
      <source>There was only one move to play.</source>
      <translation>Era a única jogada.</translation>
    </message>
    <message>
      <source>These totals finish a line: {totals}.</source>
      <translation>Estes totais fecham uma linha: {totals}.</translation>
    </message>
    <message>
      <source>They can play for the cup, or share it.</source>
      <translation>Dá para disputar a taça ou dividi-la.</translation>
    </message>
    <message>
      <source>Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often.</source>
      <translation>Pense na próxima rolagem. Deixe uma linha que muitas rolagens possam fechar: 6, 7 e 8 são os que mais saem.</translation>
    </message>
    <message>
      <source>This code is not right, so check each of its 13 letters and digits.</source>
      <translation>Este código não está certo. Confira as 13 letras e algarismos dele.</translation>
    </message>
    <message>
      <source>This code no longer works, so you and your friend need a new one.</source>
      <translation>Este código não funciona mais. Vocês precisam de um novo.</translation>
    </message>
    <message>
      <source>This is an older copy of the match. It lacks the turns below, which fit the rules and the dice. If you remember them, catch up.</source>
      <translation>Esta é uma cópia antiga da partida. Faltam os turnos abaixo, que batem com as regras e os dados. Se você se lembra deles, atualize.</translation>
    </message>
    <message>
      <source>This is the best move.</source>
      <translation>Esta é a melhor jogada.</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>Este convite é seu mesmo. Mande o código para seu amigo.</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its code from the table after the seed.</source>
      <translation>Esta linha dá o primeiro dado. Para qualquer outro, ponha depois da semente o código dele, que está na tabela.</translation>
    </message>
    <message>
      <source>This match cannot be resumed, but you can review it.</source>
      <translation>Não dá para retomar esta partida, mas você pode revisá-la.</translation>
    </message>
    <message>
      <source>This match has had some help. It still counts, but it earns no star or feat.</source>
      <translation>Esta partida teve ajuda. Ela ainda conta, mas não dá estrela nem conquista.</translation>
    </message>
    <message>
      <source>This match is not over. A review shows the best moves, so it will count as played with help.</source>
      <translation>Esta partida não acabou. A revisão mostra as melhores jogadas, então ela vai contar como partida com ajuda.</translation>
    </message>
    <message>
      <source>This match is on hold. Open Friends to resume it.</source>
      <translation>Esta partida está em pausa. Abra Amigos para retomá-la.</translation>
    </message>
    <message>
      <source>This match may be open on another computer too. Play it on only one of them.</source>
      <translation>Esta partida pode estar aberta em outro computador também. Jogue só em um deles.</translation>
    </message>
    <message>
      <source>This match uses real dice, so they are as fair as your own.</source>
      <translation>Esta partida usa dados de verdade, então eles são tão justos quanto os seus.</translation>
    </message>
    <message>
      <source>This match uses real dice. Roll them, then give each face with the keys 1 to 6.</source>
      <translation>Esta partida usa dados de verdade. Role e informe cada face com as teclas 1 a 6.</translation>
    </message>
    <message>
      <source>This portable copy cannot write to {folder}: {reason}. Nothing will be kept until you unlock the drive, or move the program to a folder of your own.</source>
      <translation>Esta cópia portátil não consegue gravar em {folder}: {reason}. Nada será guardado até você desbloquear a unidade ou mover o programa para uma pasta sua.</translation>
    </message>
    <message>
      <source>This result has been counted, so it cannot be undone.</source>
      <translation>Este resultado já foi contado e não pode ser desfeito.</translation>
    </message>
    <message>
      <source>This round decides the match.</source>
      <translation>Esta rodada decide a partida.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>Esta rodada acabou.</translation>
    </message>
    <message>
      <source>Those dice are rude.</source>
      <translation>Que dados malcriados.</translation>
    </message>
    <message>
      <source>Tic Tactician</source>
      <translation>Velha Tática</translation>
    </message>
    <message>
      <source>Tic Tactician 3×3</source>
      <translation>Velha Tática 3×3</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice</source>
      <translation>Velha com Dados</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.</source>
      <translation>Velha com Dados e Velha Tática: dois jogos de dados, resolvidos com exatidão.</translation>
    </message>
    <message>
      <source>Tick the players to delete first.</source>
      <translation>Primeiro marque os jogadores a excluir.</translation>
    </message>
    <message>
      <source>Tick the winner of each match. Whoever has more wins after five matches is the champion.</source>
      <translation>Marquem quem vence cada partida. Após cinco, quem tiver mais vitórias leva o título.</translation>
    </message>
    <message>
      <source>Tick the winner of each round. The first to win three rounds wins the match.</source>
      <translation>Marque quem venceu cada rodada. Vence a partida quem ganhar três rodadas primeiro.</translation>
    </message>
    <message>
      <source>Time for a nap.</source>
      <translation>Hora da soneca.</translation>
    </message>
    <message>
      <source>Tip of {name}’s chain</source>
      <translation>Ponta da corrente ({name})</translation>
    </message>
    <message>
      <source>To move</source>
      <comment>the side whose turn it is</comment>
      <translation>Quem joga</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>Os cinco de hoje</translation>
    </message>
    <message>
      <source>Today’s five puzzles are waiting.</source>
      <translation>Os cinco desafios de hoje estão esperando.</translation>
    </message>
    <message numerus="yes">
      <source>Too few matches to tell. Finish %n more without help.</source>
      <translation>
        <numerusform>Ainda são poucas partidas. Termine mais %n sem ajuda.</numerusform>
        <numerusform>Ainda são poucas partidas. Termine mais %n sem ajuda.</numerusform>
      </translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Assunto</translation>
    </message>
    <message>
      <source>Total</source>
      <comment>of two dice, before a line to write on</comment>
      <translation>Soma</translation>
    </message>
    <message>
      <source>Totals that win</source>
      <translation>Totais que vencem</translation>
    </message>
    <message>
      <source>Try as often as you like.</source>
      <translation>Tente quantas vezes quiser.</translation>
    </message>
    <message>
      <source>Try this one next.</source>
      <translation>Faça esta agora.</translation>
    </message>
    <message>
      <source>Try {move}.</source>
      <comment>a hint</comment>
      <translation>Tente {move}.</translation>
    </message>
    <message>
      <source>Try {name}</source>
      <comment>a button: an opponent or a game</comment>
      <translation>Que tal {name}?</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>Turno</translation>
    </message>
    <message>
      <source>Turn on “I add up myself” for them</source>
      <translation>Ativar “Eu faço a soma” para eles</translation>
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
      <translation>Gêmeos! Que truque.</translation>
    </message>
    <message>
      <source>Two at once</source>
      <comment>the name of a feat</comment>
      <translation>Duas de uma vez</translation>
    </message>
    <message>
      <source>Two at once!</source>
      <translation>Duas de uma vez!</translation>
    </message>
    <message>
      <source>Two in one pounce!</source>
      <translation>Duas num bote só!</translation>
    </message>
    <message>
      <source>Two lines with one move</source>
      <translation>Duas linhas com uma jogada</translation>
    </message>
    <message>
      <source>Two more for you.</source>
      <translation>Mais duas para você.</translation>
    </message>
    <message>
      <source>Two people take turns at this screen.</source>
      <translation>Duas pessoas se revezam nesta tela.</translation>
    </message>
    <message>
      <source>Two players of one backup cannot both be {name}.</source>
      <translation>Dois jogadores do mesmo backup não podem ser ambos {name}.</translation>
    </message>
    <message>
      <source>Two rolls in three make 5, 6, 7, 8 or 9. Be ready to win with as many of those totals as you can.</source>
      <translation>Duas em cada três rolagens dão 5, 6, 7, 8 ou 9. Prepare-se para vencer com o máximo desses totais.</translation>
    </message>
    <message>
      <source>Two the same!</source>
      <translation>Dois iguais!</translation>
    </message>
    <message>
      <source>Two treats for you!</source>
      <translation>Dois petiscos pra você!</translation>
    </message>
    <message>
      <source>Two wise heads. Shall we try once more?</source>
      <translation>Duas cabeças sábias. Tentamos mais uma vez?</translation>
    </message>
    <message>
      <source>Two? How greedy.</source>
      <translation>Duas? Que gula.</translation>
    </message>
    <message>
      <source>Type a name first.</source>
      <translation>Digite um nome primeiro.</translation>
    </message>
    <message>
      <source>Type a name for each guest.</source>
      <translation>Digite um nome para cada convidado.</translation>
    </message>
    <message>
      <source>Type it, or paste the whole message</source>
      <translation>Digite ou cole a mensagem toda</translation>
    </message>
    <message>
      <source>Type {cells}, or press Space.</source>
      <translation>Digite {cells} ou aperte Espaço.</translation>
    </message>
    <message>
      <source>Under each choice are your chances, if both sides play perfectly.</source>
      <translation>Embaixo de cada opção estão as suas chances se ninguém errar.</translation>
    </message>
    <message>
      <source>Under each choice are {name}’s chances, if both sides play perfectly.</source>
      <translation>Embaixo de cada opção estão as chances de {name} se ninguém errar.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Inacabada</translation>
    </message>
    <message>
      <source>Unfinished match</source>
      <translation>Partida inacabada</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>Usar outro retransmissor</translation>
    </message>
    <message>
      <source>Use few numbers</source>
      <comment>the name of a lesson</comment>
      <translation>Use poucos números</translation>
    </message>
    <message>
      <source>Use few numbers: {better} keeps the most for later.</source>
      <translation>Use poucos números: jogar {better} é o que mais guarda para depois.</translation>
    </message>
    <message>
      <source>Use the lessons up to here, and you will play about as well as {name}.</source>
      <translation>Siga as lições até aqui e você vai jogar mais ou menos como {name}.</translation>
    </message>
    <message>
      <source>Use this idea when the earlier lessons leave more than one move.</source>
      <translation>Use isto quando as lições anteriores deixarem uma escolha.</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>Usar este retransmissor?</translation>
    </message>
    <message>
      <source>Use this relay…</source>
      <translation>Usar este retransmissor…</translation>
    </message>
    <message>
      <source>Use two kinds of markers on the large board, or a pencil and an eraser.</source>
      <translation>No tabuleiro grande, use peças de dois tipos, ou lápis e borracha.</translation>
    </message>
    <message>
      <source>Very easy</source>
      <comment>an opponent</comment>
      <translation>Muito fácil</translation>
    </message>
    <message>
      <source>Waiting for the printer…</source>
      <translation>Esperando a impressora…</translation>
    </message>
    <message>
      <source>We both did it! Again?</source>
      <translation>Nós dois conseguimos! De novo?</translation>
    </message>
    <message>
      <source>Well done! Roll again.</source>
      <translation>Muito bem! Role de novo.</translation>
    </message>
    <message>
      <source>Well played in round {round}!</source>
      <translation>Mandou bem na rodada {round}!</translation>
    </message>
    <message>
      <source>Well played in round {round}, {name}!</source>
      <translation>Mandou bem na rodada {round}, {name}!</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Mandou bem!</translation>
    </message>
    <message>
      <source>Well played, {name}!</source>
      <translation>Mandou bem, {name}!</translation>
    </message>
    <message>
      <source>Well spotted!</source>
      <translation>Boa sacada!</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>O que o dado mostra</translation>
    </message>
    <message>
      <source>What was stored about a friend is damaged. Your matches stay in History.</source>
      <translation>O que estava salvo sobre um amigo está danificado. Suas partidas ficam no Histórico.</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you get it right.</source>
      <translation>Quando você erra em uma partida, a posição volta aqui até você aprender.</translation>
    </message>
    <message>
      <source>Where did it go?</source>
      <translation>Ué, cadê?</translation>
    </message>
    <message>
      <source>Which player do you want to change?</source>
      <translation>Qual jogador você quer editar?</translation>
    </message>
    <message>
      <source>Which total comes most often?</source>
      <translation>Qual total sai mais vezes?</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Quem vai jogar?</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>Quem é quem?</translation>
    </message>
    <message>
      <source>Who joins the cup?</source>
      <translation>Quem entra no torneio?</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>Quem joga</translation>
    </message>
    <message>
      <source>Who plays as {name}? The results stay.</source>
      <translation>Quem joga como {name}? Os resultados ficam.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Quem começa</translation>
    </message>
    <message>
      <source>Who will be added</source>
      <translation>Quem será adicionado</translation>
    </message>
    <message>
      <source>Wins</source>
      <comment>a column of a score sheet</comment>
      <translation>Vitórias</translation>
    </message>
    <message>
      <source>Wins in a row: {current}. Most ever: {longest}.</source>
      <translation>Vitórias seguidas: {current}. Recorde: {longest}.</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>Vitórias – derrotas – empates</translation>
    </message>
    <message>
      <source>Wisely played.</source>
      <translation>Sábia jogada.</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>Com sorte média, você faria:</translation>
    </message>
    <message>
      <source>With help</source>
      <comment>a badge on a match</comment>
      <translation>Com ajuda</translation>
    </message>
    <message>
      <source>With nothing to remove, you pass.</source>
      <translation>Sem nada para remover, você passa a vez.</translation>
    </message>
    <message>
      <source>With these choices the match counts as played with help.</source>
      <translation>Com estas opções, conta como partida com ajuda.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <comment>a button: cancel one's own invitation</comment>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>Retirar o convite?</translation>
    </message>
    <message>
      <source>Without this copy, you cannot go back to the older version of the app.</source>
      <translation>Sem esta cópia, não dá para voltar à versão anterior do app.</translation>
    </message>
    <message>
      <source>Woof! Good one!</source>
      <translation>Au, au! Boa!</translation>
    </message>
    <message>
      <source>Woof! Play with me!</source>
      <translation>Au! Brinca comigo!</translation>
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
      <translation>Procurando a melhor jogada…</translation>
    </message>
    <message>
      <source>Would you like a head start?</source>
      <translation>Quer começar com vantagem?</translation>
    </message>
    <message>
      <source>Would you like an easier opponent?</source>
      <translation>Quer um rival mais fácil?</translation>
    </message>
    <message>
      <source>Would {name} like a head start?</source>
      <translation>{name} quer começar com vantagem?</translation>
    </message>
    <message>
      <source>Wow, nice line!</source>
      <translation>Uau, que linha!</translation>
    </message>
    <message>
      <source>Wow, you’re quick!</source>
      <translation>Uau, que rapidez!</translation>
    </message>
    <message>
      <source>Yes. Each roll is made from two secrets, one on each computer, so neither side can choose it or see it early.</source>
      <translation>Sim. Cada rolagem vem de dois segredos, um em cada computador, então ninguém pode escolhê-la nem vê-la antes da hora.</translation>
    </message>
    <message>
      <source>Yes. Every face is as likely as any other, and all the rolls are fixed before the match begins. Nothing that anyone does can change them, and the computer’s players never see them early.</source>
      <translation>Sim. Todas as faces têm a mesma chance, e as rolagens são definidas antes de a partida começar. Ninguém consegue mudá-las, e os jogadores do computador nunca as veem antes da hora.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Você</translation>
    </message>
    <message>
      <source>You and your friend must both type the same address. Your match goes on there.</source>
      <translation>Você e seu amigo precisam digitar o mesmo endereço. A partida continua lá.</translation>
    </message>
    <message>
      <source>You are X, and the die says what to do. Press Roll.</source>
      <translation>Você é o X, e o dado diz o que fazer. Aperte Rolar.</translation>
    </message>
    <message>
      <source>You are next.</source>
      <translation>Agora é você.</translation>
    </message>
    <message>
      <source>You are ready! Who would you like to play?</source>
      <translation>Você já sabe jogar! Com quem quer começar?</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>Você está rolando…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>Ninguém alcança mais você. Continue jogando ou termine já.</translation>
    </message>
    <message>
      <source>You are wearing it.</source>
      <translation>Você já está usando.</translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n marker(s) on the board.</source>
      <translation>
        <numerusform>Você começa com %n peça no tabuleiro.</numerusform>
        <numerusform>Você começa com %n peças no tabuleiro.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n round(s) won.</source>
      <translation>
        <numerusform>Você começa com %n rodada vencida.</numerusform>
        <numerusform>Você começa com %n rodadas vencidas.</numerusform>
      </translation>
    </message>
    <message>
      <source>You begin with a penalty of {penalty}.</source>
      <translation>Você começa com {penalty} de penalidade.</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>Dá para fazer depois, mas não conta nos seus dias seguidos.</translation>
    </message>
    <message>
      <source>You can make this roll with fewer numbers than {move}.</source>
      <translation>Dá para formar esta rolagem com menos números que {move}.</translation>
    </message>
    <message>
      <source>You can resume it where it stopped, or review it so far.</source>
      <translation>Você pode continuar de onde ela parou ou ver como foi até aqui.</translation>
    </message>
    <message>
      <source>You can split the total. Pick 2 and 3, which make 5 too.</source>
      <translation>Dá para separar o total. Escolha o 2 e o 3, que também somam 5.</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>Você pode vencer a partida nesta rodada.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and got ready for the totals that come most often.</source>
      <translation>Você riscou {move} e se preparou para os totais mais comuns.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and kept the most numbers for later.</source>
      <translation>Você riscou {move} e guardou o máximo de números para depois.</translation>
    </message>
    <message>
      <source>You crossed out {move}, which left you the most winning rolls.</source>
      <translation>Você riscou {move}, o que deixava mais rolagens vencedoras.</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>Você fechou uma diagonal.</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <comment>the column is now complete</comment>
      <translation>Você fechou a coluna {column}.</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <comment>the row is now complete</comment>
      <translation>Você fechou a fileira {row}.</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>Achou: {move} é a melhor jogada.</translation>
    </message>
    <message>
      <source>You found my den!</source>
      <translation>Achou a minha toca!</translation>
    </message>
    <message>
      <source>You found the best move: {move}.</source>
      <translation>Você achou a melhor jogada: {move}.</translation>
    </message>
    <message>
      <source>You gave up {move}, the marker that mattered least.</source>
      <translation>Você abriu mão de {move}, a peça que menos importava.</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>É só uma rolagem por turno.</translation>
    </message>
    <message>
      <source>You had a head start.</source>
      <translation>Você começou com vantagem.</translation>
    </message>
    <message>
      <source>You have agreed to the relay {relay}.</source>
      <translation>Você aceitou o retransmissor {relay}.</translation>
    </message>
    <message>
      <source>You have asked {name} to play again.</source>
      <translation>Você chamou {name} para jogar de novo.</translation>
    </message>
    <message>
      <source>You have beaten me. Congratulations.</source>
      <translation>Você me venceu. Parabéns.</translation>
    </message>
    <message>
      <source>You have learnt this one.</source>
      <translation>Esta você já aprendeu.</translation>
    </message>
    <message>
      <source>You have left this match.</source>
      <translation>Você saiu desta partida.</translation>
    </message>
    <message>
      <source>You have one try.</source>
      <translation>Você tem uma tentativa.</translation>
    </message>
    <message>
      <source>You have taught an old owl something. Well done.</source>
      <translation>Você ensinou algo a esta velha coruja. Parabéns.</translation>
    </message>
    <message>
      <source>You made a fork with {move}: two ways to win.</source>
      <translation>Você fez um garfo com {move}: dois jeitos de vencer.</translation>
    </message>
    <message>
      <source>You made me think. Shall we play again?</source>
      <translation>Você me fez pensar. Jogamos de novo?</translation>
    </message>
    <message>
      <source>You may cross out any numbers that add up to the total.</source>
      <translation>Você pode riscar quaisquer números que somem o total.</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>Você precisa de mais uma na linha de {first} a {last}.</translation>
    </message>
    <message>
      <source>You need two dice and a pencil. Take turns to roll, and to start a round.</source>
      <translation>Vocês precisam de dois dados e um lápis. Revezem-se para jogar os dados e para começar a rodada.</translation>
    </message>
    <message>
      <source>You outfoxed me! Another chase?</source>
      <translation>Você me venceu na esperteza! Outra corrida?</translation>
    </message>
    <message>
      <source>You play like {level}.</source>
      <translation>Você joga como {level}.</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>Você joga com {marker}.</translation>
    </message>
    <message>
      <source>You played {cells}.</source>
      <translation>Você jogou {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and crossed out {numbers}.</source>
      <translation>Você tirou {roll} e riscou {numbers}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and placed on {cells}.</source>
      <translation>Você tirou {roll} e colocou em {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and played {cells}.</source>
      <translation>Você tirou {roll} e jogou {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>Você tirou {roll} e removeu o {marker} de {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll}.</source>
      <translation>Você tirou {roll}.</translation>
    </message>
    <message>
      <source>You said: {remark}</source>
      <translation>Você disse: {remark}</translation>
    </message>
    <message>
      <source>You saw the win, and finished the line with {move}.</source>
      <translation>Você viu como vencer e fechou a linha com {move}.</translation>
    </message>
    <message>
      <source>You spoiled the other side’s line at {move}.</source>
      <translation>Você estragou a linha do rival em {move}.</translation>
    </message>
    <message numerus="yes">
      <source>You still won %n round(s).</source>
      <translation>
        <numerusform>Mesmo assim, você venceu %n rodada.</numerusform>
        <numerusform>Mesmo assim, você venceu %n rodadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>You take a penalty of {penalty}.</source>
      <translation>Você leva {penalty} de penalidade.</translation>
    </message>
    <message>
      <source>You win round {round}</source>
      <translation>Você vence a rodada {round}</translation>
    </message>
    <message>
      <source>You win the round on {ways} of 36 rolls</source>
      <translation>Você vence a rodada com {ways} de 36 rolagens</translation>
    </message>
    <message>
      <source>You win the round with a roll of {totals}.</source>
      <translation>Você vence a rodada se tirar {totals}.</translation>
    </message>
    <message>
      <source>You won</source>
      <translation>Você venceu</translation>
    </message>
    <message>
      <source>You won round {round}.</source>
      <translation>Você venceu a rodada {round}.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Você venceu!</translation>
    </message>
    <message>
      <source>You won! I’m flapping my wings for you!</source>
      <translation>Você ganhou! Bato as asinhas pra você!</translation>
    </message>
    <message>
      <source>You won! Will you play me again?</source>
      <translation>Você ganhou! Joga comigo de novo?</translation>
    </message>
    <message>
      <source>You won! You’re my best friend. Again?</source>
      <translation>Você ganhou! É minha pessoa favorita. De novo?</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>Você venceu por {winner} a {loser}</translation>
    </message>
    <message>
      <source>You won. Purr. Well played.</source>
      <translation>Você ganhou. Ronrom. Jogou bem.</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>Suas chances são de {chances}.</translation>
    </message>
    <message>
      <source>Your chances went from {before} to {after}.</source>
      <translation>Suas chances foram de {before} para {after}.</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>Suas chances, turno a turno</translation>
    </message>
    <message>
      <source>Your column needs the 1. Pick 1 and 6, which make 7.</source>
      <translation>Falta o 1 na sua coluna. Escolha o 1 e o 6, que somam 7.</translation>
    </message>
    <message>
      <source>Your counts against {other} in {game} start again from zero. No match is deleted.</source>
      <translation>Seu placar contra {other} em {game} volta a zero. Nenhuma partida é excluída.</translation>
    </message>
    <message>
      <source>Your files</source>
      <translation>Seus arquivos</translation>
    </message>
    <message>
      <source>Your friend has a newer version of this app, so update yours to play.</source>
      <translation>Seu amigo tem uma versão mais nova do app. Atualize a sua para jogar.</translation>
    </message>
    <message>
      <source>Your friend is away, so that was not sent.</source>
      <translation>Seu amigo está ausente, então isso não foi enviado.</translation>
    </message>
    <message>
      <source>Your friend is away. The match begins when they next open the app.</source>
      <translation>Seu amigo não está aqui. A partida começa quando ele abrir o app.</translation>
    </message>
    <message>
      <source>Your friend is still playing. Leave the match first, under Friends.</source>
      <translation>Seu amigo ainda está jogando. Primeiro saia da partida, em Amigos.</translation>
    </message>
    <message>
      <source>Your friend will be told. The match stays in History as unfinished, and cannot be resumed.</source>
      <translation>Seu amigo será avisado. A partida fica no Histórico como inacabada e não pode continuar.</translation>
    </message>
    <message>
      <source>Your friend’s app sent a turn that does not fit the rules, the dice or this match, so it was not played.</source>
      <translation>O app do seu amigo mandou um turno que não bate com as regras, os dados ou esta partida, e ele não foi jogado.</translation>
    </message>
    <message>
      <source>Your friend’s code</source>
      <translation>Código do seu amigo</translation>
    </message>
    <message>
      <source>Your friend’s invitation names the game.</source>
      <translation>O convite do seu amigo já diz qual é o jogo.</translation>
    </message>
    <message>
      <source>Your latest answers under Learn could not be saved.</source>
      <translation>Não foi possível salvar suas últimas respostas em Aprender.</translation>
    </message>
    <message>
      <source>Your marker</source>
      <translation>Sua peça</translation>
    </message>
    <message>
      <source>Your match with a friend is waiting in this position, so it shows no scores.</source>
      <translation>Sua partida com um amigo está nesta posição, então as avaliações não aparecem.</translation>
    </message>
    <message>
      <source>Your matches cannot be read just now. They will show here when they can.</source>
      <translation>Não dá para ler suas partidas agora. Elas aparecem aqui assim que der.</translation>
    </message>
    <message>
      <source>Your matches stay in History. To play each other again, you will need a new code.</source>
      <translation>Suas partidas ficam no Histórico. Para jogar de novo, vocês vão precisar de outro código.</translation>
    </message>
    <message>
      <source>Your move has been sent.</source>
      <translation>Sua jogada foi enviada.</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>Sua jogada ainda não foi enviada.</translation>
    </message>
    <message>
      <source>Your move on turn {turn} cost a lot.</source>
      <translation>Sua jogada no turno {turn} custou caro.</translation>
    </message>
    <message>
      <source>Your moves gave away far fewer chances.</source>
      <translation>Suas jogadas cederam bem menos.</translation>
    </message>
    <message>
      <source>Your moves gave away fewer chances.</source>
      <translation>Suas jogadas cederam um pouco menos.</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when the app connects. Anyone who uses it can see when you move, and when you are looking at your friends. They can hold your match up, but cannot read names or moves, or change the dice. You can stop using it under Friends.</source>
      <translation>Suas jogadas viajam por um retransmissor, o computador em {relay}. Ele não é nosso. Ele vê seu endereço de rede e quando o app se conecta. Qualquer pessoa que o use pode ver quando você joga e quando está olhando seus amigos. Ela pode atrasar sua partida, mas não ler nomes ou jogadas, nem mudar as rolagens. Você pode parar de usá-lo em Amigos.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Seu nome</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>Como você joga</translation>
    </message>
    <message>
      <source>Your play is not being saved, because {reason}. You can keep playing.</source>
      <translation>O que você joga não está sendo salvo, porque {reason}. Você pode continuar jogando.</translation>
    </message>
    <message>
      <source>Your players and matches have gone from this computer, but there are copies of them.</source>
      <translation>Seus jogadores e partidas sumiram deste computador, mas há cópias deles.</translation>
    </message>
    <message>
      <source>Your rating in {game}.</source>
      <translation>Sua pontuação em {game}.</translation>
    </message>
    <message>
      <source>Your rating in {game}. The idea that you miss most:</source>
      <translation>Sua pontuação em {game}. A ideia que você mais erra:</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Sua pontuação: {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>Sua pontuação: {rating} ({change})</translation>
    </message>
    <message>
      <source>Your round. Well done.</source>
      <translation>Rodada sua. Parabéns.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version, so changes last for this run only.</source>
      <translation>Suas configurações são de uma versão mais nova, então as mudanças só valem até você sair.</translation>
    </message>
    <message>
      <source>Your settings are not being saved: {reason}.</source>
      <translation>Suas configurações não estão sendo salvas: {reason}.</translation>
    </message>
    <message>
      <source>Your settings cannot be read: {reason}.</source>
      <translation>Não é possível ler suas configurações: {reason}.</translation>
    </message>
    <message>
      <source>Your settings file is damaged, so changes last for this run only.</source>
      <translation>Seu arquivo de configurações está danificado, então as mudanças só valem até você sair.</translation>
    </message>
    <message>
      <source>Your settings file was damaged: what could be read is kept, and the file is now {path}.</source>
      <translation>Seu arquivo de configurações estava danificado: o que deu para ler foi mantido, e o arquivo agora é {path}.</translation>
    </message>
    <message>
      <source>Your shelf</source>
      <comment>where a player's hats, cups and feats stand</comment>
      <translation>Sua estante</translation>
    </message>
    <message>
      <source>Your slips</source>
      <translation>Seus erros</translation>
    </message>
    <message>
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>Não é possível ler suas partidas salvas, porque {reason}.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <comment>a button: from the example to the positions to try</comment>
      <translation>Sua vez</translation>
    </message>
    <message>
      <source>Your turn is next. You can roll once {name}’s app has answered.</source>
      <translation>Agora é você. Dá para rolar assim que o app de {name} responder.</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <comment>Roll is the button that throws the dice</comment>
      <translation>Sua vez. Aperte Rolar.</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position, so its scores are hidden. See them under Moves.</source>
      <translation>Sua partida inacabada está nesta posição, então as avaliações estão ocultas. Veja-as em Jogadas.</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position. It will count as played with help.</source>
      <translation>Sua partida inacabada está nesta posição. Ela vai contar como partida com ajuda.</translation>
    </message>
    <message>
      <source>accuracy, down {points}</source>
      <translation>precisão, caiu {points}</translation>
    </message>
    <message>
      <source>accuracy, steady</source>
      <translation>precisão, estável</translation>
    </message>
    <message>
      <source>accuracy, up {points}</source>
      <translation>precisão, subiu {points}</translation>
    </message>
    <message>
      <source>against {name}</source>
      <translation>contra {name}</translation>
    </message>
    <message>
      <source>another program is holding the database</source>
      <translation>outro programa está usando o banco de dados</translation>
    </message>
    <message>
      <source>answers to each day’s five, and your days in a row</source>
      <translation>as respostas aos cinco de cada dia e, com elas, a sequência</translation>
    </message>
    <message>
      <source>answers to puzzles</source>
      <translation>as respostas aos desafios</translation>
    </message>
    <message>
      <source>before deleting</source>
      <comment>a copy that was made before players were deleted</comment>
      <translation>antes de excluir</translation>
    </message>
    <message>
      <source>before the upgrade</source>
      <comment>a copy that an older version of the app can open</comment>
      <translation>antes de atualizar</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>melhor jogada</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>dá para escolher</translation>
    </message>
    <message numerus="yes">
      <source>comes %n time(s) in {rolls}</source>
      <comment>how likely a roll is</comment>
      <translation>
        <numerusform>sai %n vez em {rolls}</numerusform>
        <numerusform>sai %n vezes em {rolls}</numerusform>
      </translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>riscado</translation>
    </message>
    <message>
      <source>cup match</source>
      <translation>de torneio</translation>
    </message>
    <message>
      <source>cups</source>
      <comment>in a list of what is stored</comment>
      <translation>torneios</translation>
    </message>
    <message>
      <source>d MMM</source>
      <comment>a day and a short month, in Qt's date format</comment>
      <translation>d MMM</translation>
    </message>
    <message>
      <source>dropped out</source>
      <comment>of a cup</comment>
      <translation>desistiu</translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>obtida %n vez</numerusform>
        <numerusform>obtida %n vezes</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <comment>of a cell</comment>
      <translation>vazia</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>importada</translation>
    </message>
    <message>
      <source>in the winning line</source>
      <translation>na linha vencedora</translation>
    </message>
    <message>
      <source>is a directory</source>
      <translation>é uma pasta</translation>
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
      <translation>não há espaço no dispositivo</translation>
    </message>
    <message>
      <source>no such file or directory</source>
      <translation>o arquivo ou a pasta não existe</translation>
    </message>
    <message>
      <source>none</source>
      <translation>nada</translation>
    </message>
    <message>
      <source>not earned yet</source>
      <translation>ainda não obtida</translation>
    </message>
    <message>
      <source>of {count}</source>
      <comment>80% of 50</comment>
      <translation>de {count}</translation>
    </message>
    <message>
      <source>open</source>
      <comment>of a number that is not crossed out</comment>
      <translation>livre</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>a permissão foi negada</translation>
    </message>
    <message>
      <source>picked</source>
      <comment>of a cell</comment>
      <translation>na seleção</translation>
    </message>
    <message>
      <source>read-only file system</source>
      <translation>o sistema de arquivos é somente leitura</translation>
    </message>
    <message>
      <source>rolled {roll}, crossed {numbers}</source>
      <translation>tirou {roll}, riscou {numbers}</translation>
    </message>
    <message>
      <source>rolled {roll}, passed</source>
      <translation>tirou {roll}, passou</translation>
    </message>
    <message>
      <source>rolled {roll}, placed on {cells}</source>
      <translation>tirou {roll}, colocou em {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, played {cells}</source>
      <translation>tirou {roll}, jogou {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, removed the {marker} on {cells}</source>
      <translation>tirou {roll}, removeu o {marker} de {cells}</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>cheio: você · vazado: rival · linha: esperado</translation>
    </message>
    <message>
      <source>the copy cannot be read</source>
      <translation>não dá para ler a cópia</translation>
    </message>
    <message>
      <source>the data folder cannot be written to</source>
      <translation>não é possível gravar na pasta de dados</translation>
    </message>
    <message>
      <source>the data folder is read-only</source>
      <translation>a pasta de dados é somente leitura</translation>
    </message>
    <message>
      <source>the database is damaged</source>
      <translation>o banco de dados está danificado</translation>
    </message>
    <message>
      <source>the database is from a newer version of tictacdice</source>
      <translation>o banco de dados é de uma versão mais nova do tictacdice</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>o disco está cheio</translation>
    </message>
    <message>
      <source>the disk is too full for a copy of the database</source>
      <translation>não cabe no disco uma cópia do banco de dados</translation>
    </message>
    <message>
      <source>the disk reports a fault</source>
      <translation>o disco indica uma falha</translation>
    </message>
    <message>
      <source>the players' names, pictures and choices</source>
      <translation>os nomes, as figuras e as opções dos jogadores</translation>
    </message>
    <message>
      <source>there is no database at {path}</source>
      <translation>não há banco de dados em {path}</translation>
    </message>
    <message>
      <source>with help</source>
      <comment>a remark on a match</comment>
      <translation>com ajuda</translation>
    </message>
    <message>
      <source>would need {sum}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>faltaria somar {sum}</translation>
    </message>
    <message>
      <source>would win on {rolls}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>venceria com {rolls}</translation>
    </message>
    <message>
      <source>your friends elsewhere, who would need a new code</source>
      <translation>seus amigos a distância, que precisariam de um código novo</translation>
    </message>
    <message>
      <source>your progress with your slips</source>
      <translation>seu progresso com os seus erros</translation>
    </message>
    <message>
      <source>{cell} cannot be played now.</source>
      <translation>Não dá para jogar {cell} agora.</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}. Esquerda e Direita percorrem os turnos.</translation>
    </message>
    <message>
      <source>{feat}! {meaning}.</source>
      <comment>the name of a feat, and what it takes</comment>
      <translation>{feat}! {meaning}.</translation>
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
      <translation>{most} ou {last}</translation>
    </message>
    <message>
      <source>{names} are tied for first place</source>
      <translation>{names} empataram em primeiro lugar</translation>
    </message>
    <message>
      <source>{names} share the cup!</source>
      <translation>{names} dividem a taça!</translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n marker(s) on the board.</source>
      <translation>
        <numerusform>{name} começa com %n peça no tabuleiro.</numerusform>
        <numerusform>{name} começa com %n peças no tabuleiro.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n round(s) won.</source>
      <translation>
        <numerusform>{name} começa com %n rodada vencida.</numerusform>
        <numerusform>{name} começa com %n rodadas vencidas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} begins with a penalty of {penalty}.</source>
      <translation>{name} começa com {penalty} de penalidade.</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>{name} pode vencer a partida nesta rodada.</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>{name} fechou uma diagonal.</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>{name} fechou a coluna {column}.</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>{name} fechou a fileira {row}.</translation>
    </message>
    <message>
      <source>{name} goes first. Press Roll to begin.</source>
      <translation>{name} joga primeiro. Aperte Rolar para começar.</translation>
    </message>
    <message>
      <source>{name} had a head start.</source>
      <translation>{name} começou com vantagem.</translation>
    </message>
    <message>
      <source>{name} has dropped out.</source>
      <translation>{name} desistiu.</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>{name} saiu desta partida.</translation>
    </message>
    <message>
      <source>{name} is already here.</source>
      <translation>{name} já está aqui.</translation>
    </message>
    <message>
      <source>{name} is away.</source>
      <translation>{name} está ausente.</translation>
    </message>
    <message>
      <source>{name} is here.</source>
      <translation>{name} está aqui.</translation>
    </message>
    <message>
      <source>{name} is listed twice. Add an initial if there are two.</source>
      <translation>{name} aparece duas vezes. Acrescente uma inicial se forem dois.</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>Agora é {name}.</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name} está rolando…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>Não dá mais para alcançar {name}. Continue jogando ou termine já.</translation>
    </message>
    <message>
      <source>{name} is too long for a name.</source>
      <translation>{name} é longo demais para um nome.</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>{name} precisa de mais uma na linha de {first} a {last}.</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name} jogou {cells}.</translation>
    </message>
    <message>
      <source>{name} plays like {level}.</source>
      <translation>{name} joga como {level}.</translation>
    </message>
    <message>
      <source>{name} plays {marker}.</source>
      <translation>{name} joga com {marker}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and crossed out {numbers}.</source>
      <translation>{name} tirou {roll} e riscou {numbers}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and placed on {cells}.</source>
      <translation>{name} tirou {roll} e colocou em {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and played {cells}.</source>
      <translation>{name} tirou {roll} e jogou {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>{name} tirou {roll} e removeu o {marker} de {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll}.</source>
      <translation>{name} tirou {roll}.</translation>
    </message>
    <message>
      <source>{name} says: {remark}</source>
      <translation>{name} diz: {remark}</translation>
    </message>
    <message>
      <source>{name} takes a penalty of {penalty}.</source>
      <translation>{name} leva {penalty} de penalidade.</translation>
    </message>
    <message>
      <source>{name} was deleted.</source>
      <translation>Excluímos {name}.</translation>
    </message>
    <message>
      <source>{name} was not opened: {cause}</source>
      <translation>Não foi possível abrir {name}. {cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>{name} vence a rodada {round}</translation>
    </message>
    <message>
      <source>{name} wins the cup!</source>
      <translation>{name} leva a taça!</translation>
    </message>
    <message>
      <source>{name} wins the round on {ways} of 36 rolls</source>
      <translation>{name} vence a rodada com {ways} de 36 rolagens</translation>
    </message>
    <message>
      <source>{name} wins the round with a roll of {totals}.</source>
      <translation>{name} vence a rodada se tirar {totals}.</translation>
    </message>
    <message>
      <source>{name} won</source>
      <translation>{name} venceu</translation>
    </message>
    <message>
      <source>{name} won round {round}.</source>
      <translation>{name} venceu a rodada {round}.</translation>
    </message>
    <message>
      <source>{name} won!</source>
      <translation>{name} venceu!</translation>
    </message>
    <message>
      <source>{name} won, {winner} to {loser}</source>
      <translation>{name} venceu por {winner} a {loser}</translation>
    </message>
    <message>
      <source>{name} would like a rematch.</source>
      <translation>{name} quer revanche.</translation>
    </message>
    <message>
      <source>{name} would like to play another game. You can see which under Friends.</source>
      <translation>{name} quer jogar outro jogo. Veja qual em Amigos.</translation>
    </message>
    <message>
      <source>{name} would like to play {game}.</source>
      <translation>{name} quer jogar {game}.</translation>
    </message>
    <message>
      <source>{name}, how many dots are there in all?</source>
      <translation>{name}, quantos pontinhos há ao todo?</translation>
    </message>
    <message>
      <source>{name}, in {file}</source>
      <translation>{name}, em {file}</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}, é sua vez. Aperte Rolar.</translation>
    </message>
    <message>
      <source>{name}, on this computer</source>
      <translation>{name}, neste computador</translation>
    </message>
    <message>
      <source>{name}, pick a cell.</source>
      <translation>{name}, escolha uma casa.</translation>
    </message>
    <message>
      <source>{name}, pick an empty cell.</source>
      <translation>{name}, escolha uma casa vazia.</translation>
    </message>
    <message>
      <source>{name}, pick an {marker} to remove.</source>
      <translation>{name}, escolha um {marker} para remover.</translation>
    </message>
    <message>
      <source>{name}, pick numbers that add up to {roll}.</source>
      <translation>{name}, escolha números que somem {roll}.</translation>
    </message>
    <message>
      <source>{name}, pick two empty cells.</source>
      <translation>{name}, escolha duas casas vazias.</translation>
    </message>
    <message>
      <source>{name}, playing {marker}</source>
      <translation>{name}, com {marker}</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, the winner</source>
      <translation>{name}, com {marker}, venceu</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, to move</source>
      <translation>{name}, com {marker}, joga agora</translation>
    </message>
    <message>
      <source>{name}, roll, then pick what you rolled.</source>
      <translation>{name}, role e escolha o que saiu.</translation>
    </message>
    <message>
      <source>{name}, row {row}, column {column}</source>
      <translation>{name}, fileira {row}, coluna {column}</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s).</source>
      <translation>
        <numerusform>{name}: %n ponto.</numerusform>
        <numerusform>{name}: %n pontos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name}: %n vitória</numerusform>
        <numerusform>{name}: %n vitórias</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}: I add up myself</source>
      <translation>{name}: eu faço a soma</translation>
    </message>
    <message>
      <source>{name}: crossed out {crossed}; open {open}.</source>
      <translation>{name}: riscados, {crossed}; livres, {open}.</translation>
    </message>
    <message>
      <source>{name}’s chances</source>
      <translation>Chances de {name}</translation>
    </message>
    <message>
      <source>{name}’s chances are {chances}.</source>
      <translation>As chances de {name} são de {chances}.</translation>
    </message>
    <message>
      <source>{name}’s chances went from {before} to {after}.</source>
      <translation>As chances de {name} foram de {before} para {after}.</translation>
    </message>
    <message>
      <source>{name}’s latest link</source>
      <translation>Último elo ({name})</translation>
    </message>
    <message>
      <source>{name}’s move on turn {turn} cost a lot.</source>
      <translation>A jogada de {name} no turno {turn} custou caro.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away far fewer chances.</source>
      <translation>As jogadas de {name} cederam bem menos.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away fewer chances.</source>
      <translation>As jogadas de {name} cederam um pouco menos.</translation>
    </message>
    <message>
      <source>{number} is already crossed out.</source>
      <translation>O {number} já está riscado.</translation>
    </message>
    <message>
      <source>{number} is more than the roll of {roll}.</source>
      <translation>O {number} é maior que a rolagem de {roll}.</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>{number}. The best move is {move}.</source>
      <translation>{number}. A melhor jogada é {move}.</translation>
    </message>
    <message numerus="yes">
      <source>{number}. The total is {total}, and there are %n way(s): {ways}</source>
      <translation>
        <numerusform>{number}. O total é {total}, e há %n jeito: {ways}</numerusform>
        <numerusform>{number}. O total é {total}, e há %n jeitos: {ways}</numerusform>
      </translation>
    </message>
    <message>
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked} não combina com {dropped}, então você recomeça com {picked}.</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll}: você {own}, esperado {own_due}; rival {other}, esperado {other_due}</translation>
    </message>
    <message numerus="yes">
      <source>{share} of %n answer(s)</source>
      <translation>
        <numerusform>{share} de %n resposta</numerusform>
        <numerusform>{share} de %n respostas</numerusform>
      </translation>
    </message>
    <message>
      <source>{slip}: {move} took your chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: {move} baixou suas chances de {best} para {played}.</translation>
    </message>
    <message>
      <source>{slip}: {move} took {name}’s chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: {move} baixou as chances de {name} de {best} para {played}.</translation>
    </message>
    <message>
      <source>{sum} and {lack} more make {roll}.</source>
      <translation>{sum} mais {lack} dá {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>Até agora, {sum}. Some mais {lack} para dar {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. How many more make {roll}?</source>
      <translation>Até agora, {sum}. Quanto falta para {roll}?</translation>
    </message>
    <message>
      <source>{sum}. Confirm to cross them out.</source>
      <translation>{sum}. Confirme para riscar.</translation>
    </message>
    <message>
      <source>{title}.</source>
      <comment>a heading made into a sentence</comment>
      <translation>{title}.</translation>
    </message>
    <message>
      <source>{total} (cross out {numbers})</source>
      <translation>{total} (risque {numbers})</translation>
    </message>
    <message>
      <source>{ways} of 36 rolls win</source>
      <comment>they would win the round</comment>
      <translation>Vence com {ways} de 36 rolagens</translation>
    </message>
    <message>
      <source>“Adding” shows how many of the latest {count} answers in “I add up myself” were right at the first try.</source>
      <translation>Somas é a parte certa de primeira, das últimas {count} respostas com “Eu faço a soma”.</translation>
    </message>
    <message>
      <source>“Make it even” uses this level until their matches show how well they play.</source>
      <translation>Equilibrar usa este nível até que as partidas mostrem como a pessoa joga.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here something else matters more.</source>
      <comment>the name of a lesson</comment>
      <translation>“{lesson}” costuma ajudar, mas aqui outra coisa importa mais.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here “{other}” matters more.</source>
      <comment>the names of two lessons</comment>
      <translation>“{lesson}” costuma ajudar, mas aqui vale mais “{other}”.</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>“{name}”</translation>
    </message>
  </context>
</TS>
