<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n answer(s)</source>
      <comment>to puzzles</comment>
      <translation>
        <numerusform>%n answer</numerusform>
        <numerusform>%n answers</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cup(s)</source>
      <translation>
        <numerusform>%n cup</numerusform>
        <numerusform>%n cups</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n damaged item(s) had to be left out.</source>
      <translation>
        <numerusform>%n damaged item had to be left out.</numerusform>
        <numerusform>%n damaged items had to be left out.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n day in a row</numerusform>
        <numerusform>%n days in a row</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n draw(s)</source>
      <translation>
        <numerusform>%n draw</numerusform>
        <numerusform>%n draws</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s)</source>
      <translation>
        <numerusform>%n friend</numerusform>
        <numerusform>%n friends</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s) waiting for you.</source>
      <translation>
        <numerusform>%n friend waiting for you.</numerusform>
        <numerusform>%n friends waiting for you.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n learnt.</source>
      <comment>positions from the player's matches</comment>
      <translation>
        <numerusform>%n learnt.</numerusform>
        <numerusform>%n learnt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n loss(es)</source>
      <translation>
        <numerusform>%n loss</numerusform>
        <numerusform>%n losses</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n marker(s)</source>
      <translation>
        <numerusform>%n marker</numerusform>
        <numerusform>%n markers</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n match</numerusform>
        <numerusform>%n matches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>%n match could not be saved. Export keeps each in a file, in a place of your choice.</numerusform>
        <numerusform>%n matches could not be saved. Export keeps each in a file, in a place of your choice.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 3 done.</source>
      <comment>the positions of a lesson</comment>
      <translation>
        <numerusform>%n of 3 done.</numerusform>
        <numerusform>%n of 3 done.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>%n of 5 right.</numerusform>
        <numerusform>%n of 5 right.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n player</numerusform>
        <numerusform>%n players</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) deleted.</source>
      <translation>
        <numerusform>%n player deleted.</numerusform>
        <numerusform>%n players deleted.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n round</numerusform>
        <numerusform>%n rounds</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}</source>
      <translation>
        <numerusform>%n round to {lost}</numerusform>
        <numerusform>%n rounds to {lost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}, with the lower penalty: {low} to {high}</source>
      <translation>
        <numerusform>%n round to {lost}, with the lower penalty: {low} to {high}</numerusform>
        <numerusform>%n rounds to {lost}, with the lower penalty: {low} to {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) won.</source>
      <translation>
        <numerusform>%n round won.</numerusform>
        <numerusform>%n rounds won.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n star</numerusform>
        <numerusform>%n stars</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s) won.</source>
      <translation>
        <numerusform>%n star won.</numerusform>
        <numerusform>%n stars won.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ticked</source>
      <comment>players</comment>
      <translation>
        <numerusform>%n ticked</numerusform>
        <numerusform>%n ticked</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n to go</source>
      <translation>
        <numerusform>%n to go</numerusform>
        <numerusform>%n to go</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n turn(s)</source>
      <translation>
        <numerusform>%n turn</numerusform>
        <numerusform>%n turns</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n unfinished</source>
      <translation>
        <numerusform>%n unfinished</numerusform>
        <numerusform>%n unfinished</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n win</numerusform>
        <numerusform>%n wins</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with help</source>
      <comment>how many of these matches</comment>
      <translation>
        <numerusform>%n with help</numerusform>
        <numerusform>%n with help</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Add %n player(s)</source>
      <translation>
        <numerusform>Add %n player</numerusform>
        <numerusform>Add %n players</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.</source>
      <translation>
        <numerusform>After {better}, %n cell would finish a line for {marker}. After {move}, none would.</numerusform>
        <numerusform>After {better}, %n cells would finish a line for {marker}. After {move}, none would.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>After {better}, %n cell would finish a line for {marker}. After {move}, {count} would.</numerusform>
        <numerusform>After {better}, %n cells would finish a line for {marker}. After {move}, {count} would.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</source>
      <translation>
        <numerusform>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</numerusform>
        <numerusform>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</source>
      <translation>
        <numerusform>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</numerusform>
        <numerusform>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>After {better}, {marker} has %n line begun and not blocked. After {move}, it has {count}.</numerusform>
        <numerusform>After {better}, {marker} has %n lines begun and not blocked. After {move}, it has {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>After {better}, {marker} has %n open line with two markers or more. After {move}, it has {count}.</numerusform>
        <numerusform>After {better}, {marker} has %n open lines with two markers or more. After {move}, it has {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</source>
      <translation>
        <numerusform>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</numerusform>
        <numerusform>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</numerusform>
        <numerusform>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</numerusform>
        <numerusform>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>All done. The next comes back in %n day(s).</source>
      <translation>
        <numerusform>All done. The next comes back in %n day.</numerusform>
        <numerusform>All done. The next comes back in %n days.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Copied %n player(s). Paste the table into a spreadsheet.</source>
      <translation>
        <numerusform>Copied %n player. Paste the table into a spreadsheet.</numerusform>
        <numerusform>Copied %n players. Paste the table into a spreadsheet.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Delete %n player(s)?</source>
      <translation>
        <numerusform>Delete %n player?</numerusform>
        <numerusform>Delete %n players?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Finish %n more match(es) of {game} without help to see which opponent you play like.</source>
      <translation>
        <numerusform>Finish %n more match of {game} without help to see which opponent you play like.</numerusform>
        <numerusform>Finish %n more matches of {game} without help to see which opponent you play like.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>Grading %n older match…</numerusform>
        <numerusform>Grading %n older matches…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>It comes back in %n day.</numerusform>
        <numerusform>It comes back in %n days.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It will wait in History, but leaving it ends your run of %n win(s).</source>
      <translation>
        <numerusform>It will wait in History, but leaving it ends your run of %n win.</numerusform>
        <numerusform>It will wait in History, but leaving it ends your run of %n wins.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Restore %n backup(s)?</source>
      <translation>
        <numerusform>Restore %n backup?</numerusform>
        <numerusform>Restore %n backups?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Saved %n page(s) as {name}.</source>
      <translation>
        <numerusform>Saved %n page as {name}.</numerusform>
        <numerusform>Saved %n pages as {name}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Sent %n page(s) to {printer}.</source>
      <translation>
        <numerusform>Sent %n page to {printer}.</numerusform>
        <numerusform>Sent %n pages to {printer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That is %n of the 36 rolls.</source>
      <translation>
        <numerusform>That is %n of the 36 rolls.</numerusform>
        <numerusform>That is %n of the 36 rolls.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>The %n roll of this match passed the check.</numerusform>
        <numerusform>The %n rolls of this match passed the check.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>The database was damaged: %n match could be kept, and the file is now {path}.</numerusform>
        <numerusform>The database was damaged: %n matches could be kept, and the file is now {path}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The total {total} comes most often: in %n of the 36 rolls.</source>
      <translation>
        <numerusform>The total {total} comes most often: in %n of the 36 rolls.</numerusform>
        <numerusform>The total {total} comes most often: in %n of the 36 rolls.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Too few matches to tell. Finish %n more without help.</source>
      <translation>
        <numerusform>Too few matches to tell. Finish %n more without help.</numerusform>
        <numerusform>Too few matches to tell. Finish %n more without help.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Working it out: {done} of %n turn(s) graded…</source>
      <translation>
        <numerusform>Working it out: {done} of %n turn graded…</numerusform>
        <numerusform>Working it out: {done} of %n turns graded…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n marker(s) on the board.</source>
      <translation>
        <numerusform>You begin with %n marker on the board.</numerusform>
        <numerusform>You begin with %n markers on the board.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n round(s) won.</source>
      <translation>
        <numerusform>You begin with %n round won.</numerusform>
        <numerusform>You begin with %n rounds won.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You still won %n round(s).</source>
      <translation>
        <numerusform>You still won %n round.</numerusform>
        <numerusform>You still won %n rounds.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>comes %n time(s) in {rolls}</source>
      <comment>how likely a roll is</comment>
      <translation>
        <numerusform>comes %n time in {rolls}</numerusform>
        <numerusform>comes %n times in {rolls}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>earned %n time</numerusform>
        <numerusform>earned %n times</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>last %n match(es)</source>
      <translation>
        <numerusform>last %n match</numerusform>
        <numerusform>last %n matches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n marker(s) on the board.</source>
      <translation>
        <numerusform>{name} begins with %n marker on the board.</numerusform>
        <numerusform>{name} begins with %n markers on the board.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n round(s) won.</source>
      <translation>
        <numerusform>{name} begins with %n round won.</numerusform>
        <numerusform>{name} begins with %n rounds won.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s).</source>
      <translation>
        <numerusform>{name}: %n point.</numerusform>
        <numerusform>{name}: %n points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name}: %n win</numerusform>
        <numerusform>{name}: %n wins</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{number}. The total is {total}, and there are %n way(s): {ways}</source>
      <translation>
        <numerusform>{number}. The total is {total}, and there are %n way: {ways}</numerusform>
        <numerusform>{number}. The total is {total}, and there are %n ways: {ways}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{share} of %n answer(s)</source>
      <translation>
        <numerusform>{share} of %n answer</numerusform>
        <numerusform>{share} of %n answers</numerusform>
      </translation>
    </message>
  </context>
</TS>
