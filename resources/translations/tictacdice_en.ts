<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n draw(s)</source>
      <translation>
        <numerusform>%n draw</numerusform>
        <numerusform>%n draws</numerusform>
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
      <source>%n match(es) to grade…</source>
      <translation>
        <numerusform>%n match to grade…</numerusform>
        <numerusform>%n matches to grade…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es), the latest on the right</source>
      <translation>
        <numerusform>%n match, the latest on the right</numerusform>
        <numerusform>%n matches, the latest on the right</numerusform>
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
      <source>A blunder: {best} was %n point(s) better.</source>
      <translation>
        <numerusform>A blunder: {best} was %n point better.</numerusform>
        <numerusform>A blunder: {best} was %n points better.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A mistake: {best} was %n point(s) better.</source>
      <translation>
        <numerusform>A mistake: {best} was %n point better.</numerusform>
        <numerusform>A mistake: {best} was %n points better.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>An inaccuracy: {best} was %n point(s) better.</source>
      <translation>
        <numerusform>An inaccuracy: {best} was %n point better.</numerusform>
        <numerusform>An inaccuracy: {best} was %n points better.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves %n line(s) open to play for.</source>
      <translation>
        <numerusform>It leaves %n line open to play for.</numerusform>
        <numerusform>It leaves %n lines open to play for.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves %n roll(s) in 36 playable.</source>
      <translation>
        <numerusform>It leaves %n roll in 36 playable.</numerusform>
        <numerusform>It leaves %n rolls in 36 playable.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves a start in %n open line(s).</source>
      <translation>
        <numerusform>It leaves a start in %n open line.</numerusform>
        <numerusform>It leaves a start in %n open lines.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves the other side %n open line(s).</source>
      <translation>
        <numerusform>It leaves the other side %n open line.</numerusform>
        <numerusform>It leaves the other side %n open lines.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That was a blunder: it cost %n point(s) of chances.</source>
      <translation>
        <numerusform>That was a blunder: it cost %n point of chances.</numerusform>
        <numerusform>That was a blunder: it cost %n points of chances.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That was a mistake: it cost %n point(s) of chances.</source>
      <translation>
        <numerusform>That was a mistake: it cost %n point of chances.</numerusform>
        <numerusform>That was a mistake: it cost %n points of chances.</numerusform>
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
      <source>Then %n roll(s) in 36 win the round.</source>
      <translation>
        <numerusform>Then %n roll in 36 win the round.</numerusform>
        <numerusform>Then %n rolls in 36 win the round.</numerusform>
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
      <source>You take %n point(s).</source>
      <translation>
        <numerusform>You take %n point.</numerusform>
        <numerusform>You take %n points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{agreeing} of %n roll(s) agree with the seed.</source>
      <translation>
        <numerusform>{agreeing} of %n roll agree with the seed.</numerusform>
        <numerusform>{agreeing} of %n rolls agree with the seed.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} takes %n point(s).</source>
      <translation>
        <numerusform>{name} takes %n point.</numerusform>
        <numerusform>{name} takes %n points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name}: %n win</numerusform>
        <numerusform>{name}: %n wins</numerusform>
      </translation>
    </message>
  </context>
</TS>
