<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_BR">
  <context>
    <name>tictacdice</name>
    <message>
      <source>"{cell}" is not on the grid.</source>
      <translation>"{cell}" não está na cartela.</translation>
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
      <source>%n feat(s)</source>
      <translation>
        <numerusform>%n conquista</numerusform>
        <numerusform>%n conquistas</numerusform>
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
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>Não foi possível salvar %n partida. Exportar a guarda em um arquivo, onde você escolher.</numerusform>
        <numerusform>Não foi possível salvar %n partidas. Exportar guarda cada uma em um arquivo, onde você escolher.</numerusform>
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
      <source>%n position(s) from your own matches to try again.</source>
      <translation>
        <numerusform>%n posição das suas partidas para tentar de novo.</numerusform>
        <numerusform>%n posições das suas partidas para tentar de novo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n position(s) to try again under Learn.</source>
      <translation>
        <numerusform>%n posição para tentar de novo em Aprender.</numerusform>
        <numerusform>%n posições para tentar de novo em Aprender.</numerusform>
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
      <source>%n round(s) to {lost}, with the lower total: {low} to {high}</source>
      <translation>
        <numerusform>%n rodada a {lost}, menor total: {low} a {high}</numerusform>
        <numerusform>%n rodadas a {lost}, menor total: {low} a {high}</numerusform>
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
      <source>%n solved.</source>
      <comment>puzzles</comment>
      <translation>
        <numerusform>%n resolvido.</numerusform>
        <numerusform>%n resolvidos.</numerusform>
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
      <source>%n unfinished match(es) against the computer will then count as assisted.</source>
      <translation>
        <numerusform>%n partida inacabada contra o computador passará a ser com ajuda.</numerusform>
        <numerusform>%n partidas inacabadas contra o computador passarão a ser com ajuda.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n vitória</numerusform>
        <numerusform>%n vitórias</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>&amp;Sobre o tictacdice</translation>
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
      <source>&amp;Keys</source>
      <translation>&amp;Teclas</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Idioma</translation>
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
      <source>&amp;Quit</source>
      <translation>&amp;Sair</translation>
    </message>
    <message>
      <source>&amp;Read out the position</source>
      <translation>&amp;Ler a posição em voz alta</translation>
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
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>A blunder: {move} took the chances from {best} to {played}.</source>
      <translation>Erro grave: {move} baixou as chances de {best} para {played}.</translation>
    </message>
    <message>
      <source>A code has 13 letters and digits, in three groups, and there is none here.</source>
      <translation>Um código tem 13 letras e números, em três grupos, e aqui não há nenhum.</translation>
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
      <source>A draw, {winner} to {loser}</source>
      <translation>Empate, {winner} a {loser}</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>Empate. Vamos tentar de novo?</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <translation>Amigo a distância</translation>
    </message>
    <message>
      <source>A handy four, that.</source>
      <translation>Belo quatro, hein?</translation>
    </message>
    <message>
      <source>A match that a friend or you have left cannot go on.</source>
      <translation>Se você ou seu amigo saiu de uma partida, ela não pode continuar.</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>Uma partida com um amigo só pode ser revisada depois de acabar.</translation>
    </message>
    <message>
      <source>A match with a friend cannot be read: {reason}.</source>
      <translation>Não é possível ler uma partida com um amigo: {reason}.</translation>
    </message>
    <message>
      <source>A match with a friend needs a newer version of this app, and was left as it is.</source>
      <translation>Uma partida com um amigo precisa de uma versão mais nova do app e ficou como estava.</translation>
    </message>
    <message>
      <source>A match with a friend was damaged, and its file is now {path}.</source>
      <translation>Uma partida com um amigo estava danificada, e o arquivo dela agora é {path}.</translation>
    </message>
    <message>
      <source>A mistake: {move} took the chances from {best} to {played}.</source>
      <translation>Erro: {move} baixou as chances de {best} para {played}.</translation>
    </message>
    <message>
      <source>A name in the record has more characters than the limit of {limit}.</source>
      <translation>Um nome no registro passa do limite de {limit} caracteres.</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>Falta a parte do app que conecta você aos amigos. Instale o app de novo.</translation>
    </message>
    <message>
      <source>A pass seems to be missing between turns {after} and {before}, since "{move}" is not legal at turn {turn}.</source>
      <translation>Parece que falta passar a vez entre os turnos {after} e {before}, pois "{move}" não vale no turno {turn}.</translation>
    </message>
    <message>
      <source>A pass seems to be missing just before turn {gap}, since "{move}" is not legal at turn {turn}.</source>
      <translation>Parece que falta passar a vez logo antes do turno {gap}, pois "{move}" não vale no turno {turn}.</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, or as that name, a colon and a port number.</source>
      <translation>Para indicar um retransmissor, escreva o nome de um computador, sozinho ou seguido de dois-pontos e do número da porta.</translation>
    </message>
    <message>
      <source>A relay's port is a number from 1 to 65535.</source>
      <translation>A porta de um retransmissor é um número de 1 a 65535.</translation>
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
      <source>A roll of {roll} is impossible, since rolls run from {lowest} to {highest}.</source>
      <translation>Uma rolagem de {roll} é impossível: as rolagens vão de {lowest} a {highest}.</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>Vencer uma rodada na primeira jogada</translation>
    </message>
    <message>
      <source>A side cannot have {wins} wins.</source>
      <translation>Um lado não pode ter {wins} vitórias.</translation>
    </message>
    <message>
      <source>A side with {wins} wins has already won the match, so nobody is to move.</source>
      <translation>Um lado com {wins} vitórias já venceu a partida, então não é a vez de ninguém.</translation>
    </message>
    <message>
      <source>A slip: {move} took the chances from {best} to {played}.</source>
      <translation>Deslize: {move} baixou as chances de {best} para {played}.</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>Uma partida salva está danificada e ficou como estava. {cause}</translation>
    </message>
    <message>
      <source>A total of {total} is impossible, since totals run from 0 to {limit}.</source>
      <translation>Um total de {total} é impossível: os totais vão de 0 a {limit}.</translation>
    </message>
    <message>
      <source>A win against Perfect</source>
      <translation>Uma vitória contra Perfeito</translation>
    </message>
    <message>
      <source>A win from two rounds down</source>
      <translation>Vencer estando duas rodadas atrás</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Sobre</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Precisão</translation>
    </message>
    <message>
      <source>Accuracy {accuracy}</source>
      <translation>Precisão {accuracy}</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>Após {better}, %n casa fecharia uma linha para {marker}. Após {move}, {count}.</numerusform>
        <numerusform>Após {better}, %n casas fechariam uma linha para {marker}. Após {move}, {count}.</numerusform>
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
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>Após {better}, {marker} ameaça vencer com %n de 6 rolagens. Após {move}, com {count} de 6.</numerusform>
        <numerusform>Após {better}, {marker} ameaça vencer com %n de 6 rolagens. Após {move}, com {count} de 6.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>Após {move}, {marker} pode vencer em seguida com {count} de 6 rolagens. Após {better}, com %n de 6.</numerusform>
        <numerusform>Após {move}, {marker} pode vencer em seguida com {count} de 6 rolagens. Após {better}, com %n de 6.</numerusform>
      </translation>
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
      <source>Alden</source>
      <translation>Alden</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>Alden joga com juízo, mas dá para ganhar dele.</translation>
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
      <source>An unfinished match of yours has these same dice, so it now counts as assisted.</source>
      <translation>Você tem uma partida inacabada com estas mesmas rolagens, então ela agora conta como partida com ajuda.</translation>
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
      <source>Another day’s five</source>
      <translation>Os cinco de outro dia</translation>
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
      <source>As many as you like, from any game, at your level.</source>
      <translation>Quantos você quiser, de qualquer jogo, no seu nível.</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>Como no &amp;sistema</translation>
    </message>
    <message>
      <source>Assisted</source>
      <translation>Com ajuda</translation>
    </message>
    <message>
      <source>At line {line}, a quote is opened and not closed.</source>
      <translation>Na linha {line}, há aspas que abrem e não fecham.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, "{word}" needs double quotes around it.</source>
      <translation>Na linha {line}, coluna {column}, "{word}" precisa ficar entre aspas duplas.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a backslash must be typed twice.</source>
      <translation>Na linha {line}, coluna {column}, a barra invertida deve ser digitada duas vezes.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a colon is missing.</source>
      <translation>Na linha {line}, coluna {column}, faltam os dois-pontos.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, a comma is missing.</source>
      <translation>Na linha {line}, coluna {column}, falta uma vírgula.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the {word} does not match the bracket that is open.</source>
      <translation>Na linha {line}, coluna {column}, o sinal {word} não combina com a chave ou o colchete que foi aberto.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comma after the last item, so remove it.</source>
      <translation>Na linha {line}, coluna {column}, há uma vírgula depois do último item. Apague-a.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comma too many.</source>
      <translation>Na linha {line}, coluna {column}, há uma vírgula sobrando.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a comment, which a record cannot have.</source>
      <translation>Na linha {line}, coluna {column}, há um comentário, o que um registro não pode ter.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a curly quote, so type a straight " in its place.</source>
      <translation>Na linha {line}, coluna {column}, há aspas curvas. Digite aspas retas (") no lugar.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a hidden character, {word}, so remove it.</source>
      <translation>Na linha {line}, coluna {column}, há um caractere oculto, {word}. Apague-o.</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, there is a single quote, so type " in its place.</source>
      <translation>Na linha {line}, coluna {column}, há aspas simples. Digite " no lugar.</translation>
    </message>
    <message>
      <source>At line {line}, there is text outside the brackets of the record, so remove it.</source>
      <translation>Na linha {line}, há texto fora das chaves do registro. Apague-o.</translation>
    </message>
    <message>
      <source>At turn {turn}, "pass" is not a legal move, since a roll of {roll} can be played.</source>
      <translation>No turno {turn}, "pass" não vale, pois dá para jogar com uma rolagem de {roll}.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move for a roll of {roll}.</source>
      <translation>No turno {turn}, "{move}" não é uma jogada válida para uma rolagem de {roll}.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} places one marker on an empty cell.</source>
      <translation>No turno {turn}, a jogada "{move}" não vale, pois um {roll} coloca uma peça em uma casa vazia.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} places two markers on empty cells.</source>
      <translation>No turno {turn}, a jogada "{move}" não vale, pois um {roll} coloca duas peças em casas vazias.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the mover.</source>
      <translation>No turno {turn}, a jogada "{move}" não vale, pois um {roll} remove uma peça de quem joga.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the other side.</source>
      <translation>No turno {turn}, a jogada "{move}" não vale, pois um {roll} remove uma peça do rival.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since it does not add up to {roll}.</source>
      <translation>No turno {turn}, a jogada "{move}" não vale, pois não soma {roll}.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a legal move, since it has a number that is already crossed out.</source>
      <translation>No turno {turn}, a jogada "{move}" não vale, pois tem um número já riscado.</translation>
    </message>
    <message>
      <source>At turn {turn}, "{move}" is not a move of this game.</source>
      <translation>No turno {turn}, "{move}" não é uma jogada deste jogo.</translation>
    </message>
    <message>
      <source>At turn {turn}, a pass is missing, since the roll there is {due}, which cannot be played.</source>
      <translation>No turno {turn}, falta passar a vez, pois ali a rolagem é {due}, que não pode ser jogada.</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>No turno {turn}, a partida já tinha acabado.</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "roll" that lists the dice, and a "move".</source>
      <translation>No turno {turn}, o registro precisa de um "roll" com a lista dos dados e de um "move".</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is a total of {total}, but the record needs each die, such as {example}.</source>
      <translation>No turno {turn}, a rolagem é um total de {total}, mas o registro precisa de cada dado, como em {example}.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the seed gives {due}.</source>
      <translation>No turno {turn}, a rolagem é {roll}, mas a semente dá {due}.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the shared dice give {due}.</source>
      <translation>No turno {turn}, a rolagem é {roll}, mas os dados compartilhados dão {due}.</translation>
    </message>
    <message>
      <source>At turn {turn}, {roll} is not a roll of this game's dice.</source>
      <translation>No turno {turn}, {roll} não é uma rolagem possível com os dados deste jogo.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Voltar</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Backspace</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>Abriu a rodada</translation>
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
      <source>Below each are your chances if nobody errs.</source>
      <translation>Embaixo, suas chances se ninguém errar.</translation>
    </message>
    <message>
      <source>Below each are {name}’s chances if nobody errs.</source>
      <translation>Embaixo, as chances de {name} se ninguém errar.</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Melhor</translation>
    </message>
    <message>
      <source>Best moves</source>
      <translation>Melhores jogadas</translation>
    </message>
    <message>
      <source>Best, played</source>
      <translation>Melhor e feita</translation>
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
      <source>Blunder</source>
      <translation>Erro grave</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Tabuleiro</translation>
    </message>
    <message>
      <source>Both players have a marker on {cell}.</source>
      <translation>Os dois jogadores têm uma peça em {cell}.</translation>
    </message>
    <message>
      <source>Both players in the record have the same marker.</source>
      <translation>Os dois jogadores do registro têm a mesma peça.</translation>
    </message>
    <message>
      <source>Both sides played about equally well.</source>
      <translation>Os dois lados jogaram quase no mesmo nível.</translation>
    </message>
    <message>
      <source>Both totals are {total}</source>
      <translation>Os dois totais são {total}</translation>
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
      <source>Carry on</source>
      <translation>Continuar</translation>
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
      <source>Choose a folder for the matches</source>
      <translation>Escolha uma pasta para as partidas</translation>
    </message>
    <message>
      <source>Choose the roll</source>
      <translation>Escolha a rolagem</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Clássico</translation>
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
      <source>Close: {move} was nearly the best.</source>
      <translation>Por pouco: {move} era quase a melhor.</translation>
    </message>
    <message>
      <source>Coach stops me at</source>
      <translation>Treinador avisa a partir de</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>Coluna {column}: agora digite o número da fileira.</translation>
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
      <source>Connecting to the relay…</source>
      <translation>Conectando ao retransmissor…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>Copiado. Não revela nenhuma resposta.</translation>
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
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>Riscar {better} fecha uma linha em até dois turnos em {high} das vezes; {move}, só em {low}.</translation>
    </message>
    <message numerus="yes">
      <source>Crossing out {better} wins next turn on %n roll(s) of 36, but {move} on only {count} of 36.</source>
      <translation>
        <numerusform>Riscar {better} vence no próximo turno com %n rolagem em 36; {move}, só com {count}.</numerusform>
        <numerusform>Riscar {better} vence no próximo turno com %n rolagens em 36; {move}, só com {count}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Excluir</translation>
    </message>
    <message>
      <source>Delete this match for good?</source>
      <translation>Excluir esta partida para sempre?</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>Dados</translation>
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
      <source>Double</source>
      <translation>Dobradinha</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>Cada lado começa mostrando a ponta de uma corrente de hashes SHA-256 e revela mais um elo a cada turno. O registro guarda as pontas e os últimos elos, e com eles dá para recalcular todas as rolagens.</translation>
    </message>
    <message>
      <source>Endings</source>
      <translation>Sufixos</translation>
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
      <translation>Aperte Esc para voltar.</translation>
    </message>
    <message>
      <source>Even</source>
      <comment>the dice favoured neither side</comment>
      <translation>Neutros</translation>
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
      <source>Every round of a match won</source>
      <translation>Vencer todas as rodadas da partida</translation>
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
      <translation>Conquistas</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal. The die says what to do.</source>
      <translation>Feche uma fileira, uma coluna ou uma diagonal longa. O dado diz o que fazer.</translation>
    </message>
    <message>
      <source>Find the best move in five positions, from easy to hard. The same for everyone.</source>
      <translation>Ache a melhor jogada em cinco posições, da fácil à difícil. As mesmas para todo mundo.</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>Ache a melhor jogada.</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Terminar já</translation>
    </message>
    <message>
      <source>First add up the pips on both dice, and pick the total.</source>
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
      <source>Five choices or more, all best</source>
      <translation>Cinco escolhas ou mais, sem errar</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>Impecável</translation>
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
      <source>Friend</source>
      <translation>Amigo</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>Amigos</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jogo</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>Zebra</translation>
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
      <source>Grid of {name}</source>
      <translation>Cartela: {name}</translation>
    </message>
    <message>
      <source>H&amp;int</source>
      <translation>D&amp;ica</translation>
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
      <source>Hey, I liked that one!</source>
      <translation>Ei, eu gostava dessa!</translation>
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
      <source>How many pips are there in all?</source>
      <translation>Quantos pontinhos há ao todo?</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>Quanto</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>Eu faço a soma</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>Tenho um código</translation>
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
      <source>I send a code</source>
      <translation>Mando um código</translation>
    </message>
    <message>
      <source>If you roll {roll} next, playing {better} gives {high}, but {move} gives {low}.</source>
      <translation>Se depois você tirar {roll}, jogar {better} dá {high}, mas {move} dá {low}.</translation>
    </message>
    <message>
      <source>If {name} rolls {roll} next, playing {better} gives {high}, but {move} gives {low}.</source>
      <translation>Se depois {name} tirar {roll}, jogar {better} dá {high}, mas {move} dá {low}.</translation>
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
      <source>In the match you played {move}.</source>
      <translation>Na partida, você jogou {move}.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Convite</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Convidar</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>Convidar ou usar um código</translation>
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
      <source>It is {name}’s move.</source>
      <translation>É a vez de {name}.</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>É a vez de {name}. Aperte Rolar para {name} jogar.</translation>
    </message>
    <message>
      <source>It was not the dice this time.</source>
      <translation>Desta vez não foram os dados.</translation>
    </message>
    <message>
      <source>It will no longer be counted.</source>
      <translation>Ela não vai mais contar no placar.</translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>O código dele vai deixar de valer.</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Entrar</translation>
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
      <source>Kind</source>
      <comment>of the dice</comment>
      <translation>A favor</translation>
    </message>
    <message>
      <source>Latest link: {name}</source>
      <translation>Último elo: {name}</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>Aprender</translation>
    </message>
    <message>
      <source>Leave it</source>
      <translation>Sair dela</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>Sair da partida</translation>
    </message>
    <message>
      <source>Leave the match in progress?</source>
      <translation>Sair da partida em andamento?</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>Sair desta partida?</translation>
    </message>
    <message>
      <source>Level {level} of {top}</source>
      <translation>Nível {level} de {top}</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Licenças</translation>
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
      <source>Looking for your friend…</source>
      <translation>Procurando seu amigo…</translation>
    </message>
    <message>
      <source>Lowest total wins</source>
      <translation>Vence o menor total</translation>
    </message>
    <message>
      <source>Luck counted for more than play.</source>
      <translation>A sorte pesou mais que as jogadas.</translation>
    </message>
    <message>
      <source>Luck: {luck}</source>
      <translation>Sorte: {luck}</translation>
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
      <source>Match records ({pattern})</source>
      <translation>Registros de partidas ({pattern})</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Erro</translation>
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
      <source>Neither side can play, so each takes its open numbers as a penalty.</source>
      <translation>Ninguém pode jogar, então cada lado leva seus números livres como penalidade.</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>Nunca</translation>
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
      <source>Next</source>
      <comment>a button: the next puzzle</comment>
      <translation>Próximo</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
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
      <source>Nicely done.</source>
      <translation>Muito bem.</translation>
    </message>
    <message>
      <source>No hard choices</source>
      <translation>Nada difícil</translation>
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
      <source>No move gave anything away that is worth a second look.</source>
      <translation>Nenhuma jogada entregou nada que mereça revisão.</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll} with {number}.</source>
      <translation>Não dá para somar {roll} usando o {number}.</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll}, so you pass.</source>
      <translation>Não há números livres que somem {roll}. Você passa a vez.</translation>
    </message>
    <message>
      <source>No open numbers add up to {roll}, so {name} passes.</source>
      <translation>Não há números livres que somem {roll}. {name} passa a vez.</translation>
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
      <source>Nobody</source>
      <translation>Ninguém</translation>
    </message>
    <message>
      <source>Nobody has answered this code yet. Check that your friend has all of it. It still works later.</source>
      <translation>Ninguém respondeu a este código ainda. Veja se seu amigo o recebeu inteiro. Ele continua valendo.</translation>
    </message>
    <message>
      <source>Nobody has answered this code. It may be old or cut short, or your friend may need to open the app so that the invitation is sent again.</source>
      <translation>Ninguém respondeu a este código. Ele pode estar velho ou incompleto, ou seu amigo talvez precise abrir o app para o convite ser enviado de novo.</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>Indisponível agora</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <translation>Não é isso. Vamos contar: {first}, e depois {second}.</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>Não é essa. A melhor é {move}.</translation>
    </message>
    <message>
      <source>Not quite: the best move is {best}.</source>
      <translation>Não é essa: a melhor jogada é {best}.</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>Não foi culpa sua.</translation>
    </message>
    <message>
      <source>Nothing between us. Shall we settle it?</source>
      <translation>Tudo igual. Vamos desempatar?</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved: {reason}.</source>
      <translation>Nada será enviado ao seu amigo até que esta partida possa ser salva: {reason}.</translation>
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
      <source>Nothing was changed, because {reason}.</source>
      <translation>Nada foi alterado, porque {reason}.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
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
      <source>One is down on {cell}. Pick the second.</source>
      <translation>Uma já está em {cell}. Escolha a segunda.</translation>
    </message>
    <message>
      <source>One move took you from {best} to {played}.</source>
      <translation>Uma jogada levou você de {best} para {played}.</translation>
    </message>
    <message>
      <source>One move took you from {best} to {played}. Review shows it.</source>
      <translation>Uma jogada levou você de {best} para {played}. Veja na revisão.</translation>
    </message>
    <message>
      <source>One move took {name} from {best} to {played}.</source>
      <translation>Uma jogada levou {name} de {best} para {played}.</translation>
    </message>
    <message>
      <source>One move took {name} from {best} to {played}. Review shows it.</source>
      <translation>Uma jogada levou {name} de {best} para {played}. Veja na revisão.</translation>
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
      <source>Only an unfinished match with a person at this screen in it can be resumed.</source>
      <translation>Só dá para retomar uma partida inacabada em que alguém joga nesta tela.</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>Opa, não dá pra mim.</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>a button: open this page</comment>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Abrir uma partida</translation>
    </message>
    <message>
      <source>Open sum {sum}</source>
      <translation>Soma livre {sum}</translation>
    </message>
    <message>
      <source>Open sum {sum}, total penalty {total}.</source>
      <translation>Soma livre {sum}, penalidade total {total}.</translation>
    </message>
    <message>
      <source>Open the analysis board?</source>
      <translation>Abrir o tabuleiro de análise?</translation>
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
      <source>Ouch!</source>
      <translation>Ai!</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passa</translation>
    </message>
    <message>
      <source>Penalties</source>
      <translation>Penalidades</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>Penalidade: {name}</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfeito</translation>
    </message>
    <message>
      <source>Perfect never makes a mistake. Only the dice can beat it.</source>
      <translation>Perfeito nunca erra. Só os dados podem vencê-lo.</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Pessoa</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>Escolha uma casa para mudar a peça dela.</translation>
    </message>
    <message>
      <source>Pick a cell, or press an arrow key to show the cursor.</source>
      <translation>Escolha uma casa ou aperte uma seta para ver o cursor.</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>Escolha uma casa.</translation>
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
      <source>Pick an empty cell to put a marker there.</source>
      <translation>Escolha uma casa vazia para colocar uma peça.</translation>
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
      <source>Pick numbers that add up to {roll}.</source>
      <translation>Escolha números que somem {roll}.</translation>
    </message>
    <message>
      <source>Pick one or more outlined numbers that add up to the roll, then Confirm.</source>
      <translation>Escolha um ou mais números destacados que somem a rolagem e aperte Confirmar.</translation>
    </message>
    <message>
      <source>Pick the number that is to change places with {number}.</source>
      <translation>Escolha o número que vai trocar de lugar com o {number}.</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>Escolha o resto da jogada.</translation>
    </message>
    <message>
      <source>Pick two cells. Clear takes the first one back.</source>
      <translation>Escolha duas casas. Limpar desfaz a primeira.</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>Escolha duas casas vazias.</translation>
    </message>
    <message>
      <source>Place one</source>
      <translation>Colocar uma</translation>
    </message>
    <message>
      <source>Place two</source>
      <translation>Colocar duas</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>Jogue com um amigo a distância, ao vivo ou uma jogada por dia. Um manda o código, e o outro digita.</translation>
    </message>
    <message>
      <source>Play counted for more than luck.</source>
      <translation>As jogadas pesaram mais que a sorte.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Play on</source>
      <comment>a tab: start a match from here</comment>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>Jogar um</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>Fazer esta jogada</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Feita</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Jogador</translation>
    </message>
    <message>
      <source>Player 1</source>
      <translation>Jogador 1</translation>
    </message>
    <message>
      <source>Player 2</source>
      <translation>Jogador 2</translation>
    </message>
    <message>
      <source>Playing {better} finishes a line at once, and playing {move} does not.</source>
      <translation>Jogar {better} fecha uma linha na hora, e jogar {move} não fecha.</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>Jogar {better} dá chances de {high}, mas {move} dá {low}.</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Treinar</translation>
    </message>
    <message>
      <source>Press Next round to go on.</source>
      <translation>Aperte Nova rodada para seguir.</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>Aperte Revanche para jogar de novo ou Revisar para ver como foi.</translation>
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
      <source>Puzzle {number}</source>
      <translation>Desafio {number}</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>Desafio {number}, certo</translation>
    </message>
    <message>
      <source>Puzzle {number}, wrong</source>
      <translation>Desafio {number}, errado</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Desafios</translation>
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
      <source>Re&amp;do</source>
      <translation>&amp;Refazer</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>Quer mais? No Misturado, os números mudam de lugar a cada partida, e há mais em que pensar.</translation>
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
      <source>Remove one of theirs</source>
      <translation>Remover uma do rival</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <translation>Remover uma sua</translation>
    </message>
    <message>
      <source>Remove one’s own marker</source>
      <translation>Remover uma peça própria</translation>
    </message>
    <message>
      <source>Remove the other side’s marker</source>
      <translation>Remover uma peça do rival</translation>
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
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Resume</source>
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
      <translation>Sua vez. Role e escolha o que saiu.</translation>
    </message>
    <message>
      <source>Rolls</source>
      <translation>Rolagens</translation>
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
      <source>Row {number}: {cells}.</source>
      <translation>Fileira {number}: {cells}.</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>Regras são regras.</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>Dizer…</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>Segundo jogador</translation>
    </message>
    <message>
      <source>See the board</source>
      <translation>Ver tabuleiro</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Semente</translation>
    </message>
    <message>
      <source>Send this code to your friend, who joins with it under New match. You can go on playing.</source>
      <translation>Mande este código para seu amigo, que entra com ele em Nova partida. Você pode continuar jogando.</translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>Montar</translation>
    </message>
    <message>
      <source>Set up any position and see what every move is worth.</source>
      <translation>Monte qualquer posição e veja quanto vale cada jogada.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configurações</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <translation>Vamos jogar?</translation>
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
      <source>Shutout</source>
      <translation>Lavada</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a small mistake</comment>
      <translation>Deslize</translation>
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
      <translation>Espaço</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Começar</translation>
    </message>
    <message>
      <source>Start</source>
      <comment>a button: begin</comment>
      <translation>Começar</translation>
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
      <source>Stored matches</source>
      <translation>Partidas salvas</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>Trocar dois números de lugar</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>Tática</translation>
    </message>
    <message>
      <source>Take it back</source>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Take it back, or play on.</source>
      <translation>Desfaça a jogada ou continue.</translation>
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
      <source>That grid belongs to {name}.</source>
      <translation>Essa cartela é do outro lado ({name}).</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>Ainda não é o bastante.</translation>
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
      <source>That one fell my way.</source>
      <translation>Essa foi minha.</translation>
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
      <source>The "players" field of the record must list two players, each with a "name" and a "kind".</source>
      <translation>O campo "players" do registro deve listar dois jogadores, cada um com "name" e "kind".</translation>
    </message>
    <message>
      <source>The "shared_dice" of the record must have "links" once a turn is played, and none before.</source>
      <translation>O campo "shared_dice" do registro deve ter "links" assim que um turno é jogado, e não antes.</translation>
    </message>
    <message>
      <source>The "start.marks" field of the record has "{cell}", which is not on the grid or is there twice.</source>
      <translation>O campo "start.marks" do registro tem "{cell}", que não está na cartela ou aparece duas vezes.</translation>
    </message>
    <message>
      <source>The "start.marks" field of the record must list the marks of each player, such as ["2 6", ""].</source>
      <translation>O campo "start.marks" do registro deve listar as marcas de cada jogador, como em ["2 6", ""].</translation>
    </message>
    <message>
      <source>The "tips" and the "links" of the record must each be two hashes of 64 hex digits.</source>
      <translation>Os campos "tips" e "links" do registro devem ter, cada um, dois hashes de 64 dígitos hexadecimais.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record holds a value that it cannot have.</source>
      <translation>O campo "{field}" do registro tem um valor não permitido.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be "X" or "O".</source>
      <translation>O campo "{field}" do registro deve ser "X" ou "O".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be "human", "beginner", "alden", "perfect" or "random".</source>
      <translation>O campo "{field}" do registro deve ser "human", "beginner", "alden", "perfect" ou "random".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be 0 for the first player listed, or 1 for the second.</source>
      <translation>O campo "{field}" do registro deve ser 0 para o primeiro jogador da lista ou 1 para o segundo.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be a whole number, from 1 up.</source>
      <translation>O campo "{field}" do registro deve ser um número inteiro, de 1 em diante.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must be text in double quotes.</source>
      <translation>O campo "{field}" do registro deve ser um texto entre aspas duplas.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record must list two whole numbers, one for each player.</source>
      <translation>O campo "{field}" do registro deve listar dois números inteiros, um para cada jogador.</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>%n rolagem desta partida passou na verificação.</numerusform>
        <numerusform>As %n rolagens desta partida passaram na verificação.</numerusform>
      </translation>
    </message>
    <message>
      <source>The analysis board is closed until your match with a friend ends.</source>
      <translation>O tabuleiro de análise fica fechado até acabar sua partida com um amigo.</translation>
    </message>
    <message>
      <source>The board holds "{marker}", but a cell must be X, O or a dot.</source>
      <translation>O tabuleiro contém "{marker}", mas cada casa deve ser X, O ou um ponto.</translation>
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
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, with / between rows.</source>
      <translation>O tabuleiro deve ter 4 fileiras de 4 casas ou 3 fileiras de 3, com / entre as fileiras.</translation>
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
      <source>The coach is looking…</source>
      <translation>O treinador está olhando…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>O treinador espera sua resposta.</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>O placar de {name} contra {other} em {game} volta a zero. Nenhuma partida é excluída.</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>O banco de dados estava danificado: deu para recuperar %n partida, e o arquivo agora é {path}.</numerusform>
        <numerusform>O banco de dados estava danificado: deu para recuperar %n partidas, e o arquivo agora é {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The dice</source>
      <translation>Os dados</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>Os dados ajudaram.</translation>
    </message>
    <message>
      <source>The dice show {first} and {second}.</source>
      <translation>Os dados mostram {first} e {second}.</translation>
    </message>
    <message>
      <source>The dice were about even.</source>
      <translation>Os dados foram quase neutros.</translation>
    </message>
    <message>
      <source>The dice were against you, but that was not all.</source>
      <translation>Os dados foram contra você, mas não foi só isso.</translation>
    </message>
    <message>
      <source>The dice were against you.</source>
      <translation>Os dados foram contra você.</translation>
    </message>
    <message>
      <source>The dice were against {name}.</source>
      <translation>Os dados foram contra {name}.</translation>
    </message>
    <message>
      <source>The dice were with you.</source>
      <translation>Os dados ajudaram você.</translation>
    </message>
    <message>
      <source>The dice were with {name}.</source>
      <translation>Os dados ajudaram {name}.</translation>
    </message>
    <message>
      <source>The die must be obeyed: pick an outlined marker to take it off.</source>
      <translation>Quem manda é o dado: escolha uma peça destacada para remover.</translation>
    </message>
    <message>
      <source>The file is cut off before the record ends.</source>
      <translation>O arquivo acaba antes do fim do registro.</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>O arquivo está vazio.</translation>
    </message>
    <message>
      <source>The file is larger than {megabytes} MB, the limit for a record.</source>
      <translation>O arquivo tem mais de {megabytes} MB, o limite para um registro.</translation>
    </message>
    <message>
      <source>The file is nested more than {limit} levels deep, the limit for a record.</source>
      <translation>O arquivo tem mais de {limit} níveis aninhados, o limite para um registro.</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>O arquivo não é texto UTF-8 nem UTF-16. Salve como UTF-8 e tente de novo.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>O arquivo não é um registro do tictacdice.</translation>
    </message>
    <message>
      <source>The file is not valid JSON at line {line}.</source>
      <translation>O arquivo não é um JSON válido na linha {line}.</translation>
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
      <source>The first to cross out a whole row or column of their own grid wins the round.</source>
      <translation>Vence a rodada quem riscar primeiro uma fileira ou coluna inteira da sua cartela.</translation>
    </message>
    <message>
      <source>The game "{game}" does not count rounds won, so it cannot start with "wins".</source>
      <translation>O jogo "{game}" não conta rodadas vencidas, então não pode começar com "wins".</translation>
    </message>
    <message>
      <source>The game "{game}" has a fixed layout, so it cannot have a "grid".</source>
      <translation>O jogo "{game}" tem uma ordem fixa, então não pode ter "grid".</translation>
    </message>
    <message>
      <source>The game "{game}" has no penalties, so it cannot start with "totals".</source>
      <translation>O jogo "{game}" não tem penalidades, então não pode começar com "totals".</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>O jogo "{game}" não foi resolvido, então não dá para avaliar as jogadas.</translation>
    </message>
    <message>
      <source>The grid lacks the number {number}, and must hold each of 1 to 12 once.</source>
      <translation>Falta o {number} na cartela, que deve ter uma vez cada número de 1 a 12.</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers.</source>
      <translation>A cartela deve ter 4 fileiras de 3 números.</translation>
    </message>
    <message>
      <source>The grid of the record is not the one that the shared dice deal.</source>
      <translation>A cartela do registro não é a que os dados compartilhados sorteiam.</translation>
    </message>
    <message>
      <source>The link of player {player} does not lead to that player's tip, so the dice or the number of turns were changed.</source>
      <translation>O elo do jogador {player} não leva à ponta da corrente dele, então as rolagens ou o número de turnos foram alterados.</translation>
    </message>
    <message>
      <source>The loser’s open numbers are a penalty. The lower total after five rounds wins.</source>
      <translation>Os números livres de quem perde viram penalidade. Após cinco rodadas, vence o menor total.</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as assisted.</source>
      <translation>A partida começa nesta posição, com a rolagem que você escolheu. Conta como partida com ajuda.</translation>
    </message>
    <message>
      <source>The match in progress stays in History, and counts as unfinished until you resume it.</source>
      <translation>A partida em andamento fica no Histórico e conta como inacabada até você retomá-la.</translation>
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
      <source>The match was exported as {name}.</source>
      <translation>A partida foi exportada como {name}.</translation>
    </message>
    <message>
      <source>The move was forced.</source>
      <translation>Era a única jogada.</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>A rede só é usada para jogar com um amigo a distância, por um retransmissor que você aceitar.</translation>
    </message>
    <message>
      <source>The number {cell} is given twice.</source>
      <translation>O número {cell} aparece duas vezes.</translation>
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
      <source>The other side begins with this penalty.</source>
      <translation>O outro lado começa com esta penalidade.</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>A posição já tem uma linha fechada, então não é a vez de ninguém.</translation>
    </message>
    <message>
      <source>The record has "shared_dice", so both of its players must be of the kind "human".</source>
      <translation>O registro tem "shared_dice", então os dois jogadores devem ser do tipo "human".</translation>
    </message>
    <message>
      <source>The record has both a "seed" and "shared_dice", but its dice can come from only one.</source>
      <translation>O registro tem "seed" e "shared_dice", mas as rolagens só podem vir de um dos dois.</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>O registro tem o formato {format}, que precisa de uma versão mais nova do tictacdice.</translation>
    </message>
    <message>
      <source>The record has more turns than the limit of {limit}.</source>
      <translation>O registro passa do limite de {limit} turnos.</translation>
    </message>
    <message>
      <source>The record has player {first} start, but the shared dice pick player {due}.</source>
      <translation>No registro, quem começa é o jogador {first}, mas os dados compartilhados escolhem o jogador {due}.</translation>
    </message>
    <message>
      <source>The record is of "{game}", a game that this version does not know.</source>
      <translation>O registro é de "{game}", um jogo que esta versão não conhece.</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>Falta o campo "{field}" no registro.</translation>
    </message>
    <message>
      <source>The record needs a "grid" and format 2, since it has no seed to deal one.</source>
      <translation>O registro precisa de "grid" e do formato 2, pois não tem semente para sortear a cartela.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be reached. The app keeps trying.</source>
      <translation>Sem conexão com o retransmissor {relay}. O app continua tentando.</translation>
    </message>
    <message>
      <source>The relay {relay} refuses this match. The app keeps trying.</source>
      <translation>O retransmissor {relay} recusa esta partida. O app continua tentando.</translation>
    </message>
    <message>
      <source>The relay {relay} sends too much, so the app takes a break.</source>
      <translation>O retransmissor {relay} envia coisas demais, então o app faz uma pausa.</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>A rodada acabou</translation>
    </message>
    <message>
      <source>The seed has more characters than the limit of {limit}.</source>
      <translation>A semente passa do limite de {limit} caracteres.</translation>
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
      <source>The solver's table {table} is damaged, so reinstall tictacdice to mend it.</source>
      <translation>A tabela de soluções {table} está danificada. Reinstale o tictacdice para consertá-la.</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing, so reinstall tictacdice to get it back.</source>
      <translation>Falta a tabela de soluções {table}. Reinstale o tictacdice para recuperá-la.</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>O total</translation>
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
      <source>The wins so far make this round {due}, not round {round}.</source>
      <translation>Pelas vitórias até aqui, esta é a rodada {due}, não a {round}.</translation>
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
      <source>There is already a file named {name}.</source>
      <translation>Já existe um arquivo chamado {name}.</translation>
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
      <source>There is no round {round}, since the rounds run from 1 to {rounds}.</source>
      <translation>Não existe rodada {round}: as rodadas vão de 1 a {rounds}.</translation>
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
      <source>This code has a mistake in it, so check each letter and digit.</source>
      <translation>Este código tem um erro. Confira cada letra e cada número.</translation>
    </message>
    <message>
      <source>This friend could not be forgotten: {reason}.</source>
      <translation>Não foi possível esquecer este amigo: {reason}.</translation>
    </message>
    <message>
      <source>This invitation was taken by someone else, so ask your friend for a new code.</source>
      <translation>Outra pessoa já usou este convite. Peça um código novo ao seu amigo.</translation>
    </message>
    <message>
      <source>This invitation was withdrawn, so ask your friend for a new code.</source>
      <translation>Este convite foi retirado. Peça um código novo ao seu amigo.</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>Este convite é seu mesmo. Mande o código para seu amigo.</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its ending from the table after the seed.</source>
      <translation>Esta linha dá o primeiro dado. Para qualquer outro, ponha depois da semente o sufixo dele, que está na tabela.</translation>
    </message>
    <message>
      <source>This match is assisted: it has had some help, so it goes in a count of its own.</source>
      <translation>Esta partida teve ajuda, então entra em um placar separado.</translation>
    </message>
    <message>
      <source>This match is not over, so reviewing it has made it assisted.</source>
      <translation>Esta partida não acabou, então, com a revisão, passou a ser com ajuda.</translation>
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
      <source>Tip of the chain: {name}</source>
      <translation>Ponta da corrente: {name}</translation>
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
      <source>Today’s five are waiting.</source>
      <translation>Os cinco de hoje esperam por você.</translation>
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
      <translation>Total</translation>
    </message>
    <message>
      <source>Total {total}</source>
      <translation>Total {total}</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Testar</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>Turno</translation>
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
      <source>Two at once!</source>
      <translation>Duas de uma vez!</translation>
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
      <source>Type it, or paste the whole message</source>
      <translation>Digite ou cole a mensagem toda</translation>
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
      <source>Unkind</source>
      <comment>of the dice</comment>
      <translation>Contra</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>Usar outro retransmissor</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>Usar este retransmissor?</translation>
    </message>
    <message>
      <source>We tied! One more?</source>
      <translation>Empatamos! Mais uma?</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Mandou bem!</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>O que o dado mostra</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you have it.</source>
      <translation>Quando você erra em uma partida, a posição volta aqui até você aprender.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Quem começa</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Vitórias seguidas</translation>
    </message>
    <message>
      <source>Wins on {ways} of 36</source>
      <translation>Vence com {ways} de 36</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>Vitórias – derrotas – empates</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>Com sorte média, você faria:</translation>
    </message>
    <message>
      <source>With these choices the match is assisted, so it goes in a count of its own.</source>
      <translation>Com estas opções, a partida é com ajuda e entra em um placar separado.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>Retirar o convite?</translation>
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
      <source>Wow, nice line!</source>
      <translation>Uau, que linha!</translation>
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
      <source>You are next.</source>
      <translation>Agora é você.</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>Você está rolando…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Play on, or finish now.</source>
      <translation>Ninguém alcança mais você. Continue jogando ou termine já.</translation>
    </message>
    <message>
      <source>You began with chances of {start}.</source>
      <translation>Você começou com chances de {start}.</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>Dá para fazer depois, mas não conta nos seus dias seguidos.</translation>
    </message>
    <message>
      <source>You can play on from where it stopped, or look at it so far.</source>
      <translation>Você pode continuar de onde ela parou ou ver como foi até aqui.</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>Você pode vencer a partida nesta rodada.</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>Você fechou uma diagonal.</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <translation>Você fechou a coluna {column}.</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <translation>Você fechou a fileira {row}.</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>Achou: {move} é a melhor jogada.</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>É só uma rolagem por turno.</translation>
    </message>
    <message>
      <source>You have asked {name} for a rematch.</source>
      <translation>Você pediu revanche a {name}.</translation>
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
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>Você precisa de mais uma na linha de {first} a {last}.</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>Você joga com {marker}.</translation>
    </message>
    <message>
      <source>You played better.</source>
      <translation>Você jogou melhor.</translation>
    </message>
    <message>
      <source>You played well, but began too far behind.</source>
      <translation>Você jogou bem, mas começou muito atrás.</translation>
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
      <source>You won! Will you play me again?</source>
      <translation>Você ganhou! Joga comigo de novo?</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>Você venceu por {winner} a {loser}</translation>
    </message>
    <message>
      <source>Your answers are not being saved, because {reason}. You can play on.</source>
      <translation>Suas respostas não estão sendo salvas, porque {reason}. Você pode continuar jogando.</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>Suas chances são de {chances}.</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>Suas chances, turno a turno</translation>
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
      <source>Your friend will be told. The match stays in History as unfinished, and cannot go on.</source>
      <translation>Seu amigo será avisado. A partida fica no Histórico como inacabada e não pode continuar.</translation>
    </message>
    <message>
      <source>Your friend's app sent a move that the rules do not allow, so it was not played.</source>
      <translation>O app do seu amigo enviou uma jogada contra as regras, então ela não foi feita.</translation>
    </message>
    <message>
      <source>Your friend's app sent dice that do not pass the check, so they were not used.</source>
      <translation>O app do seu amigo enviou dados que não passam na verificação, então eles não foram usados.</translation>
    </message>
    <message>
      <source>Your friend's app tells this match differently, so yours has kept it as it was.</source>
      <translation>O app do seu amigo conta esta partida de outro jeito, então o seu a manteve como estava.</translation>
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
      <source>Your matches are not being saved, because {reason}. You can play on.</source>
      <translation>Suas partidas não estão sendo salvas, porque {reason}. Você pode continuar jogando.</translation>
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
      <source>Your mistakes</source>
      <translation>Seus erros</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>Sua jogada ainda não foi enviada.</translation>
    </message>
    <message>
      <source>Your move has reached the relay.</source>
      <translation>Sua jogada chegou ao retransmissor.</translation>
    </message>
    <message>
      <source>Your moves</source>
      <translation>Suas jogadas</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when you play. It cannot read names or moves, or change the dice.</source>
      <translation>Suas jogadas passam por um retransmissor, o computador {relay}. Ele não é nosso. Ele vê seu endereço de rede e quando você joga. Não consegue ler nomes nem jogadas, nem mudar as rolagens.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Seu nome</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>Seu jogo</translation>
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
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>Não é possível ler suas partidas salvas, porque {reason}.</translation>
    </message>
    <message>
      <source>Your turn is next. The dice need a word from {name}’s app first.</source>
      <translation>Agora é você. Antes, os dados esperam um sinal do app de {name}.</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <translation>Sua vez. Aperte Rolar.</translation>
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
      <source>assisted</source>
      <translation>com ajuda</translation>
    </message>
    <message>
      <source>assisted {wins}–{losses}–{draws}</source>
      <translation>com ajuda {wins}–{losses}–{draws}</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>melhor jogada</translation>
    </message>
    <message>
      <source>best moves; accuracy {accuracy}</source>
      <translation>melhores jogadas; precisão {accuracy}</translation>
    </message>
    <message>
      <source>best: {longest}</source>
      <translation>recorde: {longest}</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>dá para escolher</translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>riscado</translation>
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
      <translation>vazia</translation>
    </message>
    <message>
      <source>given away</source>
      <translation>perdido</translation>
    </message>
    <message>
      <source>handed to you</source>
      <translation>a seu favor</translation>
    </message>
    <message>
      <source>handed to {name}</source>
      <translation>a favor de {name}</translation>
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
      <source>luck, on both sides</source>
      <translation>sorte, dos dois lados</translation>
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
      <source>open</source>
      <translation>livre</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>a permissão foi negada</translation>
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
      <source>selected</source>
      <translation>na seleção</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>cheio: você · vazado: rival · linha: esperado</translation>
    </message>
    <message>
      <source>still open</source>
      <translation>ainda falta</translation>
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
      <source>{cell} cannot be played now.</source>
      <translation>Não dá para jogar {cell} agora.</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}. Esquerda e Direita percorrem os turnos.</translation>
    </message>
    <message>
      <source>{found} of {choices}</source>
      <translation>{found} de {choices}</translation>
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
      <source>{most} and {last}</source>
      <translation>{most} e {last}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most} ou {last}</translation>
    </message>
    <message>
      <source>{name} began with chances of {start}.</source>
      <translation>{name} começou com chances de {start}.</translation>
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
      <source>{name} has left this match.</source>
      <translation>{name} saiu desta partida.</translation>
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
      <source>{name} is next.</source>
      <translation>Agora é {name}.</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>{name} está rolando…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Play on, or finish now.</source>
      <translation>Não dá mais para alcançar {name}. Continue jogando ou termine já.</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>{name} precisa de mais uma na linha de {first} a {last}.</translation>
    </message>
    <message>
      <source>{name} played better.</source>
      <translation>{name} jogou melhor.</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>{name} jogou {cells}.</translation>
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
      <source>{name} was not opened: {cause}</source>
      <translation>Não foi possível abrir {name}. {cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>{name} vence a rodada {round}</translation>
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
      <source>{name}, how many pips are there in all?</source>
      <translation>{name}, quantos pontinhos há ao todo?</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}, é sua vez. Aperte Rolar.</translation>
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
      <source>{name}: rounds won {rounds}; total {total}</source>
      <translation>{name}: rodadas vencidas, {rounds}; total, {total}</translation>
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
      <source>{name}’s moves</source>
      <translation>Jogo de {name}</translation>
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
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>{picked} não combina com {dropped}, então você recomeça com {picked}.</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>{roll}: você {own}, esperado {own_due}; rival {other}, esperado {other_due}</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>Até agora, {sum}. Some mais {lack} para dar {roll}.</translation>
    </message>
    <message>
      <source>{sum}, so {lack} more.</source>
      <translation>{sum}, então some mais {lack}.</translation>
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
  </context>
</TS>
