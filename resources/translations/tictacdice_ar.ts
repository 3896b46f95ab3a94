<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ar">
  <context>
    <name>tictacdice</name>
    <message numerus="yes">
      <source>%n answer(s)</source>
      <comment>to puzzles</comment>
      <translation>
        <numerusform>%n إجابة</numerusform>
        <numerusform>إجابة واحدة</numerusform>
        <numerusform>إجابتان</numerusform>
        <numerusform>%n إجابات</numerusform>
        <numerusform>%n إجابة</numerusform>
        <numerusform>%n إجابة</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n cup(s)</source>
      <translation>
        <numerusform>%n كأس</numerusform>
        <numerusform>%n كأس</numerusform>
        <numerusform>%n كأس</numerusform>
        <numerusform>%n كؤوس</numerusform>
        <numerusform>%n كأسًا</numerusform>
        <numerusform>%n كأس</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n damaged item(s) had to be left out.</source>
      <translation>
        <numerusform>لزم استبعاد %n عنصر تالف.</numerusform>
        <numerusform>لزم استبعاد عنصر تالف واحد.</numerusform>
        <numerusform>لزم استبعاد عنصرين تالفين.</numerusform>
        <numerusform>لزم استبعاد %n عناصر تالفة.</numerusform>
        <numerusform>لزم استبعاد %n عنصرًا تالفًا.</numerusform>
        <numerusform>لزم استبعاد %n عنصر تالف.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n يوم على التوالي</numerusform>
        <numerusform>يوم واحد حتى الآن</numerusform>
        <numerusform>يومان متتاليان</numerusform>
        <numerusform>%n أيام متتالية</numerusform>
        <numerusform>%n يومًا متتاليًا</numerusform>
        <numerusform>%n يوم على التوالي</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n draw(s)</source>
      <translation>
        <numerusform>تعادل: %n</numerusform>
        <numerusform>تعادل: %n</numerusform>
        <numerusform>تعادل: %n</numerusform>
        <numerusform>تعادل: %n</numerusform>
        <numerusform>تعادل: %n</numerusform>
        <numerusform>تعادل: %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s)</source>
      <translation>
        <numerusform>%n صديق</numerusform>
        <numerusform>صديق واحد</numerusform>
        <numerusform>صديقان</numerusform>
        <numerusform>%n أصدقاء</numerusform>
        <numerusform>%n صديقًا</numerusform>
        <numerusform>%n صديق</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n friend(s) waiting for you.</source>
      <translation>
        <numerusform>لا أحد بانتظارك.</numerusform>
        <numerusform>صديق بانتظارك.</numerusform>
        <numerusform>صديقان بانتظارك.</numerusform>
        <numerusform>%n أصدقاء بانتظارك.</numerusform>
        <numerusform>%n صديقًا بانتظارك.</numerusform>
        <numerusform>%n صديق بانتظارك.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n learnt.</source>
      <comment>positions from the player's matches</comment>
      <translation>
        <numerusform>أتقنت %n.</numerusform>
        <numerusform>أتقنت %n.</numerusform>
        <numerusform>أتقنت %n.</numerusform>
        <numerusform>أتقنت %n.</numerusform>
        <numerusform>أتقنت %n.</numerusform>
        <numerusform>أتقنت %n.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n loss(es)</source>
      <translation>
        <numerusform>خسارة: %n</numerusform>
        <numerusform>خسارة: %n</numerusform>
        <numerusform>خسارة: %n</numerusform>
        <numerusform>خسارة: %n</numerusform>
        <numerusform>خسارة: %n</numerusform>
        <numerusform>خسارة: %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n marker(s)</source>
      <translation>
        <numerusform>%n علامة</numerusform>
        <numerusform>علامة</numerusform>
        <numerusform>علامتان</numerusform>
        <numerusform>%n علامات</numerusform>
        <numerusform>%n علامة</numerusform>
        <numerusform>%n علامة</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n مباراة</numerusform>
        <numerusform>مباراة واحدة</numerusform>
        <numerusform>مباراتان</numerusform>
        <numerusform>%n مباريات</numerusform>
        <numerusform>%n مباراة</numerusform>
        <numerusform>%n مباراة</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.</source>
      <translation>
        <numerusform>تعذّر حفظ %n مباراة. يحفظ «تصدير» كل مباراة في ملف، في مكان من اختيارك.</numerusform>
        <numerusform>تعذّر حفظ مباراة واحدة. يحفظ «تصدير» كل مباراة في ملف، في مكان من اختيارك.</numerusform>
        <numerusform>تعذّر حفظ مباراتين. يحفظ «تصدير» كل مباراة في ملف، في مكان من اختيارك.</numerusform>
        <numerusform>تعذّر حفظ %n مباريات. يحفظ «تصدير» كل مباراة في ملف، في مكان من اختيارك.</numerusform>
        <numerusform>تعذّر حفظ %n مباراة. يحفظ «تصدير» كل مباراة في ملف، في مكان من اختيارك.</numerusform>
        <numerusform>تعذّر حفظ %n مباراة. يحفظ «تصدير» كل مباراة في ملف، في مكان من اختيارك.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 3 done.</source>
      <comment>the positions of a lesson</comment>
      <translation>
        <numerusform>أنجزت %n من 3.</numerusform>
        <numerusform>أنجزت %n من 3.</numerusform>
        <numerusform>أنجزت %n من 3.</numerusform>
        <numerusform>أنجزت %n من 3.</numerusform>
        <numerusform>أنجزت %n من 3.</numerusform>
        <numerusform>أنجزت %n من 3.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of 5 right.</source>
      <translation>
        <numerusform>أصبت في %n من 5.</numerusform>
        <numerusform>أصبت في %n من 5.</numerusform>
        <numerusform>أصبت في %n من 5.</numerusform>
        <numerusform>أصبت في %n من 5.</numerusform>
        <numerusform>أصبت في %n من 5.</numerusform>
        <numerusform>أصبت في %n من 5.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n لاعب</numerusform>
        <numerusform>لاعب واحد</numerusform>
        <numerusform>لاعبان</numerusform>
        <numerusform>%n لاعبين</numerusform>
        <numerusform>%n لاعبًا</numerusform>
        <numerusform>%n لاعب</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) deleted.</source>
      <translation>
        <numerusform>حُذف اللاعبون (%n).</numerusform>
        <numerusform>حُذف اللاعبون (%n).</numerusform>
        <numerusform>حُذف اللاعبون (%n).</numerusform>
        <numerusform>حُذف اللاعبون (%n).</numerusform>
        <numerusform>حُذف اللاعبون (%n).</numerusform>
        <numerusform>حُذف اللاعبون (%n).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n جولة</numerusform>
        <numerusform>جولة</numerusform>
        <numerusform>جولتان</numerusform>
        <numerusform>%n جولات</numerusform>
        <numerusform>%n جولة</numerusform>
        <numerusform>%n جولة</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}</source>
      <translation>
        <numerusform>%n جولة مقابل {lost}</numerusform>
        <numerusform>جولة مقابل {lost}</numerusform>
        <numerusform>جولتان مقابل {lost}</numerusform>
        <numerusform>%n جولات مقابل {lost}</numerusform>
        <numerusform>%n جولة مقابل {lost}</numerusform>
        <numerusform>%n جولة مقابل {lost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) to {lost}, with the lower penalty: {low} to {high}</source>
      <translation>
        <numerusform>%n جولة مقابل {lost}، وجزاء أقل: {low} مقابل {high}</numerusform>
        <numerusform>جولة مقابل {lost}، وجزاء أقل: {low} مقابل {high}</numerusform>
        <numerusform>جولتان مقابل {lost}، وجزاء أقل: {low} مقابل {high}</numerusform>
        <numerusform>%n جولات مقابل {lost}، وجزاء أقل: {low} مقابل {high}</numerusform>
        <numerusform>%n جولة مقابل {lost}، وجزاء أقل: {low} مقابل {high}</numerusform>
        <numerusform>%n جولة مقابل {lost}، وجزاء أقل: {low} مقابل {high}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) won.</source>
      <translation>
        <numerusform>الفوز في %n جولة.</numerusform>
        <numerusform>الفوز في جولة واحدة.</numerusform>
        <numerusform>الفوز في جولتين.</numerusform>
        <numerusform>الفوز في %n جولات.</numerusform>
        <numerusform>الفوز في %n جولة.</numerusform>
        <numerusform>الفوز في %n جولة.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s)</source>
      <translation>
        <numerusform>%n نجمة</numerusform>
        <numerusform>%n نجمة</numerusform>
        <numerusform>%n نجمة</numerusform>
        <numerusform>%n نجوم</numerusform>
        <numerusform>%n نجمة</numerusform>
        <numerusform>%n نجمة</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n star(s) won.</source>
      <translation>
        <numerusform>كسبت %n نجمة.</numerusform>
        <numerusform>كسبت نجمة واحدة.</numerusform>
        <numerusform>كسبت نجمتين.</numerusform>
        <numerusform>كسبت %n نجوم.</numerusform>
        <numerusform>كسبت %n نجمة.</numerusform>
        <numerusform>كسبت %n نجمة.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ticked</source>
      <comment>players</comment>
      <translation>
        <numerusform>المحدد: %n</numerusform>
        <numerusform>المحدد: %n</numerusform>
        <numerusform>المحدد: %n</numerusform>
        <numerusform>المحدد: %n</numerusform>
        <numerusform>المحدد: %n</numerusform>
        <numerusform>المحدد: %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n to go</source>
      <translation>
        <numerusform>بقي %n</numerusform>
        <numerusform>بقي %n</numerusform>
        <numerusform>بقي %n</numerusform>
        <numerusform>بقي %n</numerusform>
        <numerusform>بقي %n</numerusform>
        <numerusform>بقي %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n turn(s)</source>
      <translation>
        <numerusform>%n دور</numerusform>
        <numerusform>دور واحد</numerusform>
        <numerusform>دوران</numerusform>
        <numerusform>%n أدوار</numerusform>
        <numerusform>%n دورًا</numerusform>
        <numerusform>%n دور</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n unfinished</source>
      <translation>
        <numerusform>غير مكتملة: %n</numerusform>
        <numerusform>غير مكتملة: %n</numerusform>
        <numerusform>غير مكتملة: %n</numerusform>
        <numerusform>غير مكتملة: %n</numerusform>
        <numerusform>غير مكتملة: %n</numerusform>
        <numerusform>غير مكتملة: %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>فوز: %n</numerusform>
        <numerusform>فوز: %n</numerusform>
        <numerusform>فوز: %n</numerusform>
        <numerusform>فوز: %n</numerusform>
        <numerusform>فوز: %n</numerusform>
        <numerusform>فوز: %n</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with help</source>
      <comment>how many of these matches</comment>
      <translation>
        <numerusform>بمساعدة: %n</numerusform>
        <numerusform>بمساعدة: %n</numerusform>
        <numerusform>بمساعدة: %n</numerusform>
        <numerusform>بمساعدة: %n</numerusform>
        <numerusform>بمساعدة: %n</numerusform>
        <numerusform>بمساعدة: %n</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;About tictacdice</source>
      <translation>&amp;حول tictacdice</translation>
    </message>
    <message>
      <source>&amp;Back up…</source>
      <translation>نسخ &amp;احتياطي…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>الم&amp;درب</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;داكن</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>تصد&amp;ير…</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;سريعة</translation>
    </message>
    <message>
      <source>&amp;Friends</source>
      <translation>الأ&amp;صدقاء</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>م&amp;لء الشاشة</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>اللع&amp;بة</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>الدلي&amp;ل</translation>
    </message>
    <message>
      <source>&amp;High contrast</source>
      <translation>&amp;تباين عالٍ</translation>
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
      <source>&amp;Instant</source>
      <translation>&amp;فورية</translation>
    </message>
    <message>
      <source>&amp;Keep it simple</source>
      <comment>a setting: hide percentages and other figures</comment>
      <translation>النمط الم&amp;بسّط</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>الل&amp;غة</translation>
    </message>
    <message>
      <source>&amp;Larger</source>
      <comment>text</comment>
      <translation>أ&amp;كبر</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>&amp;تعلّم</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;فاتح</translation>
    </message>
    <message>
      <source>&amp;More</source>
      <comment>a submenu: files, players and backups</comment>
      <translation>الم&amp;زيد</translation>
    </message>
    <message>
      <source>&amp;New match…</source>
      <translation>مباراة &amp;جديدة…</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;عادية</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;فتح…</translation>
    </message>
    <message>
      <source>&amp;Opponents talk</source>
      <translation>&amp;تعليقات الخصوم</translation>
    </message>
    <message>
      <source>&amp;Print…</source>
      <translation>&amp;طباعة…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;خروج</translation>
    </message>
    <message>
      <source>&amp;Read aloud</source>
      <translation>الق&amp;راءة بصوت عالٍ</translation>
    </message>
    <message>
      <source>&amp;Reset the counts…</source>
      <translation>تصفير ال&amp;نتائج…</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;بطيئة</translation>
    </message>
    <message>
      <source>&amp;Smaller</source>
      <comment>text</comment>
      <translation>أ&amp;صغر</translation>
    </message>
    <message>
      <source>&amp;Speed</source>
      <translation>ال&amp;سرعة</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>ال&amp;مظهر</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>ت&amp;راجع</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;عرض</translation>
    </message>
    <message>
      <source>&amp;Who is playing?</source>
      <translation>&amp;من يلعب؟</translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>، </translation>
    </message>
    <message>
      <source>1. Two dice can land in 36 ways. Write each total in its box.</source>
      <translation>1. لحجرَي النرد 36 رمية ممكنة. اكتب كل مجموع في مربعه.</translation>
    </message>
    <message>
      <source>2. This is your grid. Which totals let you finish a row or a column? Colour their boxes in the table.</source>
      <translation>2. هذه شبكتك. ما المجاميع التي تُكمل بها صفًا أو عمودًا؟ لوّن مربعاتها في الجدول.</translation>
    </message>
    <message>
      <source>; </source>
      <comment>between the items of a list, when each has several parts</comment>
      <translation>؛ </translation>
    </message>
    <message>
      <source>A 1, a 3 or a 5 places one marker. Pick the cell with the dot.</source>
      <translation>الرمية 1 أو 3 أو 5 تضع علامة واحدة. اختر الخانة ذات النقطة.</translation>
    </message>
    <message>
      <source>A 2 or a 6 removes a marker from the board.</source>
      <translation>الرمية 2 أو 6 تزيل علامة من اللوحة.</translation>
    </message>
    <message>
      <source>A 4 can finish any line that has a marker of yours and none of theirs. Begin as many of those lines as you can.</source>
      <translation>الرمية 4 تكمل أي خط فيه علامة لك وليس فيه علامة للخصم. اجعل لك أكبر عدد من هذه الخطوط.</translation>
    </message>
    <message>
      <source>A 4 places two markers. Pick both cells with a dot.</source>
      <translation>الرمية 4 تضع علامتين. اختر الخانتين اللتين فيهما نقطة.</translation>
    </message>
    <message>
      <source>A 6 removes one of mine. Pick the outlined O.</source>
      <translation>الرمية 6 تزيل إحدى علاماتي. اختر علامة O ذات الإطار.</translation>
    </message>
    <message>
      <source>A cup</source>
      <comment>a small tournament</comment>
      <translation>بطولة</translation>
    </message>
    <message>
      <source>A cup is under way for {names}.</source>
      <translation>هناك بطولة جارية بين {names}.</translation>
    </message>
    <message>
      <source>A day’s five</source>
      <comment>the five puzzles of one day</comment>
      <translation>خماسية يوم</translation>
    </message>
    <message>
      <source>A die shows 1 to 6. Give one die at a time.</source>
      <translation>أوجه النرد من 1 إلى 6. أدخل كل حجر وحده.</translation>
    </message>
    <message>
      <source>A double for me.</source>
      <translation>رمية مزدوجة لي.</translation>
    </message>
    <message>
      <source>A double: one in six.</source>
      <translation>مزدوجة: مرة من ست.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>تعادل</translation>
    </message>
    <message>
      <source>A draw! Let’s play some more!</source>
      <translation>تعادل! هيا نلعب أكثر!</translation>
    </message>
    <message>
      <source>A draw! Shall we play one more?</source>
      <translation>تعادل! هل نلعب مباراة أخرى؟</translation>
    </message>
    <message>
      <source>A draw, {winner} to {loser}</source>
      <translation>تعادل، {winner} مقابل {loser}</translation>
    </message>
    <message>
      <source>A draw. One more before my nap?</source>
      <translation>تعادل. مباراة أخرى قبل قيلولتي؟</translation>
    </message>
    <message>
      <source>A draw. Shall we try again?</source>
      <translation>تعادل. هل نحاول من جديد؟</translation>
    </message>
    <message>
      <source>A fine chase! Will you try to catch me again?</source>
      <translation>مطاردة رائعة! ما رأيك بمحاولة أخرى للإمساك بي؟</translation>
    </message>
    <message>
      <source>A first star from {name}</source>
      <translation>نجمتك الأولى من {name}</translation>
    </message>
    <message>
      <source>A friend elsewhere</source>
      <comment>one who is at another computer</comment>
      <translation>صديق عبر الإنترنت</translation>
    </message>
    <message>
      <source>A friend is waiting for another player.</source>
      <translation>هناك صديق ينتظر لاعبًا آخر.</translation>
    </message>
    <message>
      <source>A friend is waiting for this player.</source>
      <translation>هناك صديق ينتظر هذا اللاعب.</translation>
    </message>
    <message>
      <source>A full column! You win the round.</source>
      <translation>اكتمل العمود! الجولة لك.</translation>
    </message>
    <message>
      <source>A full line wins.</source>
      <comment>under a picture of a board</comment>
      <translation>الخط الكامل يفوز.</translation>
    </message>
    <message>
      <source>A full row or column wins the round. Roll!</source>
      <translation>الصف أو العمود الكامل يكسب الجولة. ارمِ النرد!</translation>
    </message>
    <message>
      <source>A line! Wag, wag!</source>
      <translation>خط! ذيلي يرقص!</translation>
    </message>
    <message>
      <source>A lit number under a grid is a roll that would win the round.</source>
      <translation>العدد المضيء تحت الشبكة رمية تكسب الجولة.</translation>
    </message>
    <message>
      <source>A marker counts 1 for each line of its own that is not blocked, and 1 for each marker that it alone blocks. On a 6, remove the one that counts most. On a 2, remove the one that counts least.</source>
      <translation>احسب للعلامة 1 عن كل خط لها غير مسدود، و1 عن كل علامة تسدّها وحدها. مع 6 أزل الأكبر عددًا، ومع 2 أزل الأصغر عددًا.</translation>
    </message>
    <message>
      <source>A match with a friend can be reviewed once it has ended.</source>
      <translation>يمكن مراجعة المباراة مع صديق بعد انتهائها.</translation>
    </message>
    <message>
      <source>A match won without losing a round</source>
      <translation>الفوز بمباراة دون خسارة أي جولة</translation>
    </message>
    <message>
      <source>A new hat: {hat}!</source>
      <translation>قبعة جديدة: {hat}!</translation>
    </message>
    <message>
      <source>A new match brings new dice. Try again!</source>
      <translation>مباراة جديدة تعني حظًا جديدًا. حاول مجددًا!</translation>
    </message>
    <message>
      <source>A new player</source>
      <translation>لاعب جديد</translation>
    </message>
    <message>
      <source>A pair, like my ears!</source>
      <translation>اثنان، مثل أذنيّ!</translation>
    </message>
    <message>
      <source>A pair. Purr.</source>
      <translation>توأمان. مياو.</translation>
    </message>
    <message>
      <source>A part of this app that reaches friends is missing, so install the app again.</source>
      <translation>ينقص التطبيقَ جزء يلزم للاتصال بالأصدقاء، فأعد تثبيته.</translation>
    </message>
    <message>
      <source>A player’s name or choices could not be saved.</source>
      <translation>تعذّر حفظ اسم أحد اللاعبين أو اختياراته.</translation>
    </message>
    <message>
      <source>A relay is written as the name of a computer, and may end with a colon and a port from 1 to 65535.</source>
      <translation>يُكتب الوسيط باسم الحاسوب، ويمكن أن تليه نقطتان ورقم منفذ من 1 إلى 65535.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so you pass.</source>
      <translation>لا يمكن لعب الرمية {roll}، فيُمرَّر دورك.</translation>
    </message>
    <message>
      <source>A roll of {roll} cannot be played, so {name} passes.</source>
      <translation>لا يمكن لعب الرمية {roll}، فيُمرَّر دور {name}.</translation>
    </message>
    <message>
      <source>A round won with your first move</source>
      <translation>الفوز بجولة من أول حركة</translation>
    </message>
    <message>
      <source>A second star from {name}</source>
      <translation>نجمتك الثانية من {name}</translation>
    </message>
    <message>
      <source>A stored match is damaged and was left as it is. {cause}</source>
      <translation>إحدى المباريات المحفوظة تالفة، فتُركت كما هي. {cause}</translation>
    </message>
    <message>
      <source>A table kit</source>
      <comment>rules, boards and a score sheet</comment>
      <translation>عدّة اللعب</translation>
    </message>
    <message>
      <source>A threat is a line with two markers or more, all of one side. Make yours and break theirs, as many as you can. On a 2, try not to lose yours or unblock theirs.</source>
      <translation>الخط الذي فيه علامتان أو أكثر لطرف واحد فقط تهديد. اصنع أو أبطل أكبر عدد منها. ومع 2 اخسر أو افتح أقل عدد.</translation>
    </message>
    <message>
      <source>A win against Perfect</source>
      <translation>الفوز على المثالي</translation>
    </message>
    <message>
      <source>A win from two rounds down</source>
      <translation>الفوز بعد التأخر بجولتين</translation>
    </message>
    <message>
      <source>A win is 2 points, and a draw is 1. Pick a square or a name to change it.</source>
      <translation>للفوز نقطتان، وللتعادل نقطة. اختر مربعًا أو اسمًا لتغييره.</translation>
    </message>
    <message>
      <source>A win with a head start earns no star. A win against an easier opponent does.</source>
      <translation>لا نجمة للفوز بأفضلية. لكسبها اهزم خصمًا أسهل.</translation>
    </message>
    <message>
      <source>A win without help earns a star. With a hint, this match earns none.</source>
      <translation>الفوز بلا مساعدة يمنح نجمة. ومع التلميح لا تمنح هذه المباراة أي نجمة.</translation>
    </message>
    <message>
      <source>About</source>
      <translation>حول التطبيق</translation>
    </message>
    <message>
      <source>About your strength</source>
      <comment>of an opponent who plays about as well as the player</comment>
      <translation>في مستواك تقريبًا</translation>
    </message>
    <message>
      <source>About your strength: {name}</source>
      <translation>في مستواك تقريبًا: {name}</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>الدقة</translation>
    </message>
    <message>
      <source>Accuracy: {figures}. Perfect play is 100.</source>
      <comment>each is a name and a number</comment>
      <translation>الدقة: {figures}. اللعب المثالي 100.</translation>
    </message>
    <message numerus="yes">
      <source>Add %n player(s)</source>
      <translation>
        <numerusform>إضافة اللاعبين (%n)</numerusform>
        <numerusform>إضافة اللاعبين (%n)</numerusform>
        <numerusform>إضافة اللاعبين (%n)</numerusform>
        <numerusform>إضافة اللاعبين (%n)</numerusform>
        <numerusform>إضافة اللاعبين (%n)</numerusform>
        <numerusform>إضافة اللاعبين (%n)</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>إضافة لاعب</translation>
    </message>
    <message>
      <source>Add names</source>
      <translation>إضافة أسماء</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>إضافة أسماء…</translation>
    </message>
    <message>
      <source>Add someone</source>
      <comment>a button: to a cup that has begun</comment>
      <translation>إضافة مشارك</translation>
    </message>
    <message>
      <source>Add up here</source>
      <translation>اجمع هنا</translation>
    </message>
    <message>
      <source>Add up the dice. Write down every way to make that total from numbers that are not crossed out.</source>
      <translation>اجمع نقاط الحجرين. اكتب كل الطرق لتكوين هذا المجموع من الأعداد غير المشطوبة.</translation>
    </message>
    <message>
      <source>Add up the penalties of all five rounds. The lower penalty wins the match.</source>
      <translation>اجمع جزاءات الجولات الخمس. صاحب الجزاء الأقل يفوز بالمباراة.</translation>
    </message>
    <message>
      <source>Adding</source>
      <comment>a column: how well a pupil adds up</comment>
      <translation>الجمع</translation>
    </message>
    <message>
      <source>After that: {match}.</source>
      <comment>Ann against Bo</comment>
      <translation>بعدها: {match}.</translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.</source>
      <translation>
        <numerusform>بعد {better}، هناك %n خانة لإكمال خط لصالح {marker}. وبعد {move}، لا توجد أي خانة.</numerusform>
        <numerusform>بعد {better}، هناك خانة واحدة لإكمال خط لصالح {marker}. وبعد {move}، لا توجد أي خانة.</numerusform>
        <numerusform>بعد {better}، هناك خانتان لإكمال خط لصالح {marker}. وبعد {move}، لا توجد أي خانة.</numerusform>
        <numerusform>بعد {better}، هناك %n خانات لإكمال خط لصالح {marker}. وبعد {move}، لا توجد أي خانة.</numerusform>
        <numerusform>بعد {better}، هناك %n خانة لإكمال خط لصالح {marker}. وبعد {move}، لا توجد أي خانة.</numerusform>
        <numerusform>بعد {better}، هناك %n خانة لإكمال خط لصالح {marker}. وبعد {move}، لا توجد أي خانة.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.</source>
      <translation>
        <numerusform>بعد {better}، هناك %n خانة لإكمال خط لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك خانة واحدة لإكمال خط لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك خانتان لإكمال خط لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك %n خانات لإكمال خط لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك %n خانة لإكمال خط لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك %n خانة لإكمال خط لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, none would.</source>
      <translation>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، لا تفوز أي رمية.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، لا تفوز أي رمية.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، لا تفوز أي رمية.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، لا تفوز أي رمية.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، لا تفوز أي رمية.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، لا تفوز أي رمية.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.</source>
      <translation>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، هي {count} فقط.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، هي {count} فقط.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، هي {count} فقط.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، هي {count} فقط.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، هي {count} فقط.</numerusform>
        <numerusform>بعد {better}، رميات الفوز في الدور التالي %n من 36. وبعد {move}، هي {count} فقط.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.</source>
      <translation>
        <numerusform>بعد {better}، هناك %n خط مبدوء دون سدّ لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك خط مبدوء واحد دون سدّ لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك خطان مبدوءان دون سدّ لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك %n خطوط مبدوءة دون سدّ لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك %n خطًا مبدوءًا دون سدّ لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك %n خط مبدوء دون سدّ لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} has %n open line(s) with two markers or more. After {move}, it has {count}.</source>
      <translation>
        <numerusform>بعد {better}، هناك %n خط مفتوح بعلامتين أو أكثر لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك خط مفتوح واحد بعلامتين أو أكثر لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك خطان مفتوحان بعلامتين أو أكثر لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك %n خطوط مفتوحة بعلامتين أو أكثر لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك %n خطًا مفتوحًا بعلامتين أو أكثر لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
        <numerusform>بعد {better}، هناك %n خط مفتوح بعلامتين أو أكثر لصالح {marker}. وبعد {move}، هناك {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.</source>
      <translation>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، لا تهديد.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، لا تهديد.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، لا تهديد.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، لا تهديد.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، لا تهديد.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، لا تهديد.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.</source>
      <translation>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، مع {count} من 6.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، مع {count} من 6.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، مع {count} من 6.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، مع {count} من 6.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، مع {count} من 6.</numerusform>
        <numerusform>بعد {better}، يهدد {marker} بالفوز مع %n من 6 رميات. وبعد {move}، مع {count} من 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, fewer of the totals from 5 to 9 would win than after another move.</source>
      <translation>بعد {move} تكون المجاميع الفائزة من 5 إلى 9 أقل منها بعد حركة أخرى.</translation>
    </message>
    <message>
      <source>After {move}, fewer rolls would win for you than after another move.</source>
      <translation>بعد {move}، رميات فوزك أقل مما هي بعد حركة أخرى.</translation>
    </message>
    <message>
      <source>After {move}, the other side could still finish a line next turn.</source>
      <translation>بعد {move}، يبقى بإمكان الخصم إكمال خط في دوره التالي.</translation>
    </message>
    <message numerus="yes">
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.</source>
      <translation>
        <numerusform>بعد {move}، بإمكان {marker} الفوز في الدور التالي مع {count} من 6 رميات. وبعد {better}، مع %n من 6.</numerusform>
        <numerusform>بعد {move}، بإمكان {marker} الفوز في الدور التالي مع {count} من 6 رميات. وبعد {better}، مع %n من 6.</numerusform>
        <numerusform>بعد {move}، بإمكان {marker} الفوز في الدور التالي مع {count} من 6 رميات. وبعد {better}، مع %n من 6.</numerusform>
        <numerusform>بعد {move}، بإمكان {marker} الفوز في الدور التالي مع {count} من 6 رميات. وبعد {better}، مع %n من 6.</numerusform>
        <numerusform>بعد {move}، بإمكان {marker} الفوز في الدور التالي مع {count} من 6 رميات. وبعد {better}، مع %n من 6.</numerusform>
        <numerusform>بعد {move}، بإمكان {marker} الفوز في الدور التالي مع {count} من 6 رميات. وبعد {better}، مع %n من 6.</numerusform>
      </translation>
    </message>
    <message>
      <source>After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on none.</source>
      <translation>بعد {move}، بإمكان {marker} الفوز في الدور التالي مع {count} من 6 رميات. وبعد {better}، لا يمكنه ذلك.</translation>
    </message>
    <message>
      <source>Against</source>
      <comment>whom to play</comment>
      <translation>الخصم</translation>
    </message>
    <message>
      <source>Against each other</source>
      <translation>المواجهات</translation>
    </message>
    <message>
      <source>Against {name}: too few matches to tell.</source>
      <translation>ضد {name}: المباريات قليلة للحكم.</translation>
    </message>
    <message>
      <source>Against {name}: {score}, give or take {margin}.</source>
      <translation>ضد {name}: {score}، تزيد أو تنقص {margin}.</translation>
    </message>
    <message>
      <source>Aim for 5 to 9</source>
      <comment>the name of a lesson: be ready to win with these totals</comment>
      <translation>استهدف من 5 إلى 9</translation>
    </message>
    <message>
      <source>Aim for 5 to 9: after {better}, the most of those totals would win.</source>
      <translation>استهدف من 5 إلى 9: بعد {better} يفوز أكبر عدد من هذه المجاميع.</translation>
    </message>
    <message>
      <source>Alden</source>
      <translation>ألدن</translation>
    </message>
    <message>
      <source>Alden plays sensibly, but he can be beaten.</source>
      <translation>ألدن يلعب بحكمة، لكن يمكن هزيمته.</translation>
    </message>
    <message>
      <source>Alden’s top hat</source>
      <translation>قبعة ألدن العالية</translation>
    </message>
    <message>
      <source>All</source>
      <translation>الكل</translation>
    </message>
    <message numerus="yes">
      <source>All done. The next comes back in %n day(s).</source>
      <translation>
        <numerusform>انتهى كل شيء. يعود الوضع التالي بعد %n يوم.</numerusform>
        <numerusform>انتهى كل شيء. يعود الوضع التالي بعد يوم واحد.</numerusform>
        <numerusform>انتهى كل شيء. يعود الوضع التالي بعد يومين.</numerusform>
        <numerusform>انتهى كل شيء. يعود الوضع التالي بعد %n أيام.</numerusform>
        <numerusform>انتهى كل شيء. يعود الوضع التالي بعد %n يومًا.</numerusform>
        <numerusform>انتهى كل شيء. يعود الوضع التالي بعد %n يوم.</numerusform>
      </translation>
    </message>
    <message>
      <source>All done. The next comes back in a few minutes.</source>
      <translation>انتهى كل شيء. يعود الوضع التالي بعد دقائق.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>كل الملفات (*)</translation>
    </message>
    <message>
      <source>All licences</source>
      <translation>كل التراخيص</translation>
    </message>
    <message>
      <source>All opponents</source>
      <translation>كل الخصوم</translation>
    </message>
    <message>
      <source>All three stars from {name}</source>
      <translation>النجوم الثلاث كلها من {name}</translation>
    </message>
    <message>
      <source>An arrow key shows the cursor.</source>
      <translation>مفاتيح الأسهم تُظهر المؤشر.</translation>
    </message>
    <message>
      <source>An idea to practise in {game}:</source>
      <translation>فكرة للتمرين في «{game}»:</translation>
    </message>
    <message>
      <source>An outlined line needs just one more marker to win.</source>
      <translation>الخط ذو الإطار تنقصه علامة واحدة للفوز.</translation>
    </message>
    <message>
      <source>An unkind roll.</source>
      <translation>رمية قاسية.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <comment>a button: open this turn on the analysis board</comment>
      <translation>تحليل</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>التحليل</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>لوحة التحليل</translation>
    </message>
    <message>
      <source>Another game…</source>
      <comment>a button: offer a friend a rematch at another game</comment>
      <translation>لعبة أخرى…</translation>
    </message>
    <message>
      <source>Another move leaves more lines begun and not blocked than {move} does.</source>
      <translation>هناك حركة تترك خطوطًا مبدوءة غير مسدودة أكثر من {move}.</translation>
    </message>
    <message>
      <source>Answers</source>
      <comment>to a worksheet</comment>
      <translation>الإجابات</translation>
    </message>
    <message>
      <source>Any idea</source>
      <comment>puzzles on whatever idea</comment>
      <translation>أي فكرة</translation>
    </message>
    <message>
      <source>Are the dice &amp;fair?</source>
      <translation>هل النرد &amp;عادل؟</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>هل النرد عادل؟</translation>
    </message>
    <message>
      <source>As the &amp;system</source>
      <translation>حسب ال&amp;نظام</translation>
    </message>
    <message>
      <source>At line {line}, column {column}, the file is not valid JSON, so look for a curly quote, a missing or extra comma, or stray text.</source>
      <translation>في السطر {line}، العمود {column}، الملف ليس JSON صالحًا، فابحث عن علامة اقتباس مائلة أو فاصلة ناقصة أو زائدة أو نص دخيل.</translation>
    </message>
    <message>
      <source>At most {limit} players can be added at once.</source>
      <translation>أقصى عدد من اللاعبين يُضاف دفعة واحدة هو {limit}.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is mistyped or a pass is missing before it.</source>
      <translation>في الدور {turn}، الرمية {roll} تسمح بـ {moves}، لذا في "{move}" خطأ كتابي أو ينقص قبلها تمرير دور.</translation>
    </message>
    <message>
      <source>At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is not a legal move.</source>
      <translation>في الدور {turn}، الرمية {roll} تسمح بـ {moves}، لذا "{move}" ليست حركة مسموحة.</translation>
    </message>
    <message>
      <source>At turn {turn}, the match is already over.</source>
      <translation>في الدور {turn}، كانت المباراة قد انتهت.</translation>
    </message>
    <message>
      <source>At turn {turn}, the record needs a "move", and a "roll" that lists each die of the game, from 1 to 6.</source>
      <translation>في الدور {turn}، يحتاج التسجيل إلى "move" وإلى "roll" يذكر كل نرد في اللعبة، من 1 إلى 6.</translation>
    </message>
    <message>
      <source>At turn {turn}, the roll is {roll} but the "{field}" field gives {due}.</source>
      <translation>في الدور {turn}، الرمية {roll} لكن الحقل "{field}" يعطي {due}.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <comment>paper size</comment>
      <translation>تلقائي</translation>
    </message>
    <message>
      <source>Aw, next time!</source>
      <translation>في المرة القادمة!</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>رجوع</translation>
    </message>
    <message>
      <source>Back to the cup</source>
      <translation>العودة إلى البطولة</translation>
    </message>
    <message>
      <source>Back to what was played (R)</source>
      <comment>to the real moves of the match; R is its key</comment>
      <translation>العودة إلى حركات المباراة (R)</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>نسخ احتياطي لكل شيء</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>نسخ احتياطي…</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>جارٍ النسخ الاحتياطي…</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Backspace</translation>
    </message>
    <message>
      <source>Backups ({pattern})</source>
      <translation>النسخ الاحتياطية ({pattern})</translation>
    </message>
    <message>
      <source>Bad luck: a 2 removes one of yours. Pick the outlined X.</source>
      <translation>حظ سيئ: الرمية 2 تزيل إحدى علاماتك. اختر علامة X ذات الإطار.</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>الدب</translation>
    </message>
    <message>
      <source>Beat an opponent to win its hat. Pick one to wear.</source>
      <translation>اهزم خصمًا لتفوز بقبعته. اختر واحدة لتلبسها.</translation>
    </message>
    <message>
      <source>Beat {name} without help to win this hat.</source>
      <translation>اهزم {name} بلا مساعدة لتفوز بهذه القبعة.</translation>
    </message>
    <message>
      <source>Beat {name}.</source>
      <translation>فوز على {name}.</translation>
    </message>
    <message>
      <source>Before anything else, look for a move that finishes a line. It wins at once.</source>
      <translation>قبل كل شيء، ابحث عن حركة تُكمل خطًا، فهي تفوز فورًا.</translation>
    </message>
    <message>
      <source>Began the round</source>
      <translation>من بدأ الجولة</translation>
    </message>
    <message>
      <source>Begin many lines</source>
      <comment>the name of a lesson</comment>
      <translation>ابدأ خطوطًا كثيرة</translation>
    </message>
    <message>
      <source>Begin many lines: {better} leaves the most that are not blocked.</source>
      <translation>ابدأ خطوطًا كثيرة: الحركة {better} تترك أكبر عدد منها غير مسدود.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>المبتدئ</translation>
    </message>
    <message>
      <source>Beginner takes a win when there is one, and is careless otherwise.</source>
      <translation>المبتدئ لا يفوّت فوزًا أمامه، لكنه يلعب بلا انتباه.</translation>
    </message>
    <message>
      <source>Beginner’s cap</source>
      <translation>قبعة المبتدئ</translation>
    </message>
    <message>
      <source>Best</source>
      <comment>the best move</comment>
      <translation>الأفضل</translation>
    </message>
    <message>
      <source>Best game ever! Again, again?</source>
      <translation>أحلى مباراة! مرة أخرى، مرة أخرى؟</translation>
    </message>
    <message>
      <source>Best move</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>أفضل حركة</translation>
    </message>
    <message>
      <source>Best moves only</source>
      <comment>the name of a feat</comment>
      <translation>أفضل الحركات فقط</translation>
    </message>
    <message>
      <source>Best, played</source>
      <translation>الأفضل، لُعبت</translation>
    </message>
    <message>
      <source>Best: {move} ({chances}).</source>
      <translation>الأفضل: {move} (بنسبة {chances}).</translation>
    </message>
    <message>
      <source>Between friends there are no hints, and no move is taken back.</source>
      <translation>بين الأصدقاء لا تلميحات ولا تراجع عن الحركات.</translation>
    </message>
    <message>
      <source>Blank backs in a PDF, for two-sided printing</source>
      <translation>ظهر فارغ في PDF، للطباعة على الوجهين</translation>
    </message>
    <message>
      <source>Blank backs keep the sheets apart in two-sided printing.</source>
      <translation>الظهر الفارغ يفصل بين الأوراق عند الطباعة على الوجهين.</translation>
    </message>
    <message>
      <source>Block</source>
      <comment>the name of a lesson, a verb: get in the way of the other side's line</comment>
      <translation>سُدّ الطريق</translation>
    </message>
    <message>
      <source>Block and threaten: of the best blocks, {better} leaves the most winning rolls.</source>
      <translation>سُدّ وهدّد: من بين أفضل حركات السدّ، تترك {better} أكبر عدد من رميات الفوز.</translation>
    </message>
    <message>
      <source>Block: {better} leaves the other side the fewest winning rolls.</source>
      <translation>سُدّ الطريق: الحركة {better} تترك للخصم أقل عدد من رميات الفوز.</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>أزرق</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>خطأ فادح</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>اللوحة</translation>
    </message>
    <message>
      <source>Both have a penalty of {penalty}</source>
      <translation>جزاء كل طرف {penalty}</translation>
    </message>
    <message>
      <source>Break two threats: removing {better} spoils two lines at once.</source>
      <translation>أبطل تهديدين: إزالة {better} تُفسد خطين معًا.</translation>
    </message>
    <message>
      <source>Bringing your matches up to date. This happens only once.</source>
      <translation>جارٍ تحديث مبارياتك. يحدث هذا مرة واحدة فقط.</translation>
    </message>
    <message>
      <source>Bye-bye, marker.</source>
      <translation>وداعًا يا علامتي.</translation>
    </message>
    <message>
      <source>Can you find a better move? Try it on the board.</source>
      <translation>هل يمكنك إيجاد حركة أفضل؟ جرّبها على اللوحة.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>إلغاء</translation>
    </message>
    <message>
      <source>Cat</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>القط</translation>
    </message>
    <message>
      <source>Cat has a plan, but forgets it now and then.</source>
      <translation>لدى القط خطة، لكنه ينساها أحيانًا.</translation>
    </message>
    <message>
      <source>Catch up</source>
      <comment>a button: add the missing turns</comment>
      <translation>إضافة الأدوار</translation>
    </message>
    <message>
      <source>Cat’s bow</source>
      <translation>ربطة القط</translation>
    </message>
    <message>
      <source>Chance</source>
      <comment>decides who starts</comment>
      <translation>القرعة</translation>
    </message>
    <message>
      <source>Chances &amp;bar</source>
      <translation>&amp;شريط الفرص</translation>
    </message>
    <message>
      <source>Chances: {first}, {second}</source>
      <translation>الفرص: {first}، {second}</translation>
    </message>
    <message>
      <source>Change a player</source>
      <translation>تعديل لاعب</translation>
    </message>
    <message>
      <source>Change picture or name</source>
      <translation>تغيير الصورة أو الاسم</translation>
    </message>
    <message>
      <source>Cheep cheep! Shall we play again?</source>
      <translation>صوصو! هل نلعب مرة أخرى؟</translation>
    </message>
    <message>
      <source>Cheep! Let’s play!</source>
      <translation>صوصو! هيا نلعب!</translation>
    </message>
    <message>
      <source>Cheep? I’m stuck.</source>
      <translation>صوصو؟ لقد علقت.</translation>
    </message>
    <message>
      <source>Chick</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>الكتكوت</translation>
    </message>
    <message>
      <source>Chick has only just hatched. It picks any move, and often misses a win.</source>
      <translation>خرج الكتكوت من البيضة للتو. يلعب أي حركة، وكثيرًا ما يفوته الفوز.</translation>
    </message>
    <message>
      <source>Chick’s eggshell</source>
      <translation>قشرة بيضة الكتكوت</translation>
    </message>
    <message>
      <source>Choose a folder for the matches</source>
      <translation>اختر مجلدًا للمباريات</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>مسح</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>مسح اللوحة</translation>
    </message>
    <message>
      <source>Close enough. The best is {move}.</source>
      <translation>قريبة بما يكفي. الأفضل {move}.</translation>
    </message>
    <message>
      <source>Close! The best is {move}.</source>
      <comment>nearly right</comment>
      <translation>اقتربت! الأفضل {move}.</translation>
    </message>
    <message>
      <source>Close! Try again.</source>
      <comment>nearly right</comment>
      <translation>اقتربت! حاول مجددًا.</translation>
    </message>
    <message>
      <source>Close: {move} was nearly the best.</source>
      <translation>اقتربت: كادت {move} تكون الأفضل.</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>الرمز</translation>
    </message>
    <message>
      <source>Code of each die</source>
      <comment>a heading: the text that follows the seed</comment>
      <translation>رمز كل حجر</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>اللون</translation>
    </message>
    <message>
      <source>Column {column}: now type the number of the row.</source>
      <translation>العمود {column}: اكتب الآن رقم الصف.</translation>
    </message>
    <message>
      <source>Come back</source>
      <comment>a button: into the cup</comment>
      <translation>عودة</translation>
    </message>
    <message>
      <source>Comeback</source>
      <translation>عودة قوية</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>تأكيد</translation>
    </message>
    <message>
      <source>Confirm to cross out {sum}.</source>
      <translation>اضغط «تأكيد» لشطب {sum}.</translation>
    </message>
    <message>
      <source>Confirm to play {move}.</source>
      <translation>اضغط «تأكيد» للعب {move}.</translation>
    </message>
    <message>
      <source>Connect</source>
      <translation>اتصال</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>تم النسخ</translation>
    </message>
    <message numerus="yes">
      <source>Copied %n player(s). Paste the table into a spreadsheet.</source>
      <translation>
        <numerusform>عدد اللاعبين المنسوخين: %n. الصق الجدول في جدول بيانات.</numerusform>
        <numerusform>عدد اللاعبين المنسوخين: %n. الصق الجدول في جدول بيانات.</numerusform>
        <numerusform>عدد اللاعبين المنسوخين: %n. الصق الجدول في جدول بيانات.</numerusform>
        <numerusform>عدد اللاعبين المنسوخين: %n. الصق الجدول في جدول بيانات.</numerusform>
        <numerusform>عدد اللاعبين المنسوخين: %n. الصق الجدول في جدول بيانات.</numerusform>
        <numerusform>عدد اللاعبين المنسوخين: %n. الصق الجدول في جدول بيانات.</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied. It gives no answer away.</source>
      <translation>تم النسخ، دون كشف أي إجابة.</translation>
    </message>
    <message>
      <source>Copies</source>
      <comment>how many sheets to print</comment>
      <translation>عدد النسخ</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>نسخ</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>نسخ النتيجة</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>نسخ الرمز</translation>
    </message>
    <message>
      <source>Count again: another move counts more than {move}.</source>
      <translation>عُدّ مجددًا: هناك حركة عددها أكبر من {move}.</translation>
    </message>
    <message>
      <source>Count again: {move} is not the marker to remove.</source>
      <translation>عُدّ مجددًا: العلامة في {move} ليست المطلوبة.</translation>
    </message>
    <message>
      <source>Count the lines through a cell that somebody can still win. Take the cell that has the most.</source>
      <translation>عُدّ الخطوط التي تمر بكل خانة وما زال الفوز بها ممكنًا. ثم خذ الخانة الأكثر خطوطًا.</translation>
    </message>
    <message>
      <source>Count the threats again: another move does better than {move}.</source>
      <translation>عُدّ التهديدات مجددًا: هناك حركة أفضل من {move}.</translation>
    </message>
    <message>
      <source>Cross out a whole row or column to win the round.</source>
      <translation>اشطب صفًا أو عمودًا كاملًا لتكسب الجولة.</translation>
    </message>
    <message>
      <source>Cross out as few numbers as you can. Those that you keep help you to make later rolls.</source>
      <translation>اشطب أقل ما يمكن من الأعداد. فما تبقيه يساعدك على تكوين الرميات التالية.</translation>
    </message>
    <message>
      <source>Cross out numbers that add up to the roll. The first to fill a row or a column wins.</source>
      <translation>اشطب أعدادًا مجموعها يساوي الرمية. من يكمل صفًا أو عمودًا أولًا يفوز.</translation>
    </message>
    <message>
      <source>Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.</source>
      <translation>شطب {better} يُكمل خطًا خلال دورين بنسبة {high}، أما {move} فبنسبة {low} فقط.</translation>
    </message>
    <message>
      <source>Cup match</source>
      <comment>a badge on a match</comment>
      <translation>بطولة</translation>
    </message>
    <message>
      <source>Cups</source>
      <translation>الكؤوس</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>اليوم</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>حذف</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n player(s)?</source>
      <translation>
        <numerusform>حذف اللاعبين المحددين (%n)؟</numerusform>
        <numerusform>حذف اللاعبين المحددين (%n)؟</numerusform>
        <numerusform>حذف اللاعبين المحددين (%n)؟</numerusform>
        <numerusform>حذف اللاعبين المحددين (%n)؟</numerusform>
        <numerusform>حذف اللاعبين المحددين (%n)؟</numerusform>
        <numerusform>حذف اللاعبين المحددين (%n)؟</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete this copy forever?</source>
      <translation>حذف هذه النسخة نهائيًا؟</translation>
    </message>
    <message>
      <source>Delete this match from your History?</source>
      <translation>حذف هذه المباراة من سجلك؟</translation>
    </message>
    <message>
      <source>Delete {name}?</source>
      <translation>حذف {name}؟</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>حذف…</translation>
    </message>
    <message>
      <source>Dice</source>
      <comment>the game, for short</comment>
      <translation>النرد</translation>
    </message>
    <message>
      <source>Dice against moves</source>
      <comment>luck compared with skill</comment>
      <translation>الحظ والمهارة</translation>
    </message>
    <message>
      <source>Die {number} shows {face}</source>
      <translation>الحجر {number} يُظهر {face}</translation>
    </message>
    <message>
      <source>Die {number}, not rolled</source>
      <translation>الحجر {number}، لم يُرمَ بعد</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>تم</translation>
    </message>
    <message>
      <source>Drew with {name}.</source>
      <translation>تعادل مع {name}.</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>انسحاب</translation>
    </message>
    <message>
      <source>Each name can be in the cup only once.</source>
      <translation>لا يجوز تكرار اسم في البطولة.</translation>
    </message>
    <message>
      <source>Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn. The record holds the tips and the latest links, from which every roll can be worked out again.</source>
      <translation>يبدأ كل طرف بإظهار رأس سلسلة من بصمات SHA-256، ثم يكشف حلقة جديدة في كل دور. يحفظ التسجيل رأسَي السلسلتين وآخر حلقتين، ومنها يمكن حساب كل الرميات من جديد.</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>a worksheet</comment>
      <translation>سهلة</translation>
    </message>
    <message>
      <source>Easy</source>
      <comment>an opponent</comment>
      <translation>سهل</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>الفيل</translation>
    </message>
    <message>
      <source>End the cup</source>
      <translation>إنهاء البطولة</translation>
    </message>
    <message>
      <source>End this cup now?</source>
      <translation>إنهاء البطولة الآن؟</translation>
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
      <translation>للرجوع اضغط Esc.</translation>
    </message>
    <message>
      <source>Every move has the same chances.</source>
      <translation>كل الحركات متساوية في الفرص.</translation>
    </message>
    <message>
      <source>Every roll</source>
      <translation>كل الرميات</translation>
    </message>
    <message>
      <source>Every roll follows from one secret text, the seed. Its SHA-256 is a fingerprint that no other seed would give. This guards you against the program, not against yourself: the seed is in your own files all along.</source>
      <translation>تأتي كل الرميات من نص سري واحد هو البذرة. وقيمة SHA-256 لها بصمة لا تعطيها أي بذرة أخرى. هذا يحميك من البرنامج لا من نفسك: فالبذرة موجودة في ملفاتك طوال الوقت.</translation>
    </message>
    <message>
      <source>Every roll in this game</source>
      <translation>كل الرميات في هذه اللعبة</translation>
    </message>
    <message>
      <source>Every round</source>
      <comment>the name of a feat</comment>
      <translation>كل الجولات</translation>
    </message>
    <message>
      <source>Everyone</source>
      <comment>a box that ticks all players</comment>
      <translation>الجميع</translation>
    </message>
    <message>
      <source>Everyone plays everyone once. Players, guests and computers can all take part.</source>
      <translation>يواجه كل مشارك الآخرين مرة واحدة. والمشاركة متاحة للاعبين والضيوف وخصوم الحاسوب.</translation>
    </message>
    <message>
      <source>Everything in it was here already.</source>
      <translation>كل ما فيها موجود هنا من قبل.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>تصدير</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>تصدير المباراة</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>تصدير…</translation>
    </message>
    <message>
      <source>Feats</source>
      <comment>achievements</comment>
      <translation>الإنجازات</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win.</source>
      <translation>أكمل صفًا أو عمودًا أو قطرًا طويلًا لتفوز.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A 1, 3 or 5 places one marker, and a 4 places two.</source>
      <translation>أكمل صفًا أو عمودًا أو قطرًا طويلًا لتفوز. مع 1 أو 3 أو 5 تضيف علامة واحدة، ومع 4 تضيف علامتين.</translation>
    </message>
    <message>
      <source>Fill a row, a column or a long diagonal to win. A full board with no line is a draw.</source>
      <translation>أكمل صفًا أو عمودًا أو قطرًا طويلًا لتفوز. وإذا امتلأت اللوحة ولم يُكمل أحد خطًا، فالنتيجة تعادل.</translation>
    </message>
    <message>
      <source>Find every way</source>
      <translation>جد كل الطرق</translation>
    </message>
    <message>
      <source>Find the best move in {game}.</source>
      <translation>جد أفضل حركة في «{game}».</translation>
    </message>
    <message>
      <source>Find the best move.</source>
      <translation>جد أفضل حركة.</translation>
    </message>
    <message>
      <source>Find the lines through a cell that somebody can still win. Count 1 for each line, and 1 for each marker on it. Take the cell that counts most.</source>
      <translation>ابحث عن الخطوط التي تمر بالخانة وما زال الفوز بها ممكنًا. احسب 1 لكل خط، و1 لكل علامة عليه. ثم خذ الخانة الأكبر عددًا.</translation>
    </message>
    <message numerus="yes">
      <source>Finish %n more match(es) of {game} without help to see which opponent you play like.</source>
      <translation>
        <numerusform>أكمل %n مباراة أخرى من «{game}» دون مساعدة لتعرف من يشبهك في اللعب.</numerusform>
        <numerusform>أكمل مباراة أخرى من «{game}» دون مساعدة لتعرف من يشبهك في اللعب.</numerusform>
        <numerusform>أكمل مباراتين أخريين من «{game}» دون مساعدة لتعرف من يشبهك في اللعب.</numerusform>
        <numerusform>أكمل %n مباريات أخرى من «{game}» دون مساعدة لتعرف من يشبهك في اللعب.</numerusform>
        <numerusform>أكمل %n مباراة أخرى من «{game}» دون مساعدة لتعرف من يشبهك في اللعب.</numerusform>
        <numerusform>أكمل %n مباراة أخرى من «{game}» دون مساعدة لتعرف من يشبهك في اللعب.</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>إنهاء الآن</translation>
    </message>
    <message>
      <source>Finish the line</source>
      <comment>the name of a lesson</comment>
      <translation>أكمل الخط</translation>
    </message>
    <message>
      <source>Finish the line: {better} wins at once.</source>
      <translation>أكمل الخط: الحركة {better} تفوز فورًا.</translation>
    </message>
    <message>
      <source>First add up the dots on both dice, and pick the total.</source>
      <translation>اجمع نقاط الحجرين أولًا، ثم اختر المجموع.</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>اللاعب الأول</translation>
    </message>
    <message>
      <source>First to 3 wins</source>
      <translation>الفوز بثلاث جولات</translation>
    </message>
    <message>
      <source>Five choices or more, and the best each time</source>
      <translation>خمسة اختيارات أو أكثر، كلها الأفضل</translation>
    </message>
    <message>
      <source>Five puzzles for {date}</source>
      <translation>خمسة ألغاز ليوم {date}</translation>
    </message>
    <message>
      <source>Forget</source>
      <comment>a button: this friend</comment>
      <translation>نسيان</translation>
    </message>
    <message>
      <source>Forget this friend?</source>
      <translation>نسيان هذا الصديق؟</translation>
    </message>
    <message>
      <source>Four in a line win, but my O is in your way. Roll!</source>
      <translation>أربع علامات في خط تفوز، لكن علامتي O في طريقك. ارمِ النرد!</translation>
    </message>
    <message>
      <source>Four in a row: you win! A column or a long diagonal wins too.</source>
      <translation>أربع في صف: لقد فزت! والعمود والقطر الطويل يفوزان أيضًا.</translation>
    </message>
    <message>
      <source>Fox</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>الثعلب</translation>
    </message>
    <message>
      <source>Fox is clever. It often misses the best move, but seldom by much.</source>
      <translation>الثعلب ذكي: كثيرًا ما تفوته أفضل حركة، لكنه قلّما يبتعد عنها.</translation>
    </message>
    <message>
      <source>Fox’s feathered hat</source>
      <translation>قبعة الثعلب ذات الريشة</translation>
    </message>
    <message>
      <source>Friend</source>
      <translation>صديق</translation>
    </message>
    <message>
      <source>Friends</source>
      <translation>الأصدقاء</translation>
    </message>
    <message>
      <source>Frog</source>
      <translation>الضفدع</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>من ملف…</translation>
    </message>
    <message>
      <source>From your own matches, to try again.</source>
      <comment>stands under a number of positions</comment>
      <translation>من مبارياتك، لتجربتها من جديد.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>اللعبة</translation>
    </message>
    <message>
      <source>Get ready to win</source>
      <comment>the name of a lesson</comment>
      <translation>استعدّ للفوز</translation>
    </message>
    <message>
      <source>Get ready to win: {better} leaves the most winning rolls.</source>
      <translation>استعدّ للفوز: الحركة {better} تترك أكبر عدد من رميات الفوز.</translation>
    </message>
    <message>
      <source>Giant killer</source>
      <translation>قهر العملاق</translation>
    </message>
    <message>
      <source>Give up the least</source>
      <comment>the name of a lesson: remove the own marker that matters least</comment>
      <translation>أزل الأقل فائدة</translation>
    </message>
    <message>
      <source>Give up the least: {better} is needed least to block or to build.</source>
      <translation>أزل الأقل فائدة: العلامة في {better} أقلها لزومًا للسدّ أو للبناء.</translation>
    </message>
    <message>
      <source>Go for the cheapest line: after {better}, a line needs the smallest sum.</source>
      <translation>اختر أسهل خط: الحركة {better} تترك فيه أقل مجموع.</translation>
    </message>
    <message>
      <source>Go to the match</source>
      <translation>إلى المباراة</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>مباراة جميلة!</translation>
    </message>
    <message>
      <source>Good luck.</source>
      <comment>a greeting as a match begins</comment>
      <translation>حظًا موفقًا.</translation>
    </message>
    <message numerus="yes">
      <source>Grading %n older match(es)…</source>
      <translation>
        <numerusform>جارٍ تقييم %n مباراة من السجل…</numerusform>
        <numerusform>جارٍ تقييم مباراة واحدة من السجل…</numerusform>
        <numerusform>جارٍ تقييم مباراتين من السجل…</numerusform>
        <numerusform>جارٍ تقييم %n مباريات من السجل…</numerusform>
        <numerusform>جارٍ تقييم %n مباراة من السجل…</numerusform>
        <numerusform>جارٍ تقييم %n مباراة من السجل…</numerusform>
      </translation>
    </message>
    <message>
      <source>Green</source>
      <translation>أخضر</translation>
    </message>
    <message>
      <source>Grid of {name}</source>
      <translation>الشبكة: {name}</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>ضيف</translation>
    </message>
    <message>
      <source>Guest’s name</source>
      <translation>اسم الضيف</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>a worksheet</comment>
      <translation>صعبة</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>an opponent</comment>
      <translation>صعب</translation>
    </message>
    <message>
      <source>Hats</source>
      <translation>القبعات</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>الأفضلية</translation>
    </message>
    <message>
      <source>Hello!</source>
      <translation>مرحبًا!</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>الدليل</translation>
    </message>
    <message>
      <source>Here is an example.</source>
      <translation>إليك مثالًا.</translation>
    </message>
    <message>
      <source>Here the numbers lie in a new order.</source>
      <translation>الأعداد هنا بترتيب جديد.</translation>
    </message>
    <message>
      <source>Hey, I liked that one!</source>
      <translation>مهلًا، علامتي المفضلة!</translation>
    </message>
    <message>
      <source>Hey, that’s my toy!</source>
      <translation>مهلًا، هذه لعبتي!</translation>
    </message>
    <message>
      <source>Hi! I’m new at this.</source>
      <translation>أهلًا! أنا جديد هنا.</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>تلميح</translation>
    </message>
    <message>
      <source>Histor&amp;y</source>
      <translation>ال&amp;سجل</translation>
    </message>
    <message>
      <source>History</source>
      <translation>السجل</translation>
    </message>
    <message>
      <source>Hoo! In one swoop!</source>
      <translation>هوو! بضربة واحدة!</translation>
    </message>
    <message>
      <source>Hoo! My marker!</source>
      <translation>هوو! علامتي!</translation>
    </message>
    <message>
      <source>Hoo! Two at once.</source>
      <translation>هوو! اثنتان معًا.</translation>
    </message>
    <message>
      <source>Hoo! Two the same!</source>
      <translation>هوو! وجهان متطابقان!</translation>
    </message>
    <message>
      <source>Hoo. Let us begin.</source>
      <translation>هوو هوو. فلنبدأ.</translation>
    </message>
    <message>
      <source>Hooray for you!</source>
      <translation>مرحى لك!</translation>
    </message>
    <message>
      <source>How hard</source>
      <translation>الصعوبة</translation>
    </message>
    <message>
      <source>How many dots are there in all?</source>
      <translation>كم مجموع النقاط؟</translation>
    </message>
    <message>
      <source>How many of the 36 rolls win?</source>
      <translation>كم رمية تفوز من أصل 36؟</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>مقدارها</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>طريقة اللعب</translation>
    </message>
    <message>
      <source>How well do you play?</source>
      <translation>ما مستواك؟</translation>
    </message>
    <message>
      <source>How well does {name} play?</source>
      <translation>ما مستوى {name}؟</translation>
    </message>
    <message>
      <source>How well they play</source>
      <translation>المستوى</translation>
    </message>
    <message>
      <source>I add up myself</source>
      <translation>أجمع بنفسي</translation>
    </message>
    <message>
      <source>I did it! Cheep!</source>
      <translation>نجحت! صوصو!</translation>
    </message>
    <message>
      <source>I have a code</source>
      <translation>لديّ رمز</translation>
    </message>
    <message>
      <source>I lost, so the numbers I have left are my penalty. After five rounds, the lower penalty wins.</source>
      <translation>خسرتُ، فأعدادي المتبقية جزاء عليّ. وبعد خمس جولات يفوز صاحب الجزاء الأقل.</translation>
    </message>
    <message>
      <source>I must let this one go.</source>
      <translation>عليّ أن أتخلى عنها.</translation>
    </message>
    <message>
      <source>I must pass.</source>
      <translation>عليّ تمرير دوري.</translation>
    </message>
    <message>
      <source>I obey the die.</source>
      <translation>أنا أطيع النرد.</translation>
    </message>
    <message>
      <source>I pecked my own!</source>
      <translation>نقرت علامتي!</translation>
    </message>
    <message>
      <source>I send a code</source>
      <translation>سأرسل رمزًا</translation>
    </message>
    <message>
      <source>I shall watch and wait.</source>
      <translation>سأراقب وأنتظر.</translation>
    </message>
    <message>
      <source>I sneaked in a line!</source>
      <translation>أكملت خطًا خلسة!</translation>
    </message>
    <message>
      <source>I was sitting there!</source>
      <translation>كنت أجلس هناك!</translation>
    </message>
    <message>
      <source>Idea</source>
      <translation>الفكرة</translation>
    </message>
    <message>
      <source>If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers.</source>
      <translation>إن كان بإمكان الخصم إكمال خط في دوره التالي، فسُدّ طريقه. وتذكّر أن الرمية 4 تضع علامتين.</translation>
    </message>
    <message>
      <source>If you can cross out something, you must. If you cannot, you pass.</source>
      <translation>إن أمكن الشطب فهو واجب. وإلا فمرّر الدور.</translation>
    </message>
    <message>
      <source>In a shell, this line gives the fingerprint again:</source>
      <translation>في سطر الأوامر، يعطي هذا الأمر البصمة نفسها:</translation>
    </message>
    <message>
      <source>In one go? Wow!</source>
      <translation>من أول مرة؟ مذهل!</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>جارية</translation>
    </message>
    <message>
      <source>In the match you played {move}, and this time {now}.</source>
      <translation>في المباراة لعبت {move}، وهذه المرة {now}.</translation>
    </message>
    <message>
      <source>In the match you played {move}.</source>
      <translation>في المباراة لعبت {move}.</translation>
    </message>
    <message>
      <source>In the position, "{cell}" is not on the grid, or is given twice.</source>
      <translation>في الوضع، "{cell}" ليست على الشبكة، أو مذكورة مرتين.</translation>
    </message>
    <message>
      <source>In the position, "{field}" must be from {lowest} to {highest}, and not {value}.</source>
      <translation>في الوضع، يجب أن تكون "{field}" من {lowest} إلى {highest}، لا {value}.</translation>
    </message>
    <message>
      <source>In {game} you play about like {name}.</source>
      <translation>مستواك في «{game}» قريب من مستوى {name}.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>دعوة</translation>
    </message>
    <message>
      <source>Invite</source>
      <comment>a button: make a code to send to a friend</comment>
      <translation>دعوة</translation>
    </message>
    <message>
      <source>Invite or join a friend</source>
      <translation>دعوة صديق أو الانضمام إليه</translation>
    </message>
    <message>
      <source>It cannot be read.</source>
      <comment>a copy</comment>
      <translation>تتعذّر قراءتها.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %n day(s).</source>
      <translation>
        <numerusform>يعود بعد %n يوم.</numerusform>
        <numerusform>يعود بعد يوم واحد.</numerusform>
        <numerusform>يعود بعد يومين.</numerusform>
        <numerusform>يعود بعد %n أيام.</numerusform>
        <numerusform>يعود بعد %n يومًا.</numerusform>
        <numerusform>يعود بعد %n يوم.</numerusform>
      </translation>
    </message>
    <message>
      <source>It comes back in a few minutes.</source>
      <translation>يعود بعد دقائق.</translation>
    </message>
    <message>
      <source>It is built on Python {python}, NumPy, Qt {qt} and PySide6. The last two are under the GNU LGPL 3. The typeface is Inter, under the SIL Open Font License.</source>
      <translation>بُني التطبيق على Python {python} وNumPy وQt {qt} وPySide6. والأخيران بترخيص GNU LGPL 3. أما خط الكتابة فهو Inter، بترخيص SIL Open Font License.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>لم يحن دورك بعد.</translation>
    </message>
    <message>
      <source>It is your move.</source>
      <translation>حان دورك.</translation>
    </message>
    <message>
      <source>It is your turn, and you have rolled. Find the best move.</source>
      <translation>الدور لك، وقد رميت النرد. جد أفضل حركة.</translation>
    </message>
    <message>
      <source>It is {name}’s move.</source>
      <translation>حان دور {name}.</translation>
    </message>
    <message>
      <source>It is {name}’s turn. Press Roll to let {name} play.</source>
      <translation>دور {name}. اضغط «رمي» نيابةً عن {name}.</translation>
    </message>
    <message>
      <source>It matters most if you roll {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>يكبر الفرق إذا جاءت رميتك التالية {roll}: عندها تتفوق {better} على {move} بمقدار {gap}.</translation>
    </message>
    <message>
      <source>It matters most if {name} rolls {roll} next: then {better} is {gap} better than {move}.</source>
      <translation>يكبر الفرق إذا جاءت رمية {name} التالية {roll}: عندها تتفوق {better} على {move} بمقدار {gap}.</translation>
    </message>
    <message>
      <source>It was a close match.</source>
      <translation>كانت المباراة متقاربة.</translation>
    </message>
    <message numerus="yes">
      <source>It will wait in History, but leaving it ends your run of %n win(s).</source>
      <translation>
        <numerusform>ستنتظرك في السجل، لكن تركها ينهي سلسلة انتصاراتك (%n).</numerusform>
        <numerusform>ستنتظرك في السجل، لكن تركها ينهي سلسلة انتصاراتك (%n).</numerusform>
        <numerusform>ستنتظرك في السجل، لكن تركها ينهي سلسلة انتصاراتك (%n).</numerusform>
        <numerusform>ستنتظرك في السجل، لكن تركها ينهي سلسلة انتصاراتك (%n).</numerusform>
        <numerusform>ستنتظرك في السجل، لكن تركها ينهي سلسلة انتصاراتك (%n).</numerusform>
        <numerusform>ستنتظرك في السجل، لكن تركها ينهي سلسلة انتصاراتك (%n).</numerusform>
      </translation>
    </message>
    <message>
      <source>Its code will stop working.</source>
      <translation>لن يعمل رمز الدعوة بعد ذلك.</translation>
    </message>
    <message>
      <source>Its own colour</source>
      <comment>of an animal</comment>
      <translation>لونه الطبيعي</translation>
    </message>
    <message>
      <source>It’s a draw! One more?</source>
      <translation>تعادلنا! مباراة أخرى؟</translation>
    </message>
    <message>
      <source>I’ll bury this one.</source>
      <translation>سأدفن هذه.</translation>
    </message>
    <message>
      <source>I’ll hide my tracks.</source>
      <translation>سأخفي آثاري.</translation>
    </message>
    <message>
      <source>I’ll sit and stay.</source>
      <translation>سأجلس وأنتظر.</translation>
    </message>
    <message>
      <source>I’m awake. Let’s play.</source>
      <translation>استيقظت. هيا نلعب.</translation>
    </message>
    <message>
      <source>Join</source>
      <comment>a button: accept a friend's invitation</comment>
      <translation>انضمام</translation>
    </message>
    <message>
      <source>Just starting</source>
      <comment>how well someone plays</comment>
      <translation>في البداية</translation>
    </message>
    <message>
      <source>Keep it</source>
      <comment>a button: keep the move that the coach has stopped</comment>
      <translation>إبقاء الحركة</translation>
    </message>
    <message>
      <source>Keep it simple: no percentages, grades or streaks</source>
      <translation>النمط المبسّط: بلا نسب مئوية أو تقييمات أو سلاسل نجاح</translation>
    </message>
    <message>
      <source>Keep this fingerprint. When the match ends, this page shows the seed.</source>
      <translation>احتفظ بهذه البصمة. عند انتهاء المباراة تظهر البذرة في هذه الصفحة.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>المفاتيح</translation>
    </message>
    <message>
      <source>Knows the rules</source>
      <comment>how well someone plays</comment>
      <translation>معرفة بالقواعد</translation>
    </message>
    <message>
      <source>Ladybird</source>
      <translation>الدعسوقة</translation>
    </message>
    <message>
      <source>Learn</source>
      <comment>a tab: puzzles and practice</comment>
      <translation>تعلّم</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>مغادرة المباراة</translation>
    </message>
    <message>
      <source>Leave this match?</source>
      <translation>مغادرة هذه المباراة؟</translation>
    </message>
    <message>
      <source>Lesson: {idea}</source>
      <translation>درس: {idea}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>الدروس</translation>
    </message>
    <message>
      <source>Let’s try it together. Press Roll.</source>
      <translation>لنجرّب معًا. اضغط «رمي».</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>التراخيص</translation>
    </message>
    <message>
      <source>Lion</source>
      <translation>الأسد</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>ملف الأحداث</translation>
    </message>
    <message>
      <source>Look, I rolled twins!</source>
      <translation>ياه، توأمان!</translation>
    </message>
    <message>
      <source>Losing costs {sum}</source>
      <comment>the penalty for losing this round now</comment>
      <translation>الخسارة تكلّف {sum}</translation>
    </message>
    <message>
      <source>Losing this round costs {sum}. The penalties so far add up to {total}.</source>
      <translation>خسارة هذه الجولة تكلّف {sum}. ومجموع الجزاء حتى الآن {total}.</translation>
    </message>
    <message>
      <source>Lost to {name}.</source>
      <translation>خسارة أمام {name}.</translation>
    </message>
    <message>
      <source>Lower penalty wins</source>
      <translation>الجزاء الأقل يفوز</translation>
    </message>
    <message>
      <source>Lucky you!</source>
      <translation>يا لحظك!</translation>
    </message>
    <message>
      <source>M&amp;ute</source>
      <translation>&amp;كتم الصوت</translation>
    </message>
    <message>
      <source>Make a fork: {better} leaves two ways to win.</source>
      <translation>اصنع شوكة: الحركة {better} تفتح طريقين للفوز.</translation>
    </message>
    <message>
      <source>Make a threat: {better} leaves the most winning rolls.</source>
      <translation>هدّد بالفوز: الحركة {better} تترك أكبر عدد من رميات الفوز.</translation>
    </message>
    <message>
      <source>Make and break threats</source>
      <comment>the name of a lesson</comment>
      <translation>هدّد وأبطل التهديد</translation>
    </message>
    <message>
      <source>Make and break threats: removing {better} loses or unblocks the fewest threats.</source>
      <translation>هدّد وأبطل التهديد: إزالة {better} تخسر أو تفتح أقل عدد من التهديدات.</translation>
    </message>
    <message>
      <source>Make and break threats: {better} makes or breaks the most of them.</source>
      <translation>هدّد وأبطل التهديد: الحركة {better} تصنع أو تبطل أكبر عدد من التهديدات.</translation>
    </message>
    <message>
      <source>Make each copy different</source>
      <translation>كل نسخة مختلفة عن غيرها</translation>
    </message>
    <message>
      <source>Make it even</source>
      <comment>with a head start for the weaker side</comment>
      <translation>موازنة الفرص</translation>
    </message>
    <message>
      <source>Making the sheets…</source>
      <translation>جارٍ إعداد الأوراق…</translation>
    </message>
    <message>
      <source>Match records ({pattern})</source>
      <translation>تسجيلات المباريات ({pattern})</translation>
    </message>
    <message>
      <source>Match {number} of {matches}.</source>
      <translation>المباراة {number} من {matches}.</translation>
    </message>
    <message>
      <source>Match {round}</source>
      <comment>the first match, the second and so on</comment>
      <translation>المباراة {round}</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>المباريات</translation>
    </message>
    <message>
      <source>Matches and friends</source>
      <translation>المباريات والأصدقاء</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>a worksheet</comment>
      <translation>متوسطة</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>القائمة</translation>
    </message>
    <message>
      <source>Monkey</source>
      <translation>القرد</translation>
    </message>
    <message>
      <source>More</source>
      <translation>المزيد</translation>
    </message>
    <message>
      <source>More ways to play</source>
      <translation>طرق أخرى للعب</translation>
    </message>
    <message>
      <source>Mouse</source>
      <comment>the animal</comment>
      <translation>الفأر</translation>
    </message>
    <message>
      <source>Moves</source>
      <comment>a tab: the possible moves</comment>
      <translation>الحركات</translation>
    </message>
    <message>
      <source>Moves will be listed here.</source>
      <translation>ستظهر الحركات هنا.</translation>
    </message>
    <message>
      <source>Moves, newest first</source>
      <translation>الحركات، الأحدث أولًا</translation>
    </message>
    <message>
      <source>My whiskers! Already?</source>
      <translation>مياو! بهذه السرعة؟</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>الاسم</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>on a worksheet, before a line to write on</comment>
      <translation>الاسم</translation>
    </message>
    <message>
      <source>Neck and neck! One more run?</source>
      <translation>وصلنا معًا! سباق آخر؟</translation>
    </message>
    <message>
      <source>Neither side can play, so each takes the numbers that it has left as a penalty.</source>
      <translation>لا حركة لأي طرف، فعلى كل منهما جزاء بمجموع أعداده المتبقية.</translation>
    </message>
    <message>
      <source>New</source>
      <comment>a button: a new match</comment>
      <translation>جديدة</translation>
    </message>
    <message>
      <source>New match</source>
      <translation>مباراة جديدة</translation>
    </message>
    <message>
      <source>New ones</source>
      <comment>a button: other puzzles or grids of the same kind</comment>
      <translation>أوراق أخرى</translation>
    </message>
    <message>
      <source>Next</source>
      <comment>a button: to the next step</comment>
      <translation>التالي</translation>
    </message>
    <message>
      <source>Next best: {move} ({chances}).</source>
      <comment>the second best move</comment>
      <translation>ثاني أفضل حركة: {move} (بنسبة {chances}).</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>الشهر التالي</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>الجولة التالية</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>الدور التالي</translation>
    </message>
    <message>
      <source>Next: {match}</source>
      <comment>Ann against Bo</comment>
      <translation>التالي: {match}</translation>
    </message>
    <message>
      <source>Nicely done.</source>
      <translation>أحسنت صنعًا.</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>لا إجابات بعد</translation>
    </message>
    <message>
      <source>No backup was made, because {reason}.</source>
      <translation>لم تُنشأ نسخة احتياطية: {reason}.</translation>
    </message>
    <message>
      <source>No head start is needed. This match is about even already.</source>
      <translation>لا حاجة إلى أفضلية، فالمباراة متكافئة تقريبًا.</translation>
    </message>
    <message>
      <source>No head start: even the smallest would tip the match too far the other way.</source>
      <translation>لا أفضلية: فحتى أصغرها يرجّح الكفة الأخرى أكثر من اللازم.</translation>
    </message>
    <message>
      <source>No matches here yet. Each is stored from its first roll.</source>
      <translation>لا مباريات هنا بعد. تُحفظ كل مباراة منذ رميتها الأولى.</translation>
    </message>
    <message>
      <source>No move for me.</source>
      <translation>لا حركة لي.</translation>
    </message>
    <message>
      <source>No program here opens PDF files. It is saved as {path}.</source>
      <translation>لا يوجد هنا برنامج يفتح ملفات PDF. الملف محفوظ في ‎{path}‎.</translation>
    </message>
    <message>
      <source>No roll wins the round yet</source>
      <translation>لا رمية تحسم الجولة بعد</translation>
    </message>
    <message>
      <source>No turn has been played yet.</source>
      <translation>لم يُلعب أي دور بعد.</translation>
    </message>
    <message>
      <source>No way through.</source>
      <translation>الطريق مسدود.</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>لا أحد</translation>
    </message>
    <message>
      <source>Nobody has answered yet. Check that you both have the same code, and that you both have the app open.</source>
      <translation>لم يردّ أحد بعد. تأكدا من أن الرمز واحد عندكما، وأن التطبيق مفتوح عند كليكما.</translation>
    </message>
    <message>
      <source>Nobody will win it. To resume it later instead, just leave this page: it waits under New match.</source>
      <translation>لن يفوز أحد بالكأس. ولإكمالها لاحقًا يكفي أن تغادر هذه الصفحة، وستجدها في «مباراة جديدة».</translation>
    </message>
    <message>
      <source>Not available now</source>
      <translation>غير متاح الآن</translation>
    </message>
    <message>
      <source>Not bad at all.</source>
      <translation>لا بأس أبدًا.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>ليس الآن</translation>
    </message>
    <message>
      <source>Not played yet.</source>
      <translation>لم تُلعب بعد.</translation>
    </message>
    <message>
      <source>Not quite. Let’s count them: {first}, and on with {second}.</source>
      <comment>each is a run, as 1, 2, 3</comment>
      <translation>ليس تمامًا. لنعدّها معًا: {first}، ثم نكمل: {second}.</translation>
    </message>
    <message>
      <source>Not quite. The best is {move}.</source>
      <translation>ليس تمامًا. الأفضل {move}.</translation>
    </message>
    <message>
      <source>Not quite. Try again.</source>
      <translation>ليس تمامًا. حاول مجددًا.</translation>
    </message>
    <message>
      <source>Not your fault.</source>
      <translation>ليس ذنبك.</translation>
    </message>
    <message>
      <source>Nothing can be sent to your friend until this match can be saved.</source>
      <translation>لا يمكن إرسال شيء إلى صديقك قبل أن ينجح حفظ هذه المباراة.</translation>
    </message>
    <message>
      <source>Nothing could be played.</source>
      <translation>لم تكن هناك حركة ممكنة.</translation>
    </message>
    <message>
      <source>Nothing is picked yet.</source>
      <translation>لم يُختر شيء بعد.</translation>
    </message>
    <message>
      <source>Nothing is sent or received until you agree to the relay {relay}.</source>
      <translation>لا إرسال ولا استقبال قبل موافقتك على الوسيط {relay}.</translation>
    </message>
    <message>
      <source>Nothing was changed, because {reason}.</source>
      <translation>لم يتغير شيء: {reason}.</translation>
    </message>
    <message>
      <source>Nothing was lost.</source>
      <translation>لم يُفقد شيء.</translation>
    </message>
    <message>
      <source>Nothing was restored, because {reason}.</source>
      <translation>لم يُستعَد شيء: {reason}.</translation>
    </message>
    <message>
      <source>Now press Confirm.</source>
      <translation>والآن اضغط «تأكيد».</translation>
    </message>
    <message>
      <source>Now your row is free. Roll!</source>
      <translation>انفتح صفّك الآن. ارمِ النرد!</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>حسنًا</translation>
    </message>
    <message>
      <source>Octopus</source>
      <translation>الأخطبوط</translation>
    </message>
    <message>
      <source>Off the table it goes.</source>
      <translation>سأوقعها عن الطاولة.</translation>
    </message>
    <message>
      <source>Oh no, poor you!</source>
      <translation>أوه، يا خسارة!</translation>
    </message>
    <message>
      <source>Oh! I could have won.</source>
      <translation>أوه! كان الفوز أمامي.</translation>
    </message>
    <message>
      <source>Oh! I got a line!</source>
      <translation>أوه! أكملت خطًا!</translation>
    </message>
    <message>
      <source>Oh, bad luck!</source>
      <translation>يا لسوء الحظ!</translation>
    </message>
    <message>
      <source>Oh, that was clever.</source>
      <translation>يا لها من حركة ذكية.</translation>
    </message>
    <message>
      <source>On a 2, keep the markers that block a line or build one. Remove the one that does least.</source>
      <translation>عند الرمية 2، احتفظ بالعلامات التي تسدّ خطًا أو تبنيه، وأزل أقلها فائدة.</translation>
    </message>
    <message>
      <source>On your own grid, cross out one, two, three or four numbers that add up to your roll. For an 8, that could be 8, or 3 and 5, or 1, 2 and 5.</source>
      <translation>اشطب في شبكتك عددًا أو اثنين أو ثلاثة أو أربعة مجموعها يساوي رميتك. للرمية 8 مثلًا: 8، أو 3 و5، أو 1 و2 و5.</translation>
    </message>
    <message>
      <source>One at a time, please.</source>
      <translation>واحدة كل مرة، من فضلك.</translation>
    </message>
    <message>
      <source>One die shows {face}. What does the other show?</source>
      <translation>حجر يُظهر {face}. ماذا يُظهر الآخر؟</translation>
    </message>
    <message>
      <source>One fewer for me.</source>
      <translation>نقصت علاماتي واحدة.</translation>
    </message>
    <message>
      <source>One less</source>
      <translation>إنقاص واحد</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>زيادة واحد</translation>
    </message>
    <message>
      <source>One number alone counts too. Use no number twice in one sum.</source>
      <translation>العدد وحده يُعدّ طريقة أيضًا. لا تكرر عددًا في عملية جمع واحدة.</translation>
    </message>
    <message>
      <source>One of you is X and the other is O. Take turns to roll one die, and do what it says.</source>
      <translation>يلعب أحدكما بالعلامة X والآخر بالعلامة O. تناوبا على رمي حجر نرد واحد، ونفّذا ما يقوله.</translation>
    </message>
    <message>
      <source>One on each line, or with commas between them</source>
      <translation>اسم في كل سطر، أو بينها فواصل</translation>
    </message>
    <message>
      <source>One roll</source>
      <translation>رمية واحدة</translation>
    </message>
    <message>
      <source>One roll! Goodness.</source>
      <translation>رمية واحدة! عجيب.</translation>
    </message>
    <message>
      <source>One roll. Remarkable.</source>
      <translation>رمية واحدة. رائع.</translation>
    </message>
    <message>
      <source>One side begins with markers already on the board.</source>
      <translation>يبدأ أحد الطرفين وله علامات على اللوحة.</translation>
    </message>
    <message>
      <source>One side begins with rounds already won.</source>
      <translation>يبدأ أحد الطرفين وفي رصيده جولات.</translation>
    </message>
    <message>
      <source>One, two! Cheep!</source>
      <translation>واحد، اثنان! صوصو!</translation>
    </message>
    <message>
      <source>Oops! I missed a win.</source>
      <translation>أوه! فاتني الفوز.</translation>
    </message>
    <message>
      <source>Oops, I can’t go.</source>
      <translation>أوه، لا أستطيع اللعب.</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>فتح مباراة</translation>
    </message>
    <message>
      <source>Open the PDF</source>
      <translation>فتح ملف PDF</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>الخصم</translation>
    </message>
    <message>
      <source>Optional: same seed, same dice</source>
      <translation>اختيارية: البذرة نفسها تكرر الرميات</translation>
    </message>
    <message>
      <source>Orange</source>
      <comment>the colour</comment>
      <translation>برتقالي</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>آخ!</translation>
    </message>
    <message>
      <source>Owl</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>البومة</translation>
    </message>
    <message>
      <source>Owl sees nearly everything, and is hard to beat.</source>
      <translation>البومة ترى كل شيء تقريبًا، والفوز عليها صعب.</translation>
    </message>
    <message>
      <source>Owl’s scholar’s cap</source>
      <translation>قبعة تخرّج البومة</translation>
    </message>
    <message>
      <source>PDF files ({pattern})</source>
      <translation>ملفات PDF ({pattern})</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>الباندا</translation>
    </message>
    <message>
      <source>Paper size</source>
      <translation>حجم الورق</translation>
    </message>
    <message>
      <source>Paper: {size}</source>
      <translation>الورق: {size}</translation>
    </message>
    <message>
      <source>Paper: {size}, or {other} in a PDF</source>
      <translation>الورق: {size}، أو {other} في PDF</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a turn without a move</comment>
      <translation>تمرير</translation>
    </message>
    <message>
      <source>Past days</source>
      <comment>the calendar of the daily puzzles</comment>
      <translation>الأيام السابقة</translation>
    </message>
    <message>
      <source>Paste</source>
      <comment>a button: take the code from the clipboard</comment>
      <translation>لصق</translation>
    </message>
    <message>
      <source>Paste or type the names</source>
      <translation>الصق الأسماء أو اكتبها</translation>
    </message>
    <message>
      <source>Patience pays.</source>
      <translation>الصبر مفتاح الفرج.</translation>
    </message>
    <message>
      <source>Penalties</source>
      <comment>points against a player; not a punishment</comment>
      <translation>نقاط الجزاء</translation>
    </message>
    <message>
      <source>Penalties: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>الجزاء: {first}، {second}</translation>
    </message>
    <message>
      <source>Penalty of {name}</source>
      <translation>الجزاء: {name}</translation>
    </message>
    <message>
      <source>Penalty: {penalty}.</source>
      <translation>الجزاء: {penalty}.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>البطريق</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>المثالي</translation>
    </message>
    <message>
      <source>Perfect always plays the best move. Only the dice can beat it.</source>
      <translation>المثالي يلعب أفضل حركة دائمًا. لا يهزمه إلا النرد.</translation>
    </message>
    <message>
      <source>Perfect’s crown</source>
      <translation>تاج المثالي</translation>
    </message>
    <message>
      <source>Person</source>
      <comment>an opponent who is not a computer</comment>
      <translation>شخص</translation>
    </message>
    <message>
      <source>Pick a cell to change its marker.</source>
      <translation>اختر خانة لتغيير علامتها.</translation>
    </message>
    <message>
      <source>Pick a cell.</source>
      <translation>اختر خانة.</translation>
    </message>
    <message>
      <source>Pick a feat to see how it is earned.</source>
      <translation>اختر إنجازًا لترى كيف تحققه.</translation>
    </message>
    <message>
      <source>Pick a move first, or press an arrow key to show the cursor.</source>
      <translation>اختر حركة أولًا، أو اضغط أحد الأسهم لإظهار المؤشر.</translation>
    </message>
    <message>
      <source>Pick a number to cross it out, or to open it again.</source>
      <translation>اختر عددًا لشطبه أو لإلغاء شطبه.</translation>
    </message>
    <message>
      <source>Pick a number to swap with {number}.</source>
      <translation>اختر العدد الذي سيتبادل مكانه مع {number}.</translation>
    </message>
    <message>
      <source>Pick an empty cell.</source>
      <translation>اختر خانة فارغة.</translation>
    </message>
    <message>
      <source>Pick an {marker} to remove.</source>
      <translation>اختر علامة {marker} لإزالتها.</translation>
    </message>
    <message>
      <source>Pick how well they play. You can change it for each one later.</source>
      <translation>اختر مستواهم في اللعب. يمكن تغييره لكل منهم لاحقًا.</translation>
    </message>
    <message>
      <source>Pick how well {name} plays.</source>
      <translation>اختر مستوى {name}.</translation>
    </message>
    <message>
      <source>Pick it to wear it.</source>
      <translation>اخترها لتلبسها.</translation>
    </message>
    <message>
      <source>Pick numbers that add up to {roll}.</source>
      <translation>اختر أعدادًا مجموعها {roll}.</translation>
    </message>
    <message>
      <source>Pick someone, or type a guest’s name.</source>
      <translation>اختر أحدًا، أو اكتب اسم ضيف.</translation>
    </message>
    <message>
      <source>Pick the rest of the move.</source>
      <translation>اختر بقية الحركة.</translation>
    </message>
    <message>
      <source>Pick the roll</source>
      <translation>اختر الرمية</translation>
    </message>
    <message>
      <source>Pick three to six faces.</source>
      <translation>اختر من ثلاثة إلى ستة وجوه.</translation>
    </message>
    <message>
      <source>Pick two different people.</source>
      <translation>اختر شخصين مختلفين.</translation>
    </message>
    <message>
      <source>Pick two empty cells.</source>
      <translation>اختر خانتين فارغتين.</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>الصورة</translation>
    </message>
    <message>
      <source>Pig</source>
      <translation>الخنزير الصغير</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>وردي</translation>
    </message>
    <message>
      <source>Place one</source>
      <comment>one marker</comment>
      <translation>إضافة علامة</translation>
    </message>
    <message>
      <source>Place one of your markers on an empty cell.</source>
      <translation>ضع إحدى علاماتك في خانة فارغة.</translation>
    </message>
    <message>
      <source>Place two</source>
      <comment>two markers</comment>
      <translation>إضافة علامتين</translation>
    </message>
    <message>
      <source>Place two of your markers.</source>
      <translation>ضع علامتين من علاماتك.</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a button or a tab: begin a match</comment>
      <translation>اللعب</translation>
    </message>
    <message>
      <source>Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.</source>
      <translation>العب مع صديق عبر الإنترنت، مباشرةً أو بحركة كل يوم. يرسل أحدكما رمزًا ويكتبه الآخر.</translation>
    </message>
    <message>
      <source>Play a match</source>
      <comment>a button: go to the game</comment>
      <translation>لعب مباراة</translation>
    </message>
    <message>
      <source>Play for a cup under New match. Those that you win stand here.</source>
      <translation>العب بطولة من «مباراة جديدة». الكؤوس التي تفوز بها توضع هنا.</translation>
    </message>
    <message>
      <source>Play here</source>
      <comment>a button: resume the match on this computer</comment>
      <translation>اللعب هنا</translation>
    </message>
    <message>
      <source>Play now</source>
      <translation>اللعب الآن</translation>
    </message>
    <message>
      <source>Play off</source>
      <comment>a button: play for the cup</comment>
      <translation>مباراة فاصلة</translation>
    </message>
    <message>
      <source>Play one</source>
      <translation>حل لغز</translation>
    </message>
    <message>
      <source>Play someone here, or a friend elsewhere.</source>
      <translation>العب مع شخص بجانبك أو صديق عبر الإنترنت.</translation>
    </message>
    <message>
      <source>Play this move</source>
      <translation>لعب هذه الحركة</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <comment>a button: start a match against</comment>
      <translation>اللعب ضد {name}</translation>
    </message>
    <message>
      <source>Play-off</source>
      <translation>مباراة فاصلة</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>the move that was made</comment>
      <translation>لُعبت</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>اللاعب</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>اللاعب {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>اللاعبون</translation>
    </message>
    <message>
      <source>Playing {better} gives chances of {high}, but {move} gives {low}.</source>
      <translation>الحركة {better} تعطي فرصًا بنسبة {high}، أما {move} فتعطي {low}.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line, but another move does.</source>
      <translation>الحركة {move} لا تُكمل خطًا، وهناك حركة أخرى تُكمله.</translation>
    </message>
    <message>
      <source>Playing {move} finishes no line.</source>
      <translation>الحركة {move} لا تُكمل خطًا.</translation>
    </message>
    <message>
      <source>Plays like {name}</source>
      <translation>مثل {name}</translation>
    </message>
    <message>
      <source>Plays well</source>
      <comment>how well someone plays</comment>
      <translation>لعب جيد</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>النقاط</translation>
    </message>
    <message>
      <source>Practice dice</source>
      <translation>نرد التدريب</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>تمرين</translation>
    </message>
    <message>
      <source>Press Next round.</source>
      <translation>اضغط «الجولة التالية» للمتابعة.</translation>
    </message>
    <message>
      <source>Press Next, or Review to see how it went.</source>
      <translation>اضغط «التالي»، أو «مراجعة» لرؤية ما جرى.</translation>
    </message>
    <message>
      <source>Press Rematch to play again, or Review to see how it went.</source>
      <translation>اضغط «مباراة أخرى» للعب مجددًا، أو «مراجعة» لرؤية ما جرى.</translation>
    </message>
    <message>
      <source>Preview: {sheet}</source>
      <translation>معاينة: {sheet}</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>الشهر السابق</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>الدور السابق</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>طباعة</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>طباعة…</translation>
    </message>
    <message>
      <source>Pup</source>
      <comment>an animal, and the name of an opponent</comment>
      <translation>الجرو</translation>
    </message>
    <message>
      <source>Pup is keen, but looks away now and then and misses a win.</source>
      <translation>الجرو متحمس، لكنه يسهو أحيانًا فيفوته الفوز.</translation>
    </message>
    <message>
      <source>Pup’s party hat</source>
      <translation>قبعة حفلة الجرو</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>بنفسجي</translation>
    </message>
    <message>
      <source>Purr. Just as planned.</source>
      <translation>مياو. كما خططت.</translation>
    </message>
    <message>
      <source>Purr. That was nice. Stay for another?</source>
      <translation>مياو. كان ذلك لطيفًا. نلعب أخرى؟</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>اللغز {number}</translation>
    </message>
    <message>
      <source>Puzzle {number}, not solved</source>
      <translation>اللغز {number}، لم يُحلّ</translation>
    </message>
    <message>
      <source>Puzzle {number}, right</source>
      <translation>اللغز {number}، إجابة صحيحة</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>الألغاز</translation>
    </message>
    <message>
      <source>Puzzles on this</source>
      <comment>a button: puzzles on the idea of this lesson</comment>
      <translation>ألغاز الدرس</translation>
    </message>
    <message>
      <source>Puzzles: {game}</source>
      <translation>ألغاز: {game}</translation>
    </message>
    <message>
      <source>Quicker than a fox!</source>
      <translation>أسرع من ثعلب!</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>خروج</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>الخروج دون حفظ؟</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>الأرنب</translation>
    </message>
    <message>
      <source>Re&amp;do</source>
      <translation>إعا&amp;دة</translation>
    </message>
    <message>
      <source>Re&amp;store…</source>
      <translation>است&amp;عادة…</translation>
    </message>
    <message>
      <source>Read aloud</source>
      <translation>القراءة بصوت عالٍ</translation>
    </message>
    <message>
      <source>Read aloud is on, but Mute keeps it silent.</source>
      <translation>القراءة بصوت عالٍ مفعّلة، لكن الصوت مكتوم.</translation>
    </message>
    <message>
      <source>Read aloud keeps silent while a screen reader is running.</source>
      <translation>تبقى القراءة بصوت عالٍ صامتة ما دام قارئ الشاشة يعمل.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install one in the system’s settings for speech.</source>
      <translation>تحتاج القراءة بصوت عالٍ إلى صوت للغة «{language}»: ثبّته من إعدادات الكلام في النظام.</translation>
    </message>
    <message>
      <source>Read aloud needs a voice for {language}: install {packages}.</source>
      <translation>تحتاج القراءة بصوت عالٍ إلى صوت للغة «{language}»: ثبّت {packages}.</translation>
    </message>
    <message>
      <source>Read as</source>
      <comment>how a line with a comma is understood</comment>
      <translation>القراءة بصيغة</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>جارٍ القراءة…</translation>
    </message>
    <message>
      <source>Ready for a harder opponent?</source>
      <translation>ما رأيك بخصم أصعب؟</translation>
    </message>
    <message>
      <source>Ready for more? Shuffled mixes up the numbers each match, so there is more to think about.</source>
      <translation>ما رأيك بتحدٍّ أكبر؟ في «المخلوطة» تتبدل أماكن الأعداد كل مباراة، فتحتاج إلى تفكير أكثر.</translation>
    </message>
    <message>
      <source>Ready for my tricks?</source>
      <translation>حذارِ من حيلي!</translation>
    </message>
    <message>
      <source>Real dice: we roll, and type in what they show</source>
      <translation>نرد حقيقي: نرميه ونكتب ما يظهر</translation>
    </message>
    <message>
      <source>Reduced &amp;motion</source>
      <translation>ت&amp;قليل المؤثرات الحركية</translation>
    </message>
    <message>
      <source>Relay</source>
      <translation>الوسيط</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>مباراة أخرى</translation>
    </message>
    <message>
      <source>Remove an {marker}</source>
      <translation>إزالة علامة {marker}</translation>
    </message>
    <message>
      <source>Remove one of the other player’s markers.</source>
      <translation>أزِل إحدى علامات المنافس.</translation>
    </message>
    <message>
      <source>Remove one of theirs</source>
      <comment>one of the other side's markers</comment>
      <translation>إزالة علامة للخصم</translation>
    </message>
    <message>
      <source>Remove one of your own markers.</source>
      <translation>أزِل إحدى علاماتك.</translation>
    </message>
    <message>
      <source>Remove one of yours</source>
      <comment>one of your own markers</comment>
      <translation>إزالة علامة لك</translation>
    </message>
    <message>
      <source>Remove the right marker</source>
      <comment>the name of a lesson: right means correct</comment>
      <translation>أزل العلامة المناسبة</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the least.</source>
      <translation>أزل العلامة المناسبة: العلامة في {better} أقلها بناءً وسدًّا.</translation>
    </message>
    <message>
      <source>Remove the right marker: {better} builds and blocks the most.</source>
      <translation>أزل العلامة المناسبة: العلامة في {better} أكثرها بناءً وسدًّا.</translation>
    </message>
    <message>
      <source>Remove this guest</source>
      <translation>إزالة هذا الضيف</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>استبدال</translation>
    </message>
    <message>
      <source>Replace the file?</source>
      <translation>استبدال الملف؟</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>تصفير</translation>
    </message>
    <message>
      <source>Reset the counts?</source>
      <translation>تصفير النتائج؟</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>استعادة</translation>
    </message>
    <message numerus="yes">
      <source>Restore %n backup(s)?</source>
      <translation>
        <numerusform>استعادة النسخ الاحتياطية (%n)؟</numerusform>
        <numerusform>استعادة النسخ الاحتياطية (%n)؟</numerusform>
        <numerusform>استعادة النسخ الاحتياطية (%n)؟</numerusform>
        <numerusform>استعادة النسخ الاحتياطية (%n)؟</numerusform>
        <numerusform>استعادة النسخ الاحتياطية (%n)؟</numerusform>
        <numerusform>استعادة النسخ الاحتياطية (%n)؟</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
      <source>Restore {name}?</source>
      <translation>استعادة {name}؟</translation>
    </message>
    <message>
      <source>Restored: {counts}.</source>
      <translation>استُعيد ما يلي: {counts}.</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>استعادة…</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>جارٍ الاستعادة…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>النتيجة</translation>
    </message>
    <message>
      <source>Resume</source>
      <comment>a button: take up what was left unfinished</comment>
      <translation>استئناف</translation>
    </message>
    <message>
      <source>Resume this unfinished match?</source>
      <translation>استئناف هذه المباراة غير المكتملة؟</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>a button: look back at the match</comment>
      <translation>مراجعة</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>the page that looks back at a match</comment>
      <translation>المراجعة</translation>
    </message>
    <message>
      <source>Review it now?</source>
      <translation>مراجعتها الآن؟</translation>
    </message>
    <message>
      <source>Right!</source>
      <comment>the answer is correct</comment>
      <translation>صحيح!</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a button: throw the dice</comment>
      <translation>رمي</translation>
    </message>
    <message>
      <source>Roll</source>
      <comment>a heading: what was rolled</comment>
      <translation>الرمية</translation>
    </message>
    <message>
      <source>Roll first.</source>
      <translation>ارمِ النرد أولًا.</translation>
    </message>
    <message>
      <source>Roll for {name}, then pick what you rolled.</source>
      <translation>ارمِ نيابةً عن {name}، ثم اختر ما ظهر.</translation>
    </message>
    <message>
      <source>Roll your own dice, then pick what you rolled.</source>
      <translation>دورك. ارمِ النرد، ثم اختر ما ظهر.</translation>
    </message>
    <message>
      <source>Roll {roll}</source>
      <comment>a noun: a roll of 7</comment>
      <translation>الرمية {roll}</translation>
    </message>
    <message>
      <source>Round</source>
      <comment>which round of the match</comment>
      <translation>الجولة</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>الجولة {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>الجولة {round} من {rounds}</translation>
    </message>
    <message>
      <source>Round {round}.</source>
      <translation>الجولة {round}.</translation>
    </message>
    <message>
      <source>Rounds won</source>
      <translation>جولات الفوز</translation>
    </message>
    <message>
      <source>Rounds won by {name}</source>
      <translation>جولات الفوز: {name}</translation>
    </message>
    <message>
      <source>Rounds won: {first}, {second}</source>
      <comment>each is a name and a number</comment>
      <translation>جولات الفوز: {first}، {second}</translation>
    </message>
    <message>
      <source>Row {number}: {cells}.</source>
      <translation>الصف {number}: {cells}.</translation>
    </message>
    <message>
      <source>Rules are rules.</source>
      <translation>القواعد قواعد.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>حفظ بصيغة PDF…</translation>
    </message>
    <message>
      <source>Save low numbers: {better} keeps more of them for later.</source>
      <translation>ادّخر الأعداد الصغيرة: الحركة {better} تُبقي منها أكثر.</translation>
    </message>
    <message numerus="yes">
      <source>Saved %n page(s) as {name}.</source>
      <translation>
        <numerusform>عدد الصفحات المحفوظة في {name}: %n.</numerusform>
        <numerusform>عدد الصفحات المحفوظة في {name}: %n.</numerusform>
        <numerusform>عدد الصفحات المحفوظة في {name}: %n.</numerusform>
        <numerusform>عدد الصفحات المحفوظة في {name}: %n.</numerusform>
        <numerusform>عدد الصفحات المحفوظة في {name}: %n.</numerusform>
        <numerusform>عدد الصفحات المحفوظة في {name}: %n.</numerusform>
      </translation>
    </message>
    <message>
      <source>Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends.</source>
      <translation>حُفظ في {name} ما يلي: {counts}. لا تشارك الملف مع أحد، ففيه مفاتيح مبارياتك مع الأصدقاء.</translation>
    </message>
    <message>
      <source>Say whether each of these players is new, or is someone who is here already.</source>
      <translation>حدّد لكل لاعب من هؤلاء: أهو جديد، أم موجود هنا من قبل؟</translation>
    </message>
    <message>
      <source>Say…</source>
      <comment>a button: a few words to a friend</comment>
      <translation>رسالة…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>جدول النتائج</translation>
    </message>
    <message>
      <source>Second player</source>
      <translation>اللاعب الثاني</translation>
    </message>
    <message>
      <source>See how</source>
      <comment>a button: show the figures of one's own play</comment>
      <translation>التفاصيل</translation>
    </message>
    <message>
      <source>Seed</source>
      <comment>a text that fixes the dice</comment>
      <translation>البذرة</translation>
    </message>
    <message>
      <source>Send this code to your friend, who types it in under New match. You can play while you wait.</source>
      <translation>أرسل هذا الرمز إلى صديقك لينضم به من «مباراة جديدة». يمكنك متابعة اللعب.</translation>
    </message>
    <message>
      <source>Sending the sheets to the printer…</source>
      <translation>جارٍ إرسال الأوراق إلى الطابعة…</translation>
    </message>
    <message numerus="yes">
      <source>Sent %n page(s) to {printer}.</source>
      <translation>
        <numerusform>عدد الصفحات المرسلة إلى {printer}: %n.</numerusform>
        <numerusform>عدد الصفحات المرسلة إلى {printer}: %n.</numerusform>
        <numerusform>عدد الصفحات المرسلة إلى {printer}: %n.</numerusform>
        <numerusform>عدد الصفحات المرسلة إلى {printer}: %n.</numerusform>
        <numerusform>عدد الصفحات المرسلة إلى {printer}: %n.</numerusform>
        <numerusform>عدد الصفحات المرسلة إلى {printer}: %n.</numerusform>
      </translation>
    </message>
    <message>
      <source>Set up</source>
      <comment>a tab: arrange a position</comment>
      <translation>الإعداد</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>الإعدادات</translation>
    </message>
    <message>
      <source>Shall we play?</source>
      <comment>a greeting as a match begins</comment>
      <translation>هل نلعب؟</translation>
    </message>
    <message>
      <source>Share the cup</source>
      <translation>تقاسم الكأس</translation>
    </message>
    <message>
      <source>Sheet</source>
      <comment>a worksheet</comment>
      <translation>الورقة</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <comment>a worksheet</comment>
      <translation>الورقة {number}</translation>
    </message>
    <message>
      <source>Show me</source>
      <comment>a button: show the answer</comment>
      <translation>أرني الحل</translation>
    </message>
    <message>
      <source>Show me how</source>
      <comment>a button: teach me the game</comment>
      <translation>علّمني</translation>
    </message>
    <message>
      <source>Show me how to check</source>
      <translation>كيف أتحقق؟</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>إظهار الحل</translation>
    </message>
    <message>
      <source>Show the figures</source>
      <translation>إظهار الأرقام</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>إظهار التلميح</translation>
    </message>
    <message>
      <source>Show the scores</source>
      <translation>إظهار التقييمات</translation>
    </message>
    <message>
      <source>Show the scores?</source>
      <translation>إظهار التقييمات؟</translation>
    </message>
    <message>
      <source>Show what &amp;wins next</source>
      <translation>إظهار ما يحقق ال&amp;فوز</translation>
    </message>
    <message>
      <source>Shuffle the grid</source>
      <translation>خلط الشبكة</translation>
    </message>
    <message>
      <source>Shuffled</source>
      <translation>المخلوطة</translation>
    </message>
    <message>
      <source>Shuffled Dice</source>
      <translation>النرد المخلوط</translation>
    </message>
    <message>
      <source>Skip</source>
      <comment>a button: leave the tutorial</comment>
      <translation>تخطي</translation>
    </message>
    <message>
      <source>Slip</source>
      <comment>a move that costs 5% or more</comment>
      <translation>خطأ</translation>
    </message>
    <message>
      <source>Sly dice, those.</source>
      <translation>يا له من نرد ماكر.</translation>
    </message>
    <message>
      <source>So fast! Cheep!</source>
      <translation>ما أسرعك! صوصو!</translation>
    </message>
    <message>
      <source>Some or all of these may be lost: {things}.</source>
      <translation>ربما ضاع بعض ما يلي أو كله: {things}.</translation>
    </message>
    <message>
      <source>Someone here</source>
      <comment>an opponent: another person at this computer</comment>
      <translation>شخص بجانبي</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The details are in {path}.</source>
      <translation>حدث خطأ ما، لكن مباراتك محفوظة. التفاصيل في ‎{path}‎.</translation>
    </message>
    <message>
      <source>Something went wrong, but your match is kept. The log, {path}, could not be written.</source>
      <translation>حدث خطأ ما، لكن مباراتك محفوظة. وتعذّرت كتابة ملف الأحداث ‎{path}‎.</translation>
    </message>
    <message>
      <source>Sound is off.</source>
      <translation>الصوت مكتوم.</translation>
    </message>
    <message>
      <source>Sound is on.</source>
      <translation>الصوت يعمل.</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the key</comment>
      <translation>مسافة</translation>
    </message>
    <message>
      <source>Space ticks a player. Enter sorts by this column.</source>
      <translation>مفتاح المسافة يحدّد لاعبًا، وEnter يرتّب حسب هذا العمود.</translation>
    </message>
    <message>
      <source>Spend low numbers: {better} fills more of the first column.</source>
      <translation>استخدم الأعداد الصغيرة: الحركة {better} تملأ العمود الأول أكثر.</translation>
    </message>
    <message>
      <source>Split the roll: {better} crosses out more numbers.</source>
      <translation>فكّك الرمية: الحركة {better} تشطب أعدادًا أكثر.</translation>
    </message>
    <message>
      <source>Stars in {game}</source>
      <translation>النجوم: {game}</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>بدء</translation>
    </message>
    <message>
      <source>Start the cup</source>
      <translation>بدء البطولة</translation>
    </message>
    <message>
      <source>Stay with one line: {better} goes into the nearest line that you have begun.</source>
      <translation>ركّز على خط واحد: الحركة {better} كلها في الخط المبدوء الذي ينقصه الأقل.</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>خطوة للخلف</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>خطوة للأمام</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>الخطوة {number} من {count}</translation>
    </message>
    <message>
      <source>Stop using it</source>
      <comment>a button: this relay</comment>
      <translation>إيقاف استخدامه</translation>
    </message>
    <message>
      <source>Stop using this relay?</source>
      <translation>إيقاف استخدام هذا الوسيط؟</translation>
    </message>
    <message>
      <source>Stored matches</source>
      <translation>المباريات المحفوظة</translation>
    </message>
    <message>
      <source>Sum</source>
      <comment>of the penalties, on a score sheet</comment>
      <translation>المجموع</translation>
    </message>
    <message>
      <source>Swap numbers: pick two</source>
      <translation>تبديل عددين: اخترهما</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>الجدول</translation>
    </message>
    <message>
      <source>Tactician</source>
      <translation>التكتيك</translation>
    </message>
    <message>
      <source>Take a busy cell</source>
      <comment>the name of a lesson: a cell that many lines run through</comment>
      <translation>خذ ملتقى الخطوط</translation>
    </message>
    <message>
      <source>Take a busy cell: {better} is on the most open lines.</source>
      <translation>خذ ملتقى الخطوط: في {better} يلتقي أكبر عدد من الخطوط المفتوحة.</translation>
    </message>
    <message>
      <source>Take a crowded cell</source>
      <comment>the name of a lesson: a cell with many open lines and markers around it</comment>
      <translation>خذ خانة مزدحمة</translation>
    </message>
    <message>
      <source>Take a crowded cell: add up open lines and their markers, and {better} has the most.</source>
      <translation>خذ خانة مزدحمة: اجمع الخطوط المفتوحة وعلاماتها، تجد أكثرها في {better}.</translation>
    </message>
    <message>
      <source>Take a hint?</source>
      <translation>هل تريد تلميحًا؟</translation>
    </message>
    <message>
      <source>Take busy cells: add up the open lines of each cell, and {better} has the most.</source>
      <translation>خذ ملتقيات الخطوط: اجمع الخطوط المفتوحة لكل خانة، تجد أكثرها في {better}.</translation>
    </message>
    <message>
      <source>Take corners: {better} takes the most of them.</source>
      <translation>خذ الزوايا: الحركة {better} تأخذ أكبر عدد منها.</translation>
    </message>
    <message>
      <source>Take crowded cells: add up each cell’s open lines and their markers, and {better} has the most.</source>
      <translation>خذ خانات مزدحمة: اجمع الخطوط المفتوحة لكل خانة وعلاماتها، تجد أكثرها في {better}.</translation>
    </message>
    <message>
      <source>Take it back</source>
      <comment>a button: undo the move that the coach has stopped</comment>
      <translation>سحب الحركة</translation>
    </message>
    <message>
      <source>Take the move back, or keep it.</source>
      <translation>اسحب الحركة، أو أبقِها.</translation>
    </message>
    <message>
      <source>Te&amp;xt size</source>
      <translation>&amp;حجم النص</translation>
    </message>
    <message>
      <source>Teaching</source>
      <comment>a help page for teachers and parents</comment>
      <translation>للمعلّمين</translation>
    </message>
    <message>
      <source>Tell me</source>
      <comment>a button: say how many more are needed</comment>
      <translation>أخبرني</translation>
    </message>
    <message>
      <source>Text size: {size}</source>
      <translation>حجم النص: {size}</translation>
    </message>
    <message>
      <source>Thank you for the match. Another?</source>
      <translation>شكرًا على المباراة. نلعب أخرى؟</translation>
    </message>
    <message>
      <source>Thank you. Even I need the dice. Again?</source>
      <translation>شكرًا. حتى أنا أحتاج إلى الحظ. نعيدها؟</translation>
    </message>
    <message>
      <source>That 4 was useful.</source>
      <translation>رمية 4 في وقتها.</translation>
    </message>
    <message>
      <source>That file is the one that the app is using, so there is nothing to restore.</source>
      <translation>هذا هو الملف الذي يستخدمه التطبيق الآن، فلا شيء لاستعادته.</translation>
    </message>
    <message>
      <source>That file is where the app keeps its own data, so choose another name.</source>
      <translation>في هذا الملف يحفظ التطبيق بياناته، فاختر اسمًا آخر.</translation>
    </message>
    <message>
      <source>That grid belongs to {name}.</source>
      <translation>هذه شبكة {name}.</translation>
    </message>
    <message>
      <source>That helps, but no head start is enough to make this match even.</source>
      <translation>هذا يساعد، لكن لا توجد أفضلية تكفي لجعل المباراة متكافئة.</translation>
    </message>
    <message numerus="yes">
      <source>That is %n of the 36 rolls.</source>
      <translation>
        <numerusform>أي %n رمية من أصل 36.</numerusform>
        <numerusform>أي رمية واحدة من أصل 36.</numerusform>
        <numerusform>أي رميتان من أصل 36.</numerusform>
        <numerusform>أي %n رميات من أصل 36.</numerusform>
        <numerusform>أي %n رمية من أصل 36.</numerusform>
        <numerusform>أي %n رمية من أصل 36.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is as near to even as it gets.</source>
      <translation>هذا أقرب ما يمكن إلى التكافؤ.</translation>
    </message>
    <message>
      <source>That is not enough yet.</source>
      <translation>هذا لا يكفي بعد.</translation>
    </message>
    <message>
      <source>That makes the match about even.</source>
      <translation>هكذا تتقارب الفرص.</translation>
    </message>
    <message>
      <source>That move took your chances from {best} to {played}.</source>
      <translation>هذه الحركة أنزلت فرصك من {best} إلى {played}.</translation>
    </message>
    <message>
      <source>That move took {name}’s chances from {best} to {played}.</source>
      <translation>هذه الحركة أنزلت فرص {name} من {best} إلى {played}.</translation>
    </message>
    <message>
      <source>That round was mine.</source>
      <translation>هذه الجولة لي.</translation>
    </message>
    <message>
      <source>That was fun. Can we go again?</source>
      <translation>كان ذلك ممتعًا. نلعب مرة أخرى؟</translation>
    </message>
    <message>
      <source>That was the best move.</source>
      <translation>كانت هذه أفضل حركة.</translation>
    </message>
    <message>
      <source>That was the dice, not you.</source>
      <translation>السبب هو النرد، لا أنت.</translation>
    </message>
    <message>
      <source>That’s right: {sum}.</source>
      <translation>صحيح: {sum}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record does not agree with its "{other}" field.</source>
      <translation>الحقل "{field}" في التسجيل لا يتفق مع الحقل "{other}".</translation>
    </message>
    <message>
      <source>The "{field}" field of the record is longer than the limit of {limit}.</source>
      <translation>طول الحقل "{field}" في التسجيل يتجاوز الحد، وهو {limit}.</translation>
    </message>
    <message>
      <source>The "{field}" field of the record needs a value such as {examples}.</source>
      <translation>الحقل "{field}" في التسجيل يحتاج إلى قيمة مثل {examples}.</translation>
    </message>
    <message numerus="yes">
      <source>The %n roll(s) of this match passed the check.</source>
      <translation>
        <numerusform>لا رميات للفحص في هذه المباراة بعد.</numerusform>
        <numerusform>نجحت رمية هذه المباراة في الفحص.</numerusform>
        <numerusform>نجحت رميتا هذه المباراة في الفحص.</numerusform>
        <numerusform>نجحت رميات هذه المباراة في الفحص، وعددها %n.</numerusform>
        <numerusform>نجحت رميات هذه المباراة في الفحص، وعددها %n.</numerusform>
        <numerusform>نجحت رميات هذه المباراة في الفحص، وعددها %n.</numerusform>
      </translation>
    </message>
    <message>
      <source>The 36 rolls</source>
      <translation>الرميات الـ36</translation>
    </message>
    <message>
      <source>The answers come on a page of their own.</source>
      <translation>تأتي الإجابات في صفحة مستقلة.</translation>
    </message>
    <message>
      <source>The app made these copies. Restoring one adds what is missing, and removes nothing.</source>
      <translation>أنشأ التطبيق هذه النسخ. استعادة إحداها تضيف ما ينقص، ولا تزيل شيئًا.</translation>
    </message>
    <message>
      <source>The app makes a copy whenever you close it after playing. There is none yet.</source>
      <translation>ينشئ التطبيق نسخة كلما أغلقته بعد اللعب. لا توجد نسخة بعد.</translation>
    </message>
    <message>
      <source>The app will not connect to {relay} for you. Your matches there wait until you agree again.</source>
      <translation>لن يتصل التطبيق بالوسيط {relay} من أجلك. وتنتظر مبارياتك هناك حتى توافق من جديد.</translation>
    </message>
    <message>
      <source>The automatic copies still hold them. You can delete those under Restore.</source>
      <translation>النسخ التلقائية ما زالت تحتفظ بكل ذلك. يمكن حذفها من «استعادة».</translation>
    </message>
    <message>
      <source>The backup cannot be read, so nothing was restored: {reason}.</source>
      <translation>تعذّرت قراءة النسخة الاحتياطية، فلم يُستعَد شيء: {reason}.</translation>
    </message>
    <message>
      <source>The backup is damaged or cut off, so nothing was restored.</source>
      <translation>النسخة الاحتياطية تالفة أو ناقصة، فلم يُستعَد شيء.</translation>
    </message>
    <message>
      <source>The backup is from a newer version of tictacdice, so update this one to restore it.</source>
      <translation>النسخة الاحتياطية من إصدار أحدث من tictacdice، فحدّث التطبيق لاستعادتها.</translation>
    </message>
    <message>
      <source>The backup is larger than the limit of {size} GB.</source>
      <translation>حجم النسخة الاحتياطية يتجاوز الحد الأقصى، وهو {size} غيغابايت.</translation>
    </message>
    <message>
      <source>The board is full, and nobody has a line. It is a draw.</source>
      <translation>امتلأت اللوحة ولم يُكمل أحد خطًا. النتيجة تعادل.</translation>
    </message>
    <message>
      <source>The board is full, so nobody is to move.</source>
      <translation>اللوحة ممتلئة، فلا دور لأحد.</translation>
    </message>
    <message>
      <source>The board must have 4 rows of 4 cells or 3 rows of 3, each X, O or a dot, with / between rows.</source>
      <translation>يجب أن تكون اللوحة 4 صفوف من 4 خانات أو 3 من 3، في كل خانة X أو O أو نقطة، وبين الصفوف /.</translation>
    </message>
    <message>
      <source>The cell {cell} is taken.</source>
      <translation>الخانة {cell} مشغولة.</translation>
    </message>
    <message>
      <source>The chances after each move</source>
      <translation>الفرص بعد كل حركة</translation>
    </message>
    <message>
      <source>The chances after each roll</source>
      <translation>الفرص بعد كل رمية</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>الصف</translation>
    </message>
    <message>
      <source>The coach is looking…</source>
      <translation>المدرب يفحص الحركة…</translation>
    </message>
    <message>
      <source>The coach is waiting for an answer.</source>
      <translation>المدرب ينتظر جوابك.</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>الحاسوب</translation>
    </message>
    <message>
      <source>The copy cannot be deleted: {reason}.</source>
      <translation>تعذّر حذف النسخة: {reason}.</translation>
    </message>
    <message>
      <source>The counts of {name} and {other} in {game} start again from zero. No match is deleted.</source>
      <translation>تعود نتائج {name} و{other} في «{game}» إلى الصفر. لن تُحذف أي مباراة.</translation>
    </message>
    <message>
      <source>The cup</source>
      <comment>the trophy</comment>
      <translation>الكأس</translation>
    </message>
    <message>
      <source>The cup could not be saved.</source>
      <translation>تعذّر حفظ البطولة.</translation>
    </message>
    <message numerus="yes">
      <source>The database was damaged: %n match(es) could be kept, and the file is now {path}.</source>
      <translation>
        <numerusform>تلفت قاعدة البيانات: أمكن إنقاذ %n مباراة، والملف الآن هو ‎{path}‎.</numerusform>
        <numerusform>تلفت قاعدة البيانات: أمكن إنقاذ مباراة واحدة، والملف الآن هو ‎{path}‎.</numerusform>
        <numerusform>تلفت قاعدة البيانات: أمكن إنقاذ مباراتين، والملف الآن هو ‎{path}‎.</numerusform>
        <numerusform>تلفت قاعدة البيانات: أمكن إنقاذ %n مباريات، والملف الآن هو ‎{path}‎.</numerusform>
        <numerusform>تلفت قاعدة البيانات: أمكن إنقاذ %n مباراة، والملف الآن هو ‎{path}‎.</numerusform>
        <numerusform>تلفت قاعدة البيانات: أمكن إنقاذ %n مباراة، والملف الآن هو ‎{path}‎.</numerusform>
      </translation>
    </message>
    <message>
      <source>The database was deleted while the app was open, so it has been written again.</source>
      <translation>حُذفت قاعدة البيانات والتطبيق مفتوح، فكُتبت من جديد.</translation>
    </message>
    <message>
      <source>The dice can be harsh.</source>
      <translation>قد يقسو النرد.</translation>
    </message>
    <message>
      <source>The dice helped me.</source>
      <translation>ساعدني النرد.</translation>
    </message>
    <message>
      <source>The dice helped you a little.</source>
      <translation>ساعدك النرد قليلًا.</translation>
    </message>
    <message>
      <source>The dice helped you a lot.</source>
      <translation>ساعدك النرد كثيرًا.</translation>
    </message>
    <message>
      <source>The dice helped {name} a little.</source>
      <translation>ساعد النرد {name} قليلًا.</translation>
    </message>
    <message>
      <source>The dice helped {name} a lot.</source>
      <translation>ساعد النرد {name} كثيرًا.</translation>
    </message>
    <message>
      <source>The dice make 4. Pick the 4 to cross it out.</source>
      <translation>مجموع النرد 4. اختر العدد 4 لتشطبه.</translation>
    </message>
    <message>
      <source>The dice mattered more than the moves.</source>
      <translation>كان أثر الحظ أكبر من أثر المهارة.</translation>
    </message>
    <message>
      <source>The dice show {first} and {second}.</source>
      <translation>يُظهر النرد {first} و{second}.</translation>
    </message>
    <message>
      <source>The dice were about even.</source>
      <translation>كان النرد محايدًا تقريبًا.</translation>
    </message>
    <message>
      <source>The file is empty, or is cut off before the record ends.</source>
      <translation>الملف فارغ، أو مقطوع قبل نهاية التسجيل.</translation>
    </message>
    <message>
      <source>The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again.</source>
      <translation>الملف ليس نصًا بترميز UTF-8 أو UTF-16، فاحفظه بترميز UTF-8 وحاول مجددًا.</translation>
    </message>
    <message>
      <source>The file is not a record of one match. If it is a backup, restore it.</source>
      <translation>الملف ليس تسجيلًا لمباراة واحدة. إن كان نسخة احتياطية فاختر «استعادة».</translation>
    </message>
    <message>
      <source>The file is not a tictacdice backup.</source>
      <translation>الملف ليس نسخة احتياطية من tictacdice.</translation>
    </message>
    <message>
      <source>The file is not a tictacdice record.</source>
      <translation>الملف ليس من تسجيلات tictacdice.</translation>
    </message>
    <message>
      <source>The file is over the limits for a record: {megabytes} MB, and {depth} levels of nesting.</source>
      <translation>الملف يتجاوز حدود التسجيل: الحجم {megabytes} ميغابايت، وعمق التداخل {depth}.</translation>
    </message>
    <message>
      <source>The file {name} cannot be read: {reason}.</source>
      <translation>تعذّرت قراءة الملف {name}: {reason}.</translation>
    </message>
    <message>
      <source>The file {name} cannot be written: {reason}.</source>
      <translation>تعذّرت كتابة الملف {name}: {reason}.</translation>
    </message>
    <message>
      <source>The first marker goes on {cell}. Pick the second cell.</source>
      <translation>العلامة الأولى في {cell}. اختر الخانة الثانية.</translation>
    </message>
    <message>
      <source>The first to cross out a whole row or column wins the round. Diagonals do not count.</source>
      <translation>أول من يشطب صفًا أو عمودًا كاملًا يفوز بالجولة. الأقطار لا تُحسب.</translation>
    </message>
    <message>
      <source>The first to fill a line wins.</source>
      <translation>يفوز أول من يُكمل خطًا.</translation>
    </message>
    <message>
      <source>The game "{game}" has not been solved, so its moves cannot be scored.</source>
      <translation>لم تُحلّ اللعبة "{game}"، فلا يمكن تقييم حركاتها.</translation>
    </message>
    <message>
      <source>The grid must have 4 rows of 3 numbers, and hold each of 1 to 12 once.</source>
      <translation>يجب أن تكون الشبكة 4 صفوف من 3 أعداد، وفيها كل عدد من 1 إلى 12 مرة واحدة.</translation>
    </message>
    <message>
      <source>The idea to practise</source>
      <translation>فكرة التمرين</translation>
    </message>
    <message>
      <source>The marker on {move} is still blocking or building a line. Another does less.</source>
      <translation>العلامة في {move} ما زالت تسدّ خطًا أو تبنيه. وهناك علامة أقل فائدة.</translation>
    </message>
    <message>
      <source>The match begins at this position, with the roll that you chose. It counts as played with help.</source>
      <translation>تبدأ المباراة من هذا الوضع وبالرمية التي اخترتها، وتُحسب مباراةً بمساعدة.</translation>
    </message>
    <message>
      <source>The match is decided, but {move} is best for the round.</source>
      <translation>حُسمت المباراة، لكن {move} هي الأفضل للجولة.</translation>
    </message>
    <message>
      <source>The match is over.</source>
      <translation>انتهت المباراة.</translation>
    </message>
    <message>
      <source>The match is over. {result}.</source>
      <translation>انتهت المباراة. {result}.</translation>
    </message>
    <message>
      <source>The match is yours. Will you give me another try?</source>
      <translation>المباراة لك. هل لي بفرصة أخرى؟</translation>
    </message>
    <message>
      <source>The match that you left is waiting in History.</source>
      <translation>المباراة التي تركتها تنتظرك في السجل.</translation>
    </message>
    <message>
      <source>The match was exported as {name}.</source>
      <translation>صُدّرت المباراة باسم {name}.</translation>
    </message>
    <message>
      <source>The moves mattered more than the dice.</source>
      <translation>كان أثر المهارة أكبر من أثر الحظ.</translation>
    </message>
    <message>
      <source>The moves were about even.</source>
      <translation>كانت حركات الطرفين متقاربة.</translation>
    </message>
    <message>
      <source>The network is used only to play a friend elsewhere, through a relay that you agree to.</source>
      <translation>لا يُستخدم الإنترنت إلا للعب مع صديق على حاسوب آخر، عبر وسيط وبعد موافقتك.</translation>
    </message>
    <message>
      <source>The numbers left are the penalty. The lower penalty wins.</source>
      <translation>الأعداد المتبقية هي الجزاء. والجزاء الأقل يفوز.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so you pass.</source>
      <translation>لا يمكن تكوين {roll} من الأعداد المتبقية، فيُمرَّر دورك.</translation>
    </message>
    <message>
      <source>The numbers left cannot make {roll}, so {name} passes.</source>
      <translation>لا يمكن تكوين {roll} من الأعداد المتبقية، فيُمرَّر دور {name}.</translation>
    </message>
    <message>
      <source>The numbers lie in a new order each match. Three rounds win it.</source>
      <translation>للأعداد ترتيب جديد في كل مباراة. والفوز لمن يكسب ثلاث جولات.</translation>
    </message>
    <message>
      <source>The only move is {move} ({chances}).</source>
      <translation>الحركة الوحيدة {move} (بنسبة {chances}).</translation>
    </message>
    <message>
      <source>The other player keeps it in their History.</source>
      <translation>تبقى في سجل اللاعب الآخر.</translation>
    </message>
    <message>
      <source>The other side begins with this penalty.</source>
      <translation>جزاء يبدأ به الطرف الآخر.</translation>
    </message>
    <message>
      <source>The players, matches and answers are added to those on this computer. Nothing here is removed.</source>
      <translation>يُضاف اللاعبون والمباريات والإجابات إلى ما على هذا الحاسوب. ولا يُزال شيء من هنا.</translation>
    </message>
    <message>
      <source>The position already has a finished line, so nobody is to move.</source>
      <translation>في الوضع خط مكتمل، فلا دور لأحد.</translation>
    </message>
    <message>
      <source>The print dialog is open.</source>
      <translation>نافذة الطباعة مفتوحة.</translation>
    </message>
    <message>
      <source>The printer did not take the pages. You can save a PDF instead.</source>
      <translation>لم تقبل الطابعة الصفحات. يمكن حفظ ملف PDF بدلًا من ذلك.</translation>
    </message>
    <message>
      <source>The printer does not answer. You can save a PDF instead.</source>
      <translation>الطابعة لا تستجيب. يمكن حفظ ملف PDF بدلًا من ذلك.</translation>
    </message>
    <message>
      <source>The record has format {format}, which needs a newer version of tictacdice.</source>
      <translation>التسجيل بالصيغة {format}، وهي تحتاج إلى إصدار أحدث من tictacdice.</translation>
    </message>
    <message>
      <source>The record lacks its "{field}" field.</source>
      <translation>ينقص التسجيلَ الحقل "{field}".</translation>
    </message>
    <message>
      <source>The relay {relay} cannot be used just now. The app keeps trying.</source>
      <translation>يتعذّر استخدام الوسيط {relay} الآن. سيواصل التطبيق المحاولة.</translation>
    </message>
    <message>
      <source>The relay {relay} cannot carry a match, so you need another.</source>
      <translation>لا يصلح الوسيط {relay} لنقل مباراة، فتحتاج إلى وسيط آخر.</translation>
    </message>
    <message>
      <source>The rest comes from the copy of {date}. Of these, anything newer may be missing: {things}.</source>
      <translation>أُخذ الباقي من نسخة {date}. وقد ينقص ما جدّ بعدها مما يلي: {things}.</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>انتهت الجولة</translation>
    </message>
    <message>
      <source>The same five puzzles for everyone.</source>
      <translation>الألغاز الخمسة نفسها للجميع.</translation>
    </message>
    <message>
      <source>The seed, with any unusual character written as a code:</source>
      <translation>البذرة، مع كتابة أي حرف غير مألوف برمزه:</translation>
    </message>
    <message>
      <source>The seed’s fingerprint:</source>
      <translation>بصمة البذرة:</translation>
    </message>
    <message>
      <source>The side that you take</source>
      <translation>الطرف الذي تختاره</translation>
    </message>
    <message>
      <source>The solver's table {table} is missing or damaged, so reinstall tictacdice.</source>
      <translation>جدول الحلول {table} مفقود أو تالف، فأعد تثبيت tictacdice.</translation>
    </message>
    <message>
      <source>The total</source>
      <translation>المجموع</translation>
    </message>
    <message numerus="yes">
      <source>The total {total} comes most often: in %n of the 36 rolls.</source>
      <translation>
        <numerusform>المجموع {total} هو الأكثر ظهورًا: في %n رمية من أصل 36.</numerusform>
        <numerusform>المجموع {total} هو الأكثر ظهورًا: في رمية واحدة من أصل 36.</numerusform>
        <numerusform>المجموع {total} هو الأكثر ظهورًا: في رميتين من أصل 36.</numerusform>
        <numerusform>المجموع {total} هو الأكثر ظهورًا: في %n رميات من أصل 36.</numerusform>
        <numerusform>المجموع {total} هو الأكثر ظهورًا: في %n رمية من أصل 36.</numerusform>
        <numerusform>المجموع {total} هو الأكثر ظهورًا: في %n رمية من أصل 36.</numerusform>
      </translation>
    </message>
    <message>
      <source>The translations were made by a language model, and no native speaker has checked them.</source>
      <translation>الترجمات من إعداد نموذج لغوي، ولم يراجعها أحد من أهل اللغة.</translation>
    </message>
    <message>
      <source>The window cannot open, because the display "{display}" does not answer.</source>
      <translation>تعذّر فتح النافذة، لأن الشاشة "{display}" لا تستجيب.</translation>
    </message>
    <message>
      <source>The window cannot open: {detail}.</source>
      <translation>تعذّر فتح النافذة: {detail}.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The details are in {path}.</source>
      <translation>تعذّر فتح النافذة، لكن مبارياتك محفوظة. التفاصيل في ‎{path}‎.</translation>
    </message>
    <message>
      <source>The window could not open, but your matches are kept. The log, {path}, could not be written.</source>
      <translation>تعذّر فتح النافذة، لكن مبارياتك محفوظة. وتعذّرت كتابة ملف الأحداث ‎{path}‎.</translation>
    </message>
    <message>
      <source>The window needs system libraries that are missing; on Debian or Ubuntu, run: {command}</source>
      <translation>تحتاج النافذة إلى مكتبات نظام غير مثبّتة. على Debian أو Ubuntu، نفّذ: {command}</translation>
    </message>
    <message>
      <source>The winner’s penalty is 0. The loser adds up their numbers that are left, and that is their penalty.</source>
      <translation>جزاء الفائز 0. أما الخاسر فيجمع أعداده الباقية، وهذا جزاؤه.</translation>
    </message>
    <message>
      <source>Their first opponent is {name}.</source>
      <translation>الخصم الأول: {name}.</translation>
    </message>
    <message>
      <source>Their matches, stars, answers and friends go with them. A match with another player here stays in that player’s History.</source>
      <translation>تُحذف أيضًا المباريات والنجوم والإجابات والأصدقاء. المباراة مع لاعب آخر هنا تبقى في سجل ذلك اللاعب.</translation>
    </message>
    <message>
      <source>There are five more tomorrow.</source>
      <translation>غدًا خمسة ألغاز جديدة.</translation>
    </message>
    <message>
      <source>There goes my marker.</source>
      <translation>ضاعت علامتي.</translation>
    </message>
    <message>
      <source>There is a better move: {move}.</source>
      <translation>هناك حركة أفضل: {move}.</translation>
    </message>
    <message>
      <source>There is already a file named {name}.</source>
      <translation>يوجد ملف باسم {name} من قبل.</translation>
    </message>
    <message>
      <source>There is already a player named {name}.</source>
      <translation>يوجد لاعب باسم {name} من قبل.</translation>
    </message>
    <message>
      <source>There is no display to open the window on, since neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>لا توجد شاشة لفتح النافذة عليها، إذ لم يُضبط DISPLAY ولا WAYLAND_DISPLAY.</translation>
    </message>
    <message>
      <source>There is no move to redo.</source>
      <translation>لا حركة لإعادتها.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>لا حركة للتراجع عنها.</translation>
    </message>
    <message>
      <source>There is no new name in the list.</source>
      <translation>لا يوجد اسم جديد في القائمة.</translation>
    </message>
    <message>
      <source>There is no room on the disk to unpack the backup, so nothing was restored.</source>
      <translation>لا مساحة على القرص لفكّ النسخة الاحتياطية، فلم يُستعَد شيء.</translation>
    </message>
    <message>
      <source>There is no way to make {roll} that uses {number}.</source>
      <translation>لا يمكن تكوين {roll} باستخدام العدد {number}.</translation>
    </message>
    <message>
      <source>There is no {marker} on {cell} to remove.</source>
      <translation>لا توجد {marker} في {cell} لإزالتها.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so you pass.</source>
      <translation>الرمية {roll} ولا توجد {marker} لإزالتها، فيُمرَّر دورك.</translation>
    </message>
    <message>
      <source>There is no {marker} to remove on a {roll}, so {name} passes.</source>
      <translation>الرمية {roll} ولا توجد {marker} لإزالتها، فيُمرَّر دور {name}.</translation>
    </message>
    <message>
      <source>There is nothing to clear.</source>
      <translation>لا يوجد ما يُمسح.</translation>
    </message>
    <message>
      <source>There is only one way to make {roll}. Confirm to cross out {numbers}.</source>
      <translation>لا يمكن تكوين {roll} إلا بطريقة واحدة. اضغط «تأكيد» لشطب {numbers}.</translation>
    </message>
    <message>
      <source>There was a better move than {move}.</source>
      <translation>كانت هناك حركة أفضل من {move}.</translation>
    </message>
    <message>
      <source>There was only one move to play.</source>
      <translation>كانت الحركة إجبارية.</translation>
    </message>
    <message>
      <source>These totals finish a line: {totals}.</source>
      <translation>المجاميع التي تُكمل خطًا: {totals}.</translation>
    </message>
    <message>
      <source>They can play for the cup, or share it.</source>
      <translation>يمكن اللعب على الكأس، أو تقاسمها.</translation>
    </message>
    <message>
      <source>Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often.</source>
      <translation>فكّر في رميتك التالية. اترك خطًا تُكمله رميات كثيرة: أكثرها ظهورًا 6 و7 و8.</translation>
    </message>
    <message>
      <source>This code is not right, so check each of its 13 letters and digits.</source>
      <translation>هذا الرمز غير صحيح، فراجع حروفه وأرقامه، وعددها 13.</translation>
    </message>
    <message>
      <source>This code no longer works, so you and your friend need a new one.</source>
      <translation>لم يعد هذا الرمز يعمل، فأنت وصديقك تحتاجان إلى رمز جديد.</translation>
    </message>
    <message>
      <source>This is an older copy of the match. It lacks the turns below, which fit the rules and the dice. If you remember them, catch up.</source>
      <translation>هذه نسخة قديمة من المباراة. تنقصها الأدوار التالية، وهي توافق القواعد والرميات. إن كنت تذكرها فأضفها.</translation>
    </message>
    <message>
      <source>This is the best move.</source>
      <translation>هذه أفضل حركة.</translation>
    </message>
    <message>
      <source>This is your own invitation, so send the code to your friend.</source>
      <translation>هذه دعوتك أنت، فأرسل الرمز إلى صديقك.</translation>
    </message>
    <message>
      <source>This line gives the first die. For any other, put its code from the table after the seed.</source>
      <translation>يعطي هذا الأمر الحجر الأول. ولأي حجر آخر، ضع رمزه من الجدول بعد البذرة.</translation>
    </message>
    <message>
      <source>This match cannot be resumed, but you can review it.</source>
      <translation>لا يمكن استئناف هذه المباراة، لكن يمكنك مراجعتها.</translation>
    </message>
    <message>
      <source>This match has had some help. It still counts, but it earns no star or feat.</source>
      <translation>لُعبت هذه المباراة بمساعدة. تُحسب نتيجتها، لكنها لا تمنح نجمة أو إنجازًا.</translation>
    </message>
    <message>
      <source>This match is not over. A review shows the best moves, so it will count as played with help.</source>
      <translation>لم تنتهِ هذه المباراة. المراجعة تكشف أفضل الحركات، لذا ستُحسب المباراة بمساعدة.</translation>
    </message>
    <message>
      <source>This match is on hold. Open Friends to resume it.</source>
      <translation>هذه المباراة متوقفة. افتح «الأصدقاء» لاستئنافها.</translation>
    </message>
    <message>
      <source>This match may be open on another computer too. Play it on only one of them.</source>
      <translation>قد تكون هذه المباراة مفتوحة على حاسوب آخر أيضًا. العبها على حاسوب واحد فقط.</translation>
    </message>
    <message>
      <source>This match uses real dice, so they are as fair as your own.</source>
      <translation>تُلعب هذه المباراة بنرد حقيقي، فعدالة الرميات من عدالة نردك.</translation>
    </message>
    <message>
      <source>This match uses real dice. Roll them, then give each face with the keys 1 to 6.</source>
      <translation>هذه المباراة بنرد حقيقي. ارمِه، ثم أدخل كل وجه بالمفاتيح من 1 إلى 6.</translation>
    </message>
    <message>
      <source>This portable copy cannot write to {folder}: {reason}. Nothing will be kept until you unlock the drive, or move the program to a folder of your own.</source>
      <translation>لا تستطيع هذه النسخة المحمولة الكتابة في {folder}: {reason}. لن يُحفظ شيء حتى يُفك قفل القرص أو يُنقل البرنامج إلى مجلد خاص بك.</translation>
    </message>
    <message>
      <source>This result has been counted, so it cannot be undone.</source>
      <translation>حُسبت هذه النتيجة، فلا يمكن التراجع عنها.</translation>
    </message>
    <message>
      <source>This round decides the match.</source>
      <translation>هذه الجولة تحسم المباراة.</translation>
    </message>
    <message>
      <source>This round is over.</source>
      <translation>انتهت هذه الجولة.</translation>
    </message>
    <message>
      <source>Those dice are rude.</source>
      <translation>يا له من نرد مزعج.</translation>
    </message>
    <message>
      <source>Tic Tactician</source>
      <translation>إكس أو بالتكتيك</translation>
    </message>
    <message>
      <source>Tic Tactician 3×3</source>
      <translation>إكس أو بالتكتيك 3×3</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice</source>
      <translation>إكس أو بالنرد</translation>
    </message>
    <message>
      <source>Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.</source>
      <translation>«إكس أو بالنرد» و«إكس أو بالتكتيك»: لعبتا نرد محلولتان حلًا تامًا.</translation>
    </message>
    <message>
      <source>Tick the players to delete first.</source>
      <translation>حدّد أولًا اللاعبين المراد حذفهم.</translation>
    </message>
    <message>
      <source>Tick the winner of each match. Whoever has more wins after five matches is the champion.</source>
      <translation>ضع إشارة للفائز في كل مباراة. البطل من له انتصارات أكثر بعد خمس مباريات.</translation>
    </message>
    <message>
      <source>Tick the winner of each round. The first to win three rounds wins the match.</source>
      <translation>ضعا إشارة صح للفائز بكل جولة. أول من يكسب ثلاث جولات يفوز بالمباراة.</translation>
    </message>
    <message>
      <source>Time for a nap.</source>
      <translation>حان وقت القيلولة.</translation>
    </message>
    <message>
      <source>Tip of {name}’s chain</source>
      <translation>رأس سلسلة {name}</translation>
    </message>
    <message>
      <source>To move</source>
      <comment>the side whose turn it is</comment>
      <translation>الدور على</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>خماسية اليوم</translation>
    </message>
    <message>
      <source>Today’s five puzzles are waiting.</source>
      <translation>ألغاز اليوم الخمسة بانتظارك.</translation>
    </message>
    <message numerus="yes">
      <source>Too few matches to tell. Finish %n more without help.</source>
      <translation>
        <numerusform>المباريات قليلة للحكم. أكمل %n مباراة أخرى دون مساعدة.</numerusform>
        <numerusform>المباريات قليلة للحكم. أكمل مباراة أخرى دون مساعدة.</numerusform>
        <numerusform>المباريات قليلة للحكم. أكمل مباراتين أخريين دون مساعدة.</numerusform>
        <numerusform>المباريات قليلة للحكم. أكمل %n مباريات أخرى دون مساعدة.</numerusform>
        <numerusform>المباريات قليلة للحكم. أكمل %n مباراة أخرى دون مساعدة.</numerusform>
        <numerusform>المباريات قليلة للحكم. أكمل %n مباراة أخرى دون مساعدة.</numerusform>
      </translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>الموضوع</translation>
    </message>
    <message>
      <source>Total</source>
      <comment>of two dice, before a line to write on</comment>
      <translation>المجموع</translation>
    </message>
    <message>
      <source>Totals that win</source>
      <translation>المجاميع الفائزة</translation>
    </message>
    <message>
      <source>Try as often as you like.</source>
      <translation>حاول كما تشاء.</translation>
    </message>
    <message>
      <source>Try this one next.</source>
      <translation>جرّب هذا الدرس الآن.</translation>
    </message>
    <message>
      <source>Try {move}.</source>
      <comment>a hint</comment>
      <translation>جرّب {move}.</translation>
    </message>
    <message>
      <source>Try {name}</source>
      <comment>a button: an opponent or a game</comment>
      <translation>لنجرّب {name}</translation>
    </message>
    <message>
      <source>Turn</source>
      <comment>a heading: its number</comment>
      <translation>الدور</translation>
    </message>
    <message>
      <source>Turn on “I add up myself” for them</source>
      <translation>تشغيل «أجمع بنفسي» لهم</translation>
    </message>
    <message>
      <source>Turn {number}</source>
      <translation>الدور {number}</translation>
    </message>
    <message>
      <source>Turn {number} of {turns}</source>
      <translation>الدور {number} من {turns}</translation>
    </message>
    <message>
      <source>Twins! What a trick.</source>
      <translation>توأمان! يا لها من حيلة.</translation>
    </message>
    <message>
      <source>Two at once</source>
      <comment>the name of a feat</comment>
      <translation>خطان معًا</translation>
    </message>
    <message>
      <source>Two at once!</source>
      <translation>اثنتان معًا!</translation>
    </message>
    <message>
      <source>Two in one pounce!</source>
      <translation>اثنتان بقفزة واحدة!</translation>
    </message>
    <message>
      <source>Two lines with one move</source>
      <translation>خطان بحركة واحدة</translation>
    </message>
    <message>
      <source>Two more for you.</source>
      <translation>علامتان أخريان لك.</translation>
    </message>
    <message>
      <source>Two people take turns at this screen.</source>
      <translation>شخصان يتناوبان على هذه الشاشة.</translation>
    </message>
    <message>
      <source>Two players of one backup cannot both be {name}.</source>
      <translation>لا يمكن أن يكون لاعبان من نسخة احتياطية واحدة كلاهما {name}.</translation>
    </message>
    <message>
      <source>Two rolls in three make 5, 6, 7, 8 or 9. Be ready to win with as many of those totals as you can.</source>
      <translation>رميتان من كل ثلاث مجموعهما 5 أو 6 أو 7 أو 8 أو 9. استعدّ للفوز بأكبر عدد من هذه المجاميع.</translation>
    </message>
    <message>
      <source>Two the same!</source>
      <translation>اثنان متشابهان!</translation>
    </message>
    <message>
      <source>Two treats for you!</source>
      <translation>لك قطعتا حلوى!</translation>
    </message>
    <message>
      <source>Two wise heads. Shall we try once more?</source>
      <translation>عقلان حكيمان. هل نحاول مرة أخرى؟</translation>
    </message>
    <message>
      <source>Two? How greedy.</source>
      <translation>اثنتان؟ يا للطمع.</translation>
    </message>
    <message>
      <source>Type a name first.</source>
      <translation>اكتب اسمًا أولًا.</translation>
    </message>
    <message>
      <source>Type a name for each guest.</source>
      <translation>اكتب اسمًا لكل ضيف.</translation>
    </message>
    <message>
      <source>Type it, or paste the whole message</source>
      <translation>اكتبه، أو الصق الرسالة كلها</translation>
    </message>
    <message>
      <source>Type {cells}, or press Space.</source>
      <translation>اكتب {cells}، أو اضغط مفتاح المسافة.</translation>
    </message>
    <message>
      <source>Under each choice are your chances, if both sides play perfectly.</source>
      <translation>بالأسفل فرصك بلعب مثالي.</translation>
    </message>
    <message>
      <source>Under each choice are {name}’s chances, if both sides play perfectly.</source>
      <translation>بالأسفل فرص {name} بلعب مثالي.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>تراجع</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>غير مكتملة</translation>
    </message>
    <message>
      <source>Unfinished match</source>
      <translation>مباراة غير مكتملة</translation>
    </message>
    <message>
      <source>Use another relay</source>
      <translation>استخدام وسيط آخر</translation>
    </message>
    <message>
      <source>Use few numbers</source>
      <comment>the name of a lesson</comment>
      <translation>استعمل أعدادًا قليلة</translation>
    </message>
    <message>
      <source>Use few numbers: {better} keeps the most for later.</source>
      <translation>استعمل أعدادًا قليلة: الحركة {better} تبقي أكثر ما يمكن منها لما بعد.</translation>
    </message>
    <message>
      <source>Use the lessons up to here, and you will play about as well as {name}.</source>
      <translation>اتبع الدروس حتى هنا، وستكون في مستوى {name} تقريبًا.</translation>
    </message>
    <message>
      <source>Use this idea when the earlier lessons leave more than one move.</source>
      <translation>استعمل هذا حين تترك لك الدروس السابقة أكثر من خيار.</translation>
    </message>
    <message>
      <source>Use this relay?</source>
      <translation>استخدام هذا الوسيط؟</translation>
    </message>
    <message>
      <source>Use this relay…</source>
      <translation>استخدام هذا الوسيط…</translation>
    </message>
    <message>
      <source>Use two kinds of markers on the large board, or a pencil and an eraser.</source>
      <translation>استخدما على اللوحة الكبيرة نوعين من العلامات، أو قلم رصاص وممحاة.</translation>
    </message>
    <message>
      <source>Very easy</source>
      <comment>an opponent</comment>
      <translation>سهل جدًا</translation>
    </message>
    <message>
      <source>Waiting for the printer…</source>
      <translation>في انتظار الطابعة…</translation>
    </message>
    <message>
      <source>We both did it! Again?</source>
      <translation>نجحنا معًا! مرة أخرى؟</translation>
    </message>
    <message>
      <source>Well done! Roll again.</source>
      <translation>أحسنت! ارمِ مرة أخرى.</translation>
    </message>
    <message>
      <source>Well played in round {round}!</source>
      <translation>أحسنت في الجولة {round}!</translation>
    </message>
    <message>
      <source>Well played in round {round}, {name}!</source>
      <translation>أحسنت في الجولة {round} يا {name}!</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>أحسنت!</translation>
    </message>
    <message>
      <source>Well played, {name}!</source>
      <translation>أحسنت يا {name}!</translation>
    </message>
    <message>
      <source>Well spotted!</source>
      <translation>ملاحظة ذكية!</translation>
    </message>
    <message>
      <source>What the die shows</source>
      <translation>ما يُظهره النرد</translation>
    </message>
    <message>
      <source>What was stored about a friend is damaged. Your matches stay in History.</source>
      <translation>البيانات المحفوظة عن أحد الأصدقاء تالفة. تبقى مبارياتكما في السجل.</translation>
    </message>
    <message>
      <source>When you slip in a match, the position comes back here until you get it right.</source>
      <translation>عند أي خطأ في مباراة، يعود الوضع إلى هنا حتى إتقانه.</translation>
    </message>
    <message>
      <source>Where did it go?</source>
      <translation>أين ذهبت علامتي؟</translation>
    </message>
    <message>
      <source>Which player do you want to change?</source>
      <translation>أي لاعب تريد تعديله؟</translation>
    </message>
    <message>
      <source>Which total comes most often?</source>
      <translation>أي مجموع يظهر أكثر من غيره؟</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>من يلعب؟</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>من هؤلاء؟</translation>
    </message>
    <message>
      <source>Who joins the cup?</source>
      <translation>من ينضم إلى البطولة؟</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>اللاعبون</translation>
    </message>
    <message>
      <source>Who plays as {name}? The results stay.</source>
      <translation>من يلعب مكان {name}؟ تبقى النتائج.</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>من يبدأ</translation>
    </message>
    <message>
      <source>Who will be added</source>
      <translation>من سيُضاف</translation>
    </message>
    <message>
      <source>Wins</source>
      <comment>a column of a score sheet</comment>
      <translation>الانتصارات</translation>
    </message>
    <message>
      <source>Wins in a row: {current}. Most ever: {longest}.</source>
      <translation>الانتصارات المتتالية: {current}. الأطول: {longest}.</translation>
    </message>
    <message>
      <source>Wins – losses – draws</source>
      <translation>فوز – خسارة – تعادل</translation>
    </message>
    <message>
      <source>Wisely played.</source>
      <translation>حركة حكيمة.</translation>
    </message>
    <message>
      <source>With average dice you would score:</source>
      <translation>نتيجتك المتوقعة بحظ متوسط:</translation>
    </message>
    <message>
      <source>With help</source>
      <comment>a badge on a match</comment>
      <translation>بمساعدة</translation>
    </message>
    <message>
      <source>With nothing to remove, you pass.</source>
      <translation>إن لم يوجد ما يُزال، فمرّر الدور.</translation>
    </message>
    <message>
      <source>With these choices the match counts as played with help.</source>
      <translation>بهذه الخيارات تُحسب المباراة بمساعدة.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <comment>a button: cancel one's own invitation</comment>
      <translation>سحب الدعوة</translation>
    </message>
    <message>
      <source>Withdraw the invitation?</source>
      <translation>سحب الدعوة؟</translation>
    </message>
    <message>
      <source>Without this copy, you cannot go back to the older version of the app.</source>
      <translation>من دون هذه النسخة لا يمكنك الرجوع إلى الإصدار الأقدم من التطبيق.</translation>
    </message>
    <message>
      <source>Woof! Good one!</source>
      <translation>هَوْ هَوْ! أحسنت!</translation>
    </message>
    <message>
      <source>Woof! Play with me!</source>
      <translation>هَوْ هَوْ! هيا نلعب!</translation>
    </message>
    <message numerus="yes">
      <source>Working it out: {done} of %n turn(s) graded…</source>
      <translation>
        <numerusform>جارٍ الحساب: تم تقييم {done} من %n دور…</numerusform>
        <numerusform>جارٍ الحساب: تم تقييم {done} من دور واحد…</numerusform>
        <numerusform>جارٍ الحساب: تم تقييم {done} من دورين…</numerusform>
        <numerusform>جارٍ الحساب: تم تقييم {done} من %n أدوار…</numerusform>
        <numerusform>جارٍ الحساب: تم تقييم {done} من %n دورًا…</numerusform>
        <numerusform>جارٍ الحساب: تم تقييم {done} من %n دور…</numerusform>
      </translation>
    </message>
    <message>
      <source>Working it out…</source>
      <translation>جارٍ الحساب…</translation>
    </message>
    <message>
      <source>Working out the best move…</source>
      <translation>جارٍ حساب أفضل حركة…</translation>
    </message>
    <message>
      <source>Would you like a head start?</source>
      <translation>هل تريد أفضلية؟</translation>
    </message>
    <message>
      <source>Would you like an easier opponent?</source>
      <translation>ما رأيك بخصم أسهل؟</translation>
    </message>
    <message>
      <source>Would {name} like a head start?</source>
      <translation>هل نمنح {name} أفضلية؟</translation>
    </message>
    <message>
      <source>Wow, nice line!</source>
      <translation>يا له من خط!</translation>
    </message>
    <message>
      <source>Wow, you’re quick!</source>
      <translation>يا لسرعتك!</translation>
    </message>
    <message>
      <source>Yes. Each roll is made from two secrets, one on each computer, so neither side can choose it or see it early.</source>
      <translation>نعم. تُصنع كل رمية من سرّين، واحد في كل حاسوب، فلا يستطيع أي طرف اختيارها أو رؤيتها قبل وقتها.</translation>
    </message>
    <message>
      <source>Yes. Every face is as likely as any other, and all the rolls are fixed before the match begins. Nothing that anyone does can change them, and the computer’s players never see them early.</source>
      <translation>نعم. لكل وجه الاحتمال نفسه، وكل الرميات محددة قبل بدء المباراة. لا يستطيع أحد تغييرها مهما فعل، ولا يراها لاعبو الحاسوب قبل وقتها.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>أنت</translation>
    </message>
    <message>
      <source>You and your friend must both type the same address. Your match goes on there.</source>
      <translation>عليك وعلى صديقك كتابة العنوان نفسه، فتستمر مباراتكما هناك.</translation>
    </message>
    <message>
      <source>You are X, and the die says what to do. Press Roll.</source>
      <translation>علامتك X، والنرد يقول لك ماذا تفعل. اضغط «رمي».</translation>
    </message>
    <message>
      <source>You are next.</source>
      <translation>الدور التالي لك.</translation>
    </message>
    <message>
      <source>You are ready! Who would you like to play?</source>
      <translation>حان وقت اللعب! من تختار خصمًا لك؟</translation>
    </message>
    <message>
      <source>You are rolling…</source>
      <translation>نردك يتدحرج…</translation>
    </message>
    <message>
      <source>You are too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>لم يعد اللحاق بك ممكنًا. تابع اللعب، أو أنهِ المباراة الآن.</translation>
    </message>
    <message>
      <source>You are wearing it.</source>
      <translation>إنها على رأسك الآن.</translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n marker(s) on the board.</source>
      <translation>
        <numerusform>تبدأ المباراة ولك على اللوحة %n علامة.</numerusform>
        <numerusform>تبدأ المباراة ولك على اللوحة علامة واحدة.</numerusform>
        <numerusform>تبدأ المباراة ولك على اللوحة علامتان.</numerusform>
        <numerusform>تبدأ المباراة ولك على اللوحة %n علامات.</numerusform>
        <numerusform>تبدأ المباراة ولك على اللوحة %n علامة.</numerusform>
        <numerusform>تبدأ المباراة ولك على اللوحة %n علامة.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You begin with %n round(s) won.</source>
      <translation>
        <numerusform>تبدأ المباراة وفي رصيدك %n جولة.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيدك جولة واحدة.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيدك جولتان.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيدك %n جولات.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيدك %n جولة.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيدك %n جولة.</numerusform>
      </translation>
    </message>
    <message>
      <source>You begin with a penalty of {penalty}.</source>
      <translation>تبدأ وعليك جزاء قدره {penalty}.</translation>
    </message>
    <message>
      <source>You can catch up, but it does not add to your days in a row.</source>
      <translation>يمكنك حل ما فاتك، لكنه لا يزيد أيامك المتتالية.</translation>
    </message>
    <message>
      <source>You can make this roll with fewer numbers than {move}.</source>
      <translation>يمكنك تكوين هذه الرمية بأعداد أقل من {move}.</translation>
    </message>
    <message>
      <source>You can resume it where it stopped, or review it so far.</source>
      <translation>يمكنك متابعة اللعب من حيث توقفت، أو مراجعة ما لُعب منها.</translation>
    </message>
    <message>
      <source>You can split the total. Pick 2 and 3, which make 5 too.</source>
      <translation>يمكنك تفكيك المجموع. اختر 2 و3، فمجموعهما 5 أيضًا.</translation>
    </message>
    <message>
      <source>You could win the match in this round.</source>
      <translation>يمكنك حسم المباراة في هذه الجولة.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and got ready for the totals that come most often.</source>
      <translation>شطبت {move}، واستعددت للمجاميع الأكثر تكرارًا.</translation>
    </message>
    <message>
      <source>You crossed out {move}, and kept the most numbers for later.</source>
      <translation>شطبت {move}، وأبقيت أكثر ما يمكن من الأعداد لما بعد.</translation>
    </message>
    <message>
      <source>You crossed out {move}, which left you the most winning rolls.</source>
      <translation>شطبت {move}، فبقي لك أكبر عدد من رميات الفوز.</translation>
    </message>
    <message>
      <source>You finished a diagonal.</source>
      <translation>أكملت قطرًا.</translation>
    </message>
    <message>
      <source>You finished column {column}.</source>
      <comment>the column is now complete</comment>
      <translation>أكملت العمود {column}.</translation>
    </message>
    <message>
      <source>You finished row {row}.</source>
      <comment>the row is now complete</comment>
      <translation>أكملت الصف {row}.</translation>
    </message>
    <message>
      <source>You found it: {move} is the best move.</source>
      <translation>وجدتها: أفضل حركة هي {move}.</translation>
    </message>
    <message>
      <source>You found my den!</source>
      <translation>انكشف جحري!</translation>
    </message>
    <message>
      <source>You found the best move: {move}.</source>
      <translation>وجدت أفضل حركة: {move}.</translation>
    </message>
    <message>
      <source>You gave up {move}, the marker that mattered least.</source>
      <translation>تخلّيت عن {move}، أقل علاماتك أهمية.</translation>
    </message>
    <message>
      <source>You get one roll each turn.</source>
      <translation>لك رمية واحدة في كل دور.</translation>
    </message>
    <message>
      <source>You had a head start.</source>
      <translation>كانت لك أفضلية.</translation>
    </message>
    <message>
      <source>You have agreed to the relay {relay}.</source>
      <translation>لقد وافقت على الوسيط {relay}.</translation>
    </message>
    <message>
      <source>You have asked {name} to play again.</source>
      <translation>طلبت من {name} اللعب مرة أخرى.</translation>
    </message>
    <message>
      <source>You have beaten me. Congratulations.</source>
      <translation>لقد هزمتني. تهانيّ.</translation>
    </message>
    <message>
      <source>You have learnt this one.</source>
      <translation>لقد أتقنت هذا الوضع.</translation>
    </message>
    <message>
      <source>You have left this match.</source>
      <translation>لقد غادرت هذه المباراة.</translation>
    </message>
    <message>
      <source>You have one try.</source>
      <translation>لديك محاولة واحدة.</translation>
    </message>
    <message>
      <source>You have taught an old owl something. Well done.</source>
      <translation>تعلّمت البومة العجوز منك شيئًا. أحسنت.</translation>
    </message>
    <message>
      <source>You made a fork with {move}: two ways to win.</source>
      <translation>صنعت شوكة بالحركة {move}: طريقان للفوز.</translation>
    </message>
    <message>
      <source>You made me think. Shall we play again?</source>
      <translation>جعلتني أفكر طويلًا. هل نلعب من جديد؟</translation>
    </message>
    <message>
      <source>You may cross out any numbers that add up to the total.</source>
      <translation>يمكنك شطب أي أعداد يساوي مجموعها الرمية.</translation>
    </message>
    <message>
      <source>You need one more in the line from {first} to {last}.</source>
      <translation>تنقصك واحدة في الخط من {first} إلى {last}.</translation>
    </message>
    <message>
      <source>You need two dice and a pencil. Take turns to roll, and to start a round.</source>
      <translation>يلزم نردان وقلم رصاص. الرمي وبدء الجولات بالتناوب.</translation>
    </message>
    <message>
      <source>You outfoxed me! Another chase?</source>
      <translation>غلبتني في الدهاء! مطاردة أخرى؟</translation>
    </message>
    <message>
      <source>You play like {level}.</source>
      <translation>مستواك مثل {level}.</translation>
    </message>
    <message>
      <source>You play {marker}.</source>
      <translation>علامتك {marker}.</translation>
    </message>
    <message>
      <source>You played {cells}.</source>
      <translation>لعبت {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and crossed out {numbers}.</source>
      <translation>رميت {roll} وشطبت {numbers}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and placed on {cells}.</source>
      <translation>رميت {roll} ولعبت في {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and played {cells}.</source>
      <translation>رميت {roll} ولعبت {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>رميت {roll} وأزلت {marker} من {cells}.</translation>
    </message>
    <message>
      <source>You rolled {roll}.</source>
      <translation>رميت {roll}.</translation>
    </message>
    <message>
      <source>You said: {remark}</source>
      <translation>قلت: {remark}</translation>
    </message>
    <message>
      <source>You saw the win, and finished the line with {move}.</source>
      <translation>رأيت الفوز، وأكملت الخط بالحركة {move}.</translation>
    </message>
    <message>
      <source>You spoiled the other side’s line at {move}.</source>
      <translation>سددت خط الخصم عند {move}.</translation>
    </message>
    <message numerus="yes">
      <source>You still won %n round(s).</source>
      <translation>
        <numerusform>ومع ذلك كسبت %n جولة.</numerusform>
        <numerusform>ومع ذلك كسبت جولة.</numerusform>
        <numerusform>ومع ذلك كسبت جولتين.</numerusform>
        <numerusform>ومع ذلك كسبت %n جولات.</numerusform>
        <numerusform>ومع ذلك كسبت %n جولة.</numerusform>
        <numerusform>ومع ذلك كسبت %n جولة.</numerusform>
      </translation>
    </message>
    <message>
      <source>You take a penalty of {penalty}.</source>
      <translation>عليك جزاء قدره {penalty}.</translation>
    </message>
    <message>
      <source>You win round {round}</source>
      <translation>فزت بالجولة {round}</translation>
    </message>
    <message>
      <source>You win the round on {ways} of 36 rolls</source>
      <translation>رميات فوزك بالجولة: {ways} من 36</translation>
    </message>
    <message>
      <source>You win the round with a roll of {totals}.</source>
      <translation>الجولة لك إذا جاءت الرمية {totals}.</translation>
    </message>
    <message>
      <source>You won</source>
      <translation>لقد فزت</translation>
    </message>
    <message>
      <source>You won round {round}.</source>
      <translation>فزت بالجولة {round}.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>لقد فزت!</translation>
    </message>
    <message>
      <source>You won! I’m flapping my wings for you!</source>
      <translation>لقد فزت! أصفّق لك بجناحيّ!</translation>
    </message>
    <message>
      <source>You won! Will you play me again?</source>
      <translation>لقد فزت! هل نلعب من جديد؟</translation>
    </message>
    <message>
      <source>You won! You’re my best friend. Again?</source>
      <translation>لقد فزت! أنت أعز أصدقائي. نعيدها؟</translation>
    </message>
    <message>
      <source>You won, {winner} to {loser}</source>
      <translation>فزت، {winner} مقابل {loser}</translation>
    </message>
    <message>
      <source>You won. Purr. Well played.</source>
      <translation>لقد فزت. مياو. أحسنت.</translation>
    </message>
    <message>
      <source>Your chances are {chances}.</source>
      <translation>فرصك {chances}.</translation>
    </message>
    <message>
      <source>Your chances went from {before} to {after}.</source>
      <translation>تغيّرت فرصك من {before} إلى {after}.</translation>
    </message>
    <message>
      <source>Your chances, turn by turn</source>
      <translation>فرصك دورًا بعد دور</translation>
    </message>
    <message>
      <source>Your column needs the 1. Pick 1 and 6, which make 7.</source>
      <translation>ينقص عمودك العدد 1. اختر 1 و6، فمجموعهما 7.</translation>
    </message>
    <message>
      <source>Your counts against {other} in {game} start again from zero. No match is deleted.</source>
      <translation>تعود نتائجك ضد {other} في «{game}» إلى الصفر. لن تُحذف أي مباراة.</translation>
    </message>
    <message>
      <source>Your files</source>
      <translation>ملفاتك</translation>
    </message>
    <message>
      <source>Your friend has a newer version of this app, so update yours to play.</source>
      <translation>لدى صديقك إصدار أحدث من التطبيق، فحدّث تطبيقك لتلعبا.</translation>
    </message>
    <message>
      <source>Your friend is away, so that was not sent.</source>
      <translation>صديقك غير متصل، فلم تُرسل العبارة.</translation>
    </message>
    <message>
      <source>Your friend is away. The match begins when they next open the app.</source>
      <translation>صديقك غير متصل. تبدأ المباراة عند فتح التطبيق لديه.</translation>
    </message>
    <message>
      <source>Your friend is still playing. Leave the match first, under Friends.</source>
      <translation>ما زال صديقك يلعب. غادر المباراة أولًا من «الأصدقاء».</translation>
    </message>
    <message>
      <source>Your friend will be told. The match stays in History as unfinished, and cannot be resumed.</source>
      <translation>سنُخبر صديقك. تبقى المباراة في السجل غير مكتملة، ولا يمكن متابعتها.</translation>
    </message>
    <message>
      <source>Your friend’s app sent a turn that does not fit the rules, the dice or this match, so it was not played.</source>
      <translation>أرسل تطبيق صديقك دورًا لا يوافق القواعد أو النرد أو هذه المباراة، فلم يُلعب.</translation>
    </message>
    <message>
      <source>Your friend’s code</source>
      <translation>رمز صديقك</translation>
    </message>
    <message>
      <source>Your friend’s invitation names the game.</source>
      <translation>دعوة صديقك هي التي تحدد اللعبة.</translation>
    </message>
    <message>
      <source>Your latest answers under Learn could not be saved.</source>
      <translation>تعذّر حفظ آخر إجاباتك في «تعلّم».</translation>
    </message>
    <message>
      <source>Your marker</source>
      <translation>علامتك</translation>
    </message>
    <message>
      <source>Your match with a friend is waiting in this position, so it shows no scores.</source>
      <translation>مباراتك مع صديق متوقفة عند هذا الوضع، فلا تظهر تقييماته.</translation>
    </message>
    <message>
      <source>Your matches cannot be read just now. They will show here when they can.</source>
      <translation>تتعذّر قراءة مبارياتك الآن. ستظهر هنا حين يمكن ذلك.</translation>
    </message>
    <message>
      <source>Your matches stay in History. To play each other again, you will need a new code.</source>
      <translation>تبقى مبارياتكما في السجل. وللعب معًا من جديد يلزمكما رمز جديد.</translation>
    </message>
    <message>
      <source>Your move has been sent.</source>
      <translation>أُرسلت حركتك.</translation>
    </message>
    <message>
      <source>Your move has not been sent yet.</source>
      <translation>لم تُرسل حركتك بعد.</translation>
    </message>
    <message>
      <source>Your move on turn {turn} cost a lot.</source>
      <translation>حركتك في الدور {turn} ضيّعت فرصًا كثيرة.</translation>
    </message>
    <message>
      <source>Your moves gave away far fewer chances.</source>
      <translation>كانت حركاتك أدق بكثير.</translation>
    </message>
    <message>
      <source>Your moves gave away fewer chances.</source>
      <translation>كانت حركاتك أدق قليلًا.</translation>
    </message>
    <message>
      <source>Your moves travel through a relay, the computer at {relay}. We do not run it. It sees your network address and when the app connects. Anyone who uses it can see when you move, and when you are looking at your friends. They can hold your match up, but cannot read names or moves, or change the dice. You can stop using it under Friends.</source>
      <translation>تمر حركاتك عبر وسيط، هو الحاسوب الذي عنوانه {relay}. لسنا نحن من يديره. وهو يرى عنوانك على الإنترنت وأوقات اتصال التطبيق. وكل من يستخدمه يمكنه أن يرى متى تلعب حركة ومتى تتفقد أصدقاءك، وأن يعطّل مباراتك، لكن لا يمكنه قراءة الأسماء أو الحركات ولا تغيير الرميات. يمكنك إيقاف استخدامه من «الأصدقاء».</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>اسمك</translation>
    </message>
    <message>
      <source>Your play</source>
      <translation>أداؤك</translation>
    </message>
    <message>
      <source>Your play is not being saved, because {reason}. You can keep playing.</source>
      <translation>لا يُحفظ لعبك الآن: {reason}. يمكنك متابعة اللعب.</translation>
    </message>
    <message>
      <source>Your players and matches have gone from this computer, but there are copies of them.</source>
      <translation>اختفى اللاعبون والمباريات من هذا الحاسوب، لكن توجد نسخ محفوظة.</translation>
    </message>
    <message>
      <source>Your rating in {game}.</source>
      <translation>تصنيفك في «{game}».</translation>
    </message>
    <message>
      <source>Your rating in {game}. The idea that you miss most:</source>
      <translation>تصنيفك في «{game}». أكثر فكرة تفوتك:</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>تصنيفك: {rating}</translation>
    </message>
    <message>
      <source>Your rating: {rating} ({change})</source>
      <translation>تصنيفك: {rating} ({change})</translation>
    </message>
    <message>
      <source>Your round. Well done.</source>
      <translation>الجولة لك. أحسنت.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version, so changes last for this run only.</source>
      <translation>إعداداتك من إصدار أحدث، فلن تبقى التغييرات بعد إغلاق التطبيق.</translation>
    </message>
    <message>
      <source>Your settings are not being saved: {reason}.</source>
      <translation>لا تُحفظ إعداداتك الآن: {reason}.</translation>
    </message>
    <message>
      <source>Your settings cannot be read: {reason}.</source>
      <translation>تعذّرت قراءة إعداداتك: {reason}.</translation>
    </message>
    <message>
      <source>Your settings file is damaged, so changes last for this run only.</source>
      <translation>ملف إعداداتك تالف، فلن تبقى التغييرات بعد إغلاق التطبيق.</translation>
    </message>
    <message>
      <source>Your settings file was damaged: what could be read is kept, and the file is now {path}.</source>
      <translation>تلف ملف إعداداتك: حُفظ ما أمكنت قراءته، والملف الآن هو ‎{path}‎.</translation>
    </message>
    <message>
      <source>Your shelf</source>
      <comment>where a player's hats, cups and feats stand</comment>
      <translation>رفّك</translation>
    </message>
    <message>
      <source>Your slips</source>
      <translation>أخطاؤك</translation>
    </message>
    <message>
      <source>Your stored matches cannot be read, because {reason}.</source>
      <translation>تعذّرت قراءة مبارياتك المحفوظة: {reason}.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <comment>a button: from the example to the positions to try</comment>
      <translation>دورك الآن</translation>
    </message>
    <message>
      <source>Your turn is next. You can roll once {name}’s app has answered.</source>
      <translation>الدور التالي لك. يمكنك الرمي حين يردّ تطبيق {name}.</translation>
    </message>
    <message>
      <source>Your turn. Press Roll.</source>
      <comment>Roll is the button that throws the dice</comment>
      <translation>دورك. اضغط «رمي».</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position, so its scores are hidden. See them under Moves.</source>
      <translation>مباراتك غير المكتملة متوقفة عند هذا الوضع، فتقييماته مخفية. تجدها في «الحركات».</translation>
    </message>
    <message>
      <source>Your unfinished match is waiting in this position. It will count as played with help.</source>
      <translation>مباراتك غير المكتملة متوقفة عند هذا الوضع، وستُحسب مباراةً بمساعدة.</translation>
    </message>
    <message>
      <source>accuracy, down {points}</source>
      <translation>الدقة، نقصت {points}</translation>
    </message>
    <message>
      <source>accuracy, steady</source>
      <translation>الدقة، ثابتة</translation>
    </message>
    <message>
      <source>accuracy, up {points}</source>
      <translation>الدقة، زادت {points}</translation>
    </message>
    <message>
      <source>against {name}</source>
      <translation>ضد {name}</translation>
    </message>
    <message>
      <source>another program is holding the database</source>
      <translation>برنامج آخر يحجز قاعدة البيانات</translation>
    </message>
    <message>
      <source>answers to each day’s five, and your days in a row</source>
      <translation>إجابات خماسية اليوم ومعها الأيام المتتالية</translation>
    </message>
    <message>
      <source>answers to puzzles</source>
      <translation>إجابات الألغاز</translation>
    </message>
    <message>
      <source>before deleting</source>
      <comment>a copy that was made before players were deleted</comment>
      <translation>قبل الحذف</translation>
    </message>
    <message>
      <source>before the upgrade</source>
      <comment>a copy that an older version of the app can open</comment>
      <translation>قبل الترقية</translation>
    </message>
    <message>
      <source>best move</source>
      <translation>أفضل حركة</translation>
    </message>
    <message>
      <source>can be picked</source>
      <translation>يمكن الاختيار</translation>
    </message>
    <message numerus="yes">
      <source>comes %n time(s) in {rolls}</source>
      <comment>how likely a roll is</comment>
      <translation>
        <numerusform>تظهر %n مرة من {rolls}</numerusform>
        <numerusform>تظهر مرة من {rolls}</numerusform>
        <numerusform>تظهر مرتين من {rolls}</numerusform>
        <numerusform>تظهر %n مرات من {rolls}</numerusform>
        <numerusform>تظهر %n مرة من {rolls}</numerusform>
        <numerusform>تظهر %n مرة من {rolls}</numerusform>
      </translation>
    </message>
    <message>
      <source>crossed out</source>
      <translation>مشطوب</translation>
    </message>
    <message>
      <source>cup match</source>
      <translation>مباراة بطولة</translation>
    </message>
    <message>
      <source>cups</source>
      <comment>in a list of what is stored</comment>
      <translation>البطولات</translation>
    </message>
    <message>
      <source>d MMM</source>
      <comment>a day and a short month, in Qt's date format</comment>
      <translation>d MMM</translation>
    </message>
    <message>
      <source>dropped out</source>
      <comment>of a cup</comment>
      <translation>انسحاب</translation>
    </message>
    <message numerus="yes">
      <source>earned %n time(s)</source>
      <translation>
        <numerusform>تحقق %n مرة</numerusform>
        <numerusform>تحقق مرة واحدة</numerusform>
        <numerusform>تحقق مرتين</numerusform>
        <numerusform>تحقق %n مرات</numerusform>
        <numerusform>تحقق %n مرة</numerusform>
        <numerusform>تحقق %n مرة</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <comment>of a cell</comment>
      <translation>فارغة</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>مستوردة</translation>
    </message>
    <message>
      <source>in the winning line</source>
      <translation>في الخط الفائز</translation>
    </message>
    <message>
      <source>is a directory</source>
      <translation>هذا مجلد وليس ملفًا</translation>
    </message>
    <message numerus="yes">
      <source>last %n match(es)</source>
      <translation>
        <numerusform>آخر %n مباراة</numerusform>
        <numerusform>آخر مباراة</numerusform>
        <numerusform>آخر مباراتين</numerusform>
        <numerusform>آخر %n مباريات</numerusform>
        <numerusform>آخر %n مباراة</numerusform>
        <numerusform>آخر %n مباراة</numerusform>
      </translation>
    </message>
    <message>
      <source>matches</source>
      <comment>in a list of what is stored</comment>
      <translation>المباريات</translation>
    </message>
    <message>
      <source>no space left on device</source>
      <translation>لم تبقَ مساحة على الجهاز</translation>
    </message>
    <message>
      <source>no such file or directory</source>
      <translation>لا يوجد ملف أو مجلد بهذا الاسم</translation>
    </message>
    <message>
      <source>none</source>
      <translation>لا شيء</translation>
    </message>
    <message>
      <source>not earned yet</source>
      <translation>لم يتحقق بعد</translation>
    </message>
    <message>
      <source>of {count}</source>
      <comment>80% of 50</comment>
      <translation>من {count}</translation>
    </message>
    <message>
      <source>open</source>
      <comment>of a number that is not crossed out</comment>
      <translation>غير مشطوب</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>لا يوجد إذن بالوصول</translation>
    </message>
    <message>
      <source>picked</source>
      <comment>of a cell</comment>
      <translation>تم الاختيار</translation>
    </message>
    <message>
      <source>read-only file system</source>
      <translation>نظام الملفات للقراءة فقط</translation>
    </message>
    <message>
      <source>rolled {roll}, crossed {numbers}</source>
      <translation>رمية {roll}، شطب {numbers}</translation>
    </message>
    <message>
      <source>rolled {roll}, passed</source>
      <translation>رمية {roll}، تمرير</translation>
    </message>
    <message>
      <source>rolled {roll}, placed on {cells}</source>
      <translation>رمية {roll}، علامة في {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, played {cells}</source>
      <translation>رمية {roll}، لعب {cells}</translation>
    </message>
    <message>
      <source>rolled {roll}, removed the {marker} on {cells}</source>
      <translation>رمية {roll}، إزالة {marker} من {cells}</translation>
    </message>
    <message>
      <source>solid: you · hollow: other side · line: expected</source>
      <translation>الممتلئ: أنت · المفرغ: الخصم · الخط: المتوقع</translation>
    </message>
    <message>
      <source>the copy cannot be read</source>
      <translation>تتعذّر قراءة النسخة</translation>
    </message>
    <message>
      <source>the data folder cannot be written to</source>
      <translation>لا يمكن الكتابة في مجلد البيانات</translation>
    </message>
    <message>
      <source>the data folder is read-only</source>
      <translation>مجلد البيانات للقراءة فقط</translation>
    </message>
    <message>
      <source>the database is damaged</source>
      <translation>قاعدة البيانات تالفة</translation>
    </message>
    <message>
      <source>the database is from a newer version of tictacdice</source>
      <translation>قاعدة البيانات من إصدار أحدث من tictacdice</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>القرص ممتلئ</translation>
    </message>
    <message>
      <source>the disk is too full for a copy of the database</source>
      <translation>لا يتسع القرص لنسخة من قاعدة البيانات</translation>
    </message>
    <message>
      <source>the disk reports a fault</source>
      <translation>القرص يُبلغ عن عطل</translation>
    </message>
    <message>
      <source>the players' names, pictures and choices</source>
      <translation>أسماء اللاعبين وصورهم واختياراتهم</translation>
    </message>
    <message>
      <source>there is no database at {path}</source>
      <translation>لا توجد قاعدة بيانات في {path}</translation>
    </message>
    <message>
      <source>with help</source>
      <comment>a remark on a match</comment>
      <translation>بمساعدة</translation>
    </message>
    <message>
      <source>would need {sum}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>سينقصه {sum}</translation>
    </message>
    <message>
      <source>would win on {rolls}</source>
      <comment>beside a line on the board; very short</comment>
      <translation>يفوز مع {rolls}</translation>
    </message>
    <message>
      <source>your friends elsewhere, who would need a new code</source>
      <translation>أصدقاؤك عبر الإنترنت (سيلزمهم رمز جديد)</translation>
    </message>
    <message>
      <source>your progress with your slips</source>
      <translation>تقدّمك في تصحيح أخطائك</translation>
    </message>
    <message>
      <source>{cell} cannot be played now.</source>
      <translation>لا يمكن لعب {cell} الآن.</translation>
    </message>
    <message>
      <source>{chart}. Left and Right step through the turns.</source>
      <translation>{chart}. السهمان الأيسر والأيمن للتنقل بين الأدوار.</translation>
    </message>
    <message>
      <source>{feat}! {meaning}.</source>
      <comment>the name of a feat, and what it takes</comment>
      <translation>{feat}! {meaning}.</translation>
    </message>
    <message>
      <source>{first} against {second}</source>
      <translation>{first} ضد {second}</translation>
    </message>
    <message>
      <source>{game} · {first} v {second}</source>
      <translation>{game} · {first} ضد {second}</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <comment>above a calendar</comment>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>{most} or {last}</source>
      <translation>{most} أو {last}</translation>
    </message>
    <message>
      <source>{names} are tied for first place</source>
      <translation>تعادل في المركز الأول بين {names}</translation>
    </message>
    <message>
      <source>{names} share the cup!</source>
      <translation>الكأس مشتركة بين {names}!</translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n marker(s) on the board.</source>
      <translation>
        <numerusform>تبدأ المباراة وعلى اللوحة %n علامة لصالح {name}.</numerusform>
        <numerusform>تبدأ المباراة وعلى اللوحة علامة واحدة لصالح {name}.</numerusform>
        <numerusform>تبدأ المباراة وعلى اللوحة علامتان لصالح {name}.</numerusform>
        <numerusform>تبدأ المباراة وعلى اللوحة %n علامات لصالح {name}.</numerusform>
        <numerusform>تبدأ المباراة وعلى اللوحة %n علامة لصالح {name}.</numerusform>
        <numerusform>تبدأ المباراة وعلى اللوحة %n علامة لصالح {name}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} begins with %n round(s) won.</source>
      <translation>
        <numerusform>تبدأ المباراة وفي رصيد {name} %n جولة.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيد {name} جولة واحدة.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيد {name} جولتان.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيد {name} %n جولات.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيد {name} %n جولة.</numerusform>
        <numerusform>تبدأ المباراة وفي رصيد {name} %n جولة.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} begins with a penalty of {penalty}.</source>
      <translation>على {name} جزاء {penalty} من البداية.</translation>
    </message>
    <message>
      <source>{name} could win the match in this round.</source>
      <translation>بإمكان {name} حسم المباراة في هذه الجولة.</translation>
    </message>
    <message>
      <source>{name} finished a diagonal.</source>
      <translation>اكتمل قطر لصالح {name}.</translation>
    </message>
    <message>
      <source>{name} finished column {column}.</source>
      <translation>اكتمل العمود {column} لصالح {name}.</translation>
    </message>
    <message>
      <source>{name} finished row {row}.</source>
      <translation>اكتمل الصف {row} لصالح {name}.</translation>
    </message>
    <message>
      <source>{name} goes first. Press Roll to begin.</source>
      <translation>الدور الأول من نصيب {name}. اضغط «رمي» للبدء.</translation>
    </message>
    <message>
      <source>{name} had a head start.</source>
      <translation>كانت الأفضلية من نصيب {name}.</translation>
    </message>
    <message>
      <source>{name} has dropped out.</source>
      <translation>{name}: انسحاب من البطولة.</translation>
    </message>
    <message>
      <source>{name} has left this match.</source>
      <translation>توقفت المباراة بمغادرة {name}.</translation>
    </message>
    <message>
      <source>{name} is already here.</source>
      <translation>الاسم {name} موجود من قبل.</translation>
    </message>
    <message>
      <source>{name} is away.</source>
      <translation>{name} خارج التطبيق.</translation>
    </message>
    <message>
      <source>{name} is here.</source>
      <translation>{name} هنا.</translation>
    </message>
    <message>
      <source>{name} is listed twice. Add an initial if there are two.</source>
      <translation>الاسم {name} مكرر. أضف حرفًا مميِّزًا إن كانا اثنين.</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>التالي: {name}.</translation>
    </message>
    <message>
      <source>{name} is rolling…</source>
      <translation>نرد {name} يتدحرج…</translation>
    </message>
    <message>
      <source>{name} is too far ahead to be caught. Keep playing, or finish now.</source>
      <translation>لم يعد تجاوز {name} ممكنًا. تابع اللعب، أو أنهِ المباراة الآن.</translation>
    </message>
    <message>
      <source>{name} is too long for a name.</source>
      <translation>الاسم {name} طويل جدًا.</translation>
    </message>
    <message>
      <source>{name} needs one more in the line from {first} to {last}.</source>
      <translation>أمام {name} خانة واحدة لإكمال الخط من {first} إلى {last}.</translation>
    </message>
    <message>
      <source>{name} played {cells}.</source>
      <translation>حركة {name}: {cells}.</translation>
    </message>
    <message>
      <source>{name} plays like {level}.</source>
      <translation>مستوى {name} مثل {level}.</translation>
    </message>
    <message>
      <source>{name} plays {marker}.</source>
      <translation>علامة {name} هي {marker}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and crossed out {numbers}.</source>
      <translation>{name}: رمية {roll}، وشطب {numbers}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and placed on {cells}.</source>
      <translation>{name}: رمية {roll}، واللعب في {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and played {cells}.</source>
      <translation>{name}: رمية {roll}، والحركة {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll} and removed the {marker} on {cells}.</source>
      <translation>{name}: رمية {roll}، وإزالة {marker} من {cells}.</translation>
    </message>
    <message>
      <source>{name} rolled {roll}.</source>
      <translation>رمية {name}: {roll}.</translation>
    </message>
    <message>
      <source>{name} says: {remark}</source>
      <translation>{name}: «{remark}»</translation>
    </message>
    <message>
      <source>{name} takes a penalty of {penalty}.</source>
      <translation>على {name} جزاء قدره {penalty}.</translation>
    </message>
    <message>
      <source>{name} was deleted.</source>
      <translation>تم حذف {name}.</translation>
    </message>
    <message>
      <source>{name} was not opened: {cause}</source>
      <translation>لم يُفتح الملف {name}: {cause}</translation>
    </message>
    <message>
      <source>{name} wins round {round}</source>
      <translation>الجولة {round} من نصيب {name}</translation>
    </message>
    <message>
      <source>{name} wins the cup!</source>
      <translation>الكأس من نصيب {name}!</translation>
    </message>
    <message>
      <source>{name} wins the round on {ways} of 36 rolls</source>
      <translation>رميات فوز {name} بالجولة: {ways} من 36</translation>
    </message>
    <message>
      <source>{name} wins the round with a roll of {totals}.</source>
      <translation>الجولة من نصيب {name} إذا جاءت الرمية {totals}.</translation>
    </message>
    <message>
      <source>{name} won</source>
      <translation>فوز {name}</translation>
    </message>
    <message>
      <source>{name} won round {round}.</source>
      <translation>الجولة {round} من نصيب {name}.</translation>
    </message>
    <message>
      <source>{name} won!</source>
      <translation>الفوز من نصيب {name}!</translation>
    </message>
    <message>
      <source>{name} won, {winner} to {loser}</source>
      <translation>فوز {name}، {winner} مقابل {loser}</translation>
    </message>
    <message>
      <source>{name} would like a rematch.</source>
      <translation>وصلك من {name} طلب مباراة أخرى.</translation>
    </message>
    <message>
      <source>{name} would like to play another game. You can see which under Friends.</source>
      <translation>وصلتك من {name} دعوة إلى لعبة أخرى. تجد اسمها في «الأصدقاء».</translation>
    </message>
    <message>
      <source>{name} would like to play {game}.</source>
      <translation>وصلتك من {name} دعوة إلى «{game}».</translation>
    </message>
    <message>
      <source>{name}, how many dots are there in all?</source>
      <translation>{name}، كم مجموع النقاط؟</translation>
    </message>
    <message>
      <source>{name}, in {file}</source>
      <translation>{name}، في {file}</translation>
    </message>
    <message>
      <source>{name}, it is your turn. Press Roll.</source>
      <translation>{name}، حان دورك للضغط على «رمي».</translation>
    </message>
    <message>
      <source>{name}, on this computer</source>
      <translation>{name}، على هذا الحاسوب</translation>
    </message>
    <message>
      <source>{name}, pick a cell.</source>
      <translation>{name}، عليك اختيار خانة.</translation>
    </message>
    <message>
      <source>{name}, pick an empty cell.</source>
      <translation>{name}، عليك اختيار خانة فارغة.</translation>
    </message>
    <message>
      <source>{name}, pick an {marker} to remove.</source>
      <translation>{name}، عليك إزالة علامة {marker}.</translation>
    </message>
    <message>
      <source>{name}, pick numbers that add up to {roll}.</source>
      <translation>{name}، عليك اختيار أعداد مجموعها {roll}.</translation>
    </message>
    <message>
      <source>{name}, pick two empty cells.</source>
      <translation>{name}، عليك اختيار خانتين فارغتين.</translation>
    </message>
    <message>
      <source>{name}, playing {marker}</source>
      <translation>{name}، بالعلامة {marker}</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, the winner</source>
      <translation>{name}، بالعلامة {marker}، الطرف الفائز</translation>
    </message>
    <message>
      <source>{name}, playing {marker}, to move</source>
      <translation>{name}، بالعلامة {marker}، الطرف صاحب الدور</translation>
    </message>
    <message>
      <source>{name}, roll, then pick what you rolled.</source>
      <translation>{name}، عليك الرمي ثم اختيار ما ظهر.</translation>
    </message>
    <message>
      <source>{name}, row {row}, column {column}</source>
      <translation>{name}، الصف {row}، العمود {column}</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n point(s).</source>
      <translation>
        <numerusform>{name}: %n نقطة.</numerusform>
        <numerusform>{name}: نقطة واحدة.</numerusform>
        <numerusform>{name}: نقطتان.</numerusform>
        <numerusform>{name}: %n نقاط.</numerusform>
        <numerusform>{name}: %n نقطة.</numerusform>
        <numerusform>{name}: %n نقطة.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n win(s)</source>
      <translation>
        <numerusform>{name}: %n فوز</numerusform>
        <numerusform>{name}: فوز واحد</numerusform>
        <numerusform>{name}: فوزان</numerusform>
        <numerusform>{name}: %n انتصارات</numerusform>
        <numerusform>{name}: %n فوزًا</numerusform>
        <numerusform>{name}: %n فوز</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}: I add up myself</source>
      <translation>{name}: أجمع بنفسي</translation>
    </message>
    <message>
      <source>{name}: crossed out {crossed}; open {open}.</source>
      <translation>{name}: المشطوب {crossed}؛ المتبقي {open}.</translation>
    </message>
    <message>
      <source>{name}’s chances</source>
      <translation>فرص {name}</translation>
    </message>
    <message>
      <source>{name}’s chances are {chances}.</source>
      <translation>فرص {name}: {chances}.</translation>
    </message>
    <message>
      <source>{name}’s chances went from {before} to {after}.</source>
      <translation>تغيّرت فرص {name} من {before} إلى {after}.</translation>
    </message>
    <message>
      <source>{name}’s latest link</source>
      <translation>آخر حلقة من {name}</translation>
    </message>
    <message>
      <source>{name}’s move on turn {turn} cost a lot.</source>
      <translation>حركة {name} في الدور {turn} ضيّعت فرصًا كثيرة.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away far fewer chances.</source>
      <translation>كانت حركات {name} أدق بكثير.</translation>
    </message>
    <message>
      <source>{name}’s moves gave away fewer chances.</source>
      <translation>كانت حركات {name} أدق قليلًا.</translation>
    </message>
    <message>
      <source>{number} is already crossed out.</source>
      <translation>العدد {number} مشطوب من قبل.</translation>
    </message>
    <message>
      <source>{number} is more than the roll of {roll}.</source>
      <translation>العدد {number} أكبر من الرمية {roll}.</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>{number}. The best move is {move}.</source>
      <translation>{number}. أفضل حركة هي {move}.</translation>
    </message>
    <message numerus="yes">
      <source>{number}. The total is {total}, and there are %n way(s): {ways}</source>
      <translation>
        <numerusform>{number}. المجموع {total}، وله %n طريقة: {ways}</numerusform>
        <numerusform>{number}. المجموع {total}، وله طريقة واحدة: {ways}</numerusform>
        <numerusform>{number}. المجموع {total}، وله طريقتان: {ways}</numerusform>
        <numerusform>{number}. المجموع {total}، وله %n طرق: {ways}</numerusform>
        <numerusform>{number}. المجموع {total}، وله %n طريقة: {ways}</numerusform>
        <numerusform>{number}. المجموع {total}، وله %n طريقة: {ways}</numerusform>
      </translation>
    </message>
    <message>
      <source>{picked} does not go with {dropped}, so you start again from {picked}.</source>
      <translation>لا يصلح {picked} مع {dropped}، فيبدأ الاختيار من جديد بالعدد {picked}.</translation>
    </message>
    <message>
      <source>{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}</source>
      <translation>الرمية {roll}: لك {own}، والمتوقع {own_due}؛ للخصم {other}، والمتوقع {other_due}</translation>
    </message>
    <message numerus="yes">
      <source>{share} of %n answer(s)</source>
      <translation>
        <numerusform>{share} من إجابات عددها %n</numerusform>
        <numerusform>{share} من إجابات عددها %n</numerusform>
        <numerusform>{share} من إجابات عددها %n</numerusform>
        <numerusform>{share} من إجابات عددها %n</numerusform>
        <numerusform>{share} من إجابات عددها %n</numerusform>
        <numerusform>{share} من إجابات عددها %n</numerusform>
      </translation>
    </message>
    <message>
      <source>{slip}: {move} took your chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: الحركة {move} أنزلت فرصك من {best} إلى {played}.</translation>
    </message>
    <message>
      <source>{slip}: {move} took {name}’s chances from {best} to {played}.</source>
      <comment>it begins with Slip or Blunder</comment>
      <translation>{slip}: الحركة {move} أنزلت فرص {name} من {best} إلى {played}.</translation>
    </message>
    <message>
      <source>{sum} and {lack} more make {roll}.</source>
      <translation>لديك {sum}، وبإضافة {lack} تصل إلى {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. Add {lack} more to make {roll}.</source>
      <translation>لديك {sum}. أضف {lack} للوصول إلى {roll}.</translation>
    </message>
    <message>
      <source>{sum} so far. How many more make {roll}?</source>
      <translation>لديك {sum}. كم بقي للوصول إلى {roll}؟</translation>
    </message>
    <message>
      <source>{sum}. Confirm to cross them out.</source>
      <translation>{sum}. اضغط «تأكيد» لشطبها.</translation>
    </message>
    <message>
      <source>{title}.</source>
      <comment>a heading made into a sentence</comment>
      <translation>{title}.</translation>
    </message>
    <message>
      <source>{total} (cross out {numbers})</source>
      <translation>{total} (بشطب {numbers})</translation>
    </message>
    <message>
      <source>{ways} of 36 rolls win</source>
      <comment>they would win the round</comment>
      <translation>رميات الفوز: {ways} من 36</translation>
    </message>
    <message>
      <source>“Adding” shows how many of the latest {count} answers in “I add up myself” were right at the first try.</source>
      <translation>الجمع هو نسبة الصحيح من أول محاولة، في آخر {count} إجابة مع «أجمع بنفسي».</translation>
    </message>
    <message>
      <source>“Make it even” uses this level until their matches show how well they play.</source>
      <translation>تعتمد موازنة الفرص على هذا حتى تُظهر المباريات المستوى الحقيقي.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here something else matters more.</source>
      <comment>the name of a lesson</comment>
      <translation>نصيحة «{lesson}» تفيد كثيرًا، لكن هنا ما هو أهم.</translation>
    </message>
    <message>
      <source>“{lesson}” often helps, but here “{other}” matters more.</source>
      <comment>the names of two lessons</comment>
      <translation>نصيحة «{lesson}» تفيد كثيرًا، لكن «{other}» أهم هنا.</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>«{name}»</translation>
    </message>
  </context>
</TS>
