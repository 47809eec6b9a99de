## The command line

help-host = लाइव रूम चलाइए, जिसमें लोग फ़ोन और टर्मिनल से खेलें
help-host-listen = किस पते पर चले (आम तौर पर 0.0.0.0:8080, यानी लोकल नेटवर्क, या अगला खाली पोर्ट)
help-host-resume = इस रूम को खिलाड़ियों और स्कोर के साथ फिर खोलिए; खेल रुका हुआ मिलेगा
help-host-format = show में एक प्रतियोगी सीढ़ी चढ़ता है; everyone (आम तौर पर) में सब एक साथ जवाब देते हैं
help-host-game = पहला खेल (आम तौर पर quiz); cards और number में रेस होती है
help-host-questions = कितने सवाल, कार्ड या संख्याएँ
help-host-shuffle = अपने सवालों का क्रम बदलिए, वरना वे फ़ाइल के क्रम में आते हैं
help-host-no-speed = सही जवाब के पूरे अंक, चाहे जितना समय लगे
help-host-rehearse = रिहर्सल कीजिए: न सवाल खर्च होंगे, न अंक जुड़ेंगे
help-join = किसी के रूम में खेलिए
help-join-url = होस्ट का दिखाया लिंक, या HOST:PORT/CODE
help-report = रूम के नतीजे, हर खिलाड़ी और हर सवाल के हिसाब से देखिए
help-report-code = रूम का कोड; न दें तो रूम की सूची दिखती है
help-report-to = इसे .csv या .xlsx फ़ाइल में लिखिए

## What everyone in a room is told

tell-lost = कनेक्शन टूट गया। फिर से जोड़ रहे हैं…
tell-lobby = अगला खेल: { $game }
tell-show = हॉट सीट
tell-rehearsal = यह रिहर्सल है: इसके अंक नहीं जुड़ेंगे।
tell-paused = खेल रुका हुआ है।
tell-unpaused = खेल फिर शुरू।
tell-timed = { $prompt } ({ $seconds } सेकंड)
tell-no-question = अभी कोई सवाल नहीं चल रहा।
tell-no-ladder = सीढ़ी हॉट सीट के प्रतियोगी के लिए है।
tell-finger = फ़ास्टेस्ट फ़िंगर फ़र्स्ट
tell-how-to-order = सारे अक्षर सही क्रम में लिखिए, जैसे { $example }।
tell-media = इस सवाल की तस्वीर या क्लिप स्टेज पर है।
tell-media-described = स्टेज पर: { $description }
tell-void = यह सवाल रद्द है, इसके अंक किसी को नहीं मिलेंगे।
tell-marked-again = होस्ट ने यह सवाल दोबारा जाँचा है।
tell-right = सही जवाब: { $answered } में से { $correct }
tell-fastest = सबसे तेज़: { $names }
tell-fewest = सबसे कम कोशिशें: { $names }
tell-finisher = { $name } ({ $seconds } सेकंड)
tell-total = आपके कुल अंक: { $score }। आपकी रैंक: { $rank }।
tell-standings = अब तक की रैंकिंग
tell-final = अंतिम नतीजे
tell-hot-seat = हॉट सीट पर आ रहे हैं: { $name }!
tell-locks-in = { $name } का आखिरी जवाब है { $letter }।
tell-contestant-right = हॉट सीट पर { $name } का जवाब सही है!
tell-contestant-wrong = हॉट सीट पर { $name } का जवाब गलत है।
tell-voting = दर्शक वोट दे रहे हैं।
tell-friends = किसे फ़ोन लगाएँ? रूम में हैं: { $names }
tell-picking-friend = फ़ोन अ फ़्रेंड: { $name } दोस्त चुन रहे हैं।
tell-ringing = { $name } को फ़ोन लग रहा है…
tell-dips = डबल डिप: { $name } के पास दो मौके हैं।
tell-missed = जवाब { $letter } नहीं है, पर { $name } के पास एक मौका और है।
tell-walks = { $name } ने यहीं खेल छोड़ने का फ़ैसला किया।
tell-takes-home = { $name } के लिए तालियाँ! इनका इनाम है { $prize }!
tell-empty-handed = { $name } के लिए तालियाँ, इस बार हाथ खाली रहे।

## A player

seat-bad-link = “{ $typed }” किसी रूम का लिंक नहीं है। होस्ट का दिखाया लिंक दीजिए, जैसे http://192.168.1.20:8080/join/BCDFGH
seat-unreachable = { $server } से जुड़ नहीं सके: { $cause }
seat-nobody-there = कनेक्शन नहीं हो सका। लिंक जाँचिए, और देखिए कि होस्ट का Hotseat चल रहा हो।
seat-silent = कोई जवाब नहीं आया। देख लीजिए कि आप होस्ट वाले नेटवर्क पर ही हों।
seat-no-rooms = रूम की जगह HTTP स्टेटस { $status } मिला। लिंक जाँचिए।
seat-unreadable = { $server } का भेजा संदेश पढ़ा नहीं जा सका। वहाँ शायद नया Hotseat है; लिंक ब्राउज़र में खोलिए।
seat-name-help = यह नाम रूम में सबको दिखेगा। सिर्फ़ Enter दबाने पर ब्रैकेट वाला नाम रहेगा।
seat-ask-back = अगर आप ही { $name } हैं, तो होस्ट आपकी सीट लौटा सकते हैं।
seat-ask-back-prompt = सीट वापस माँगें? (y/n)
seat-seated = शामिल हो गए: रूम { $code }, नाम { $name }।
seat-lobby = होस्ट के शुरू करने का इंतज़ार है। खेलने का तरीका जानने के लिए help, जाने के लिए quit लिखिए।
seat-prompt-waiting = इंतज़ार
seat-prompt-vote = आपका वोट
seat-prompt-advise = आपकी सलाह
seat-prompt-ring = दोस्त का नाम
seat-not-now = अभी कोई जवाब नहीं देना है।
seat-locked-in = लॉक हो गया: { $letters }
seat-taken-back = होस्ट ने आपका जवाब वापस ले लिया है।
seat-no-answer = आपने कोई जवाब नहीं दिया।
seat-no-points = आपके पिछले जवाब के अंक नहीं मिले।
seat-vote = ऑडियंस पोल! { $name } की मदद के लिए वोट दीजिए। आपका अपना जवाब इससे अलग है।
seat-voted = आपने { $letter } को वोट दिया।
seat-rung = आपका फ़ोन बज रहा है: { $name } को आपकी मदद चाहिए!
seat-advise-how = एक अक्षर लिखिए; पक्का हो तो sure और अंदाज़ा हो तो guess जोड़िए, जैसे b sure।
seat-hot-seat = जवाब लॉक करने के लिए उसका अक्षर लिखिए। किसी लाइफ़लाइन का नाम, ladder या help भी लिख सकते हैं; जीती रकम लेकर जाने के लिए walk।
seat-contestant-only = यह सिर्फ़ प्रतियोगी कर सकता है। साथ खेलने के लिए कोई अक्षर लिखिए।
seat-walking = आप खेल छोड़ रहे हैं। चाहें तो बस मज़े के लिए अंदाज़ा लगा लीजिए।
seat-renamed = अब आपका नाम { $name } है।
seat-team = आपकी टीम { $team } है। दो खेलों के बीच “team नाम” लिखकर इनमें से चुन सकते हैं: { $teams }।
seat-extra = आपको सामान्य समय का { $percent }% मिलेगा।
seat-ended = होस्ट ने रूम बंद कर दिया। आपके कुल अंक: { $score }। आपकी रैंक: { $rank }। खेलने के लिए धन्यवाद!
seat-kept = आपकी सीट बनी रहेगी। लौटने के लिए इसी नाम से फिर जुड़िए।
seat-help = विकल्प का अक्षर, कार्ड का नंबर या अपना अंदाज़ा लिखकर Enter दबाइए। जवाब बदला नहीं जा सकता।
    क्रम वाले सवाल में सारे अक्षर लिखिए: b d a c।
    लिखित जवाब सीधे लिखिए; वह कोई कमांड भी हो तो पहले = लगाइए। जोकर खेलने के लिए joker लिखिए।
    जिस राउंड के जवाब अंत में आते हैं, उसमें “change 3 पेरिस” से तीसरा जवाब बदलता है।
    सवाल दोबारा देखने के लिए repeat, बचे समय के लिए time, और टीम चुनने के लिए “team नाम” लिखिए।
    हॉट सीट पर लाइफ़लाइन का नाम, ladder, या जीती रकम लेकर जाने के लिए walk लिखिए।
    जाने के लिए quit लिखिए। सीट और स्कोर बने रहेंगे, पर हॉट सीट पर इसका मतलब खेल छोड़ना है।

## The host

desk-code = रूम कोड: { $code }
desk-join-at = जुड़ने का लिंक: { $url }
desk-or-at = या, दूसरे नेटवर्क पर (address { $number }): { $url }
desk-loopback = सिर्फ़ यही कंप्यूटर जुड़ सकता है। फ़ोन के लिए इसे किसी नेटवर्क से जोड़कर उसी पर चलाइए (--listen 0.0.0.0:8080)।
desk-stage = टीवी के लिए स्टेज: { $url }
desk-console = ब्राउज़र में आपका कंसोल (यह लिंक किसी को न दें): { $url }
desk-how = Enter से खेल आगे बढ़ता है। बाकी सब के लिए help लिखिए।
desk-resumed-as-it-was = रूम अपना पुराना खेल ही जारी रखेगा, इसलिए खेल की सेटिंग वाले विकल्प इस्तेमाल नहीं हुए।
desk-moved = रूम पहले { $address } पर था, जो अब खाली नहीं है। खिलाड़ियों को नया लिंक चाहिए होगा।
desk-prompt = Enter से: { $step }
desk-prompt-over = again, new quiz या end लिखिए
desk-counted = { $count } · { $prompt }
desk-answered = जवाब आए: { $expected } में से { $answered }
desk-votes = वोट: { $count }
desk-arrivals = रूम में आए: { $names }। खिलाड़ी: { $count }।
desk-players = खिलाड़ी: { $count }
desk-back = फिर से जुड़ गए।
desk-lonely = अभी तक कोई नहीं जुड़ा। अगर फ़ोन पर लिंक नहीं खुल रहा:
    - फ़ोन उसी Wi-Fi पर होने चाहिए जिस पर यह कंप्यूटर है, मोबाइल डेटा पर नहीं।
    - हो सकता है इस कंप्यूटर का फ़ायरवॉल रोक रहा हो। निजी नेटवर्क पर Hotseat को अनुमति दीजिए।
    - स्कूल, होटल और गेस्ट Wi-Fi अक्सर डिवाइसों को एक-दूसरे से अलग रखता है। किसी फ़ोन का हॉटस्पॉट चालू कीजिए, इस कंप्यूटर और खिलाड़ियों के फ़ोन को उससे जोड़िए, और लिंक के लिए address लिखिए। इंटरनेट की ज़रूरत नहीं। iPhone के हॉटस्पॉट से सिर्फ़ 12 फ़ोन जुड़ते हैं, और उसमें Maximize Compatibility चालू होना चाहिए; ज़्यादा के लिए कोई भी खाली राउटर लें।
    फ़ोन न हों, तो “add नाम” से खिलाड़ी जोड़कर उसके जवाब आप दर्ज कर सकते हैं।
desk-unknown = “{ $typed }” नाम की कोई कमांड नहीं है। सारी कमांड देखने के लिए help लिखिए।
desk-usage = इस तरह लिखिए: { $example }
desk-hands = hands के बाद { $letters } में से हर एक की गिनती लिखिए।
desk-skipped = एक सवाल छोड़ दिया गया।
desk-voided = अब स्कोर इस सवाल के बिना गिने गए हैं।
desk-unvoided = यह सवाल फिर से गिना जाएगा।
desk-remarked = अब स्कोर इस जवाब के हिसाब से गिने गए हैं।
desk-locked = रूम लॉक है: नए लोग नहीं जुड़ सकते।
desk-unlocked = रूम खुला है।
desk-speed-on = जल्दी जवाब देने पर ज़्यादा अंक मिलेंगे।
desk-speed-off = हर सही जवाब के बराबर अंक मिलेंगे।
desk-teams-off = सब अकेले खेलेंगे।
desk-teams-shared = हर फ़ोन एक टीम है।
desk-teams-average = खिलाड़ी टीमों में बँट गए; टीम का स्कोर उनका औसत होगा।
desk-removed = हटा दिया: { $name }
desk-added = बिना फ़ोन के जोड़ दिया। इनके जवाब ऐसे दीजिए: enter नाम b
desk-entered = { $name } के लिए दर्ज: { $answer }
desk-admitted = रूम में आने दिया।
desk-refused = मना कर दिया।
desk-screening-on = नए लोग अब आपकी मंज़ूरी से ही आ सकेंगे। “ask off” से सब फिर सीधे आ सकेंगे।
desk-screening-off = नए लोग सीधे अंदर आएँगे।
desk-waiting = मंज़ूरी के इंतज़ार में ({ $count }): { $names }। सबके लिए “admit” या “refuse” लिखिए; किसी एक के लिए साथ में नाम भी।
desk-returning = { $name } अपनी सीट वापस माँग रहे हैं। “admit { $name }” या “refuse { $name }” लिखिए।
desk-hint-how = “hint { $name }” से उस अंदाज़े का संकेत दिखेगा। ध्यान रखिए कि यह स्क्रीन कौन देख रहा है।
desk-no-hint = { $name } के लिए कोई संकेत नहीं है।
desk-removed-together = हटाई गई सीटें: { $count }।
desk-taken-back = जवाब वापस ले लिया गया।
desk-renamed = नाम बदला: { $name } अब { $to } है।
desk-assigned = { $name } अब { $team } में हैं।
desk-extra = { $name } का समय: सामान्य समय का { $percent }%।
desk-reseated = जो यह लिंक खोलेगा, उसे { $name } की सीट मिलेगी: { $url }
desk-set = अगला प्रतियोगी सेट { $set } खेलेगा।
desk-set-left = सेट { $set }, बचे सवाल: { $left }
desk-no-sets = इस खेल में कोई सेट नहीं है।
desk-no-phone = फ़ोन नहीं
desk-away = कनेक्ट नहीं
desk-has-answered = जवाब दे दिया
desk-has-extra = { $percent }% समय
desk-ended-elsewhere = रूम बंद हो चुका है। जाने के लिए quit, जारी रखने के लिए reopen लिखिए।
desk-resume = रूम सेव है। आगे खेलने के लिए: hotseat host --resume { $code }
desk-report = नतीजों के लिए: hotseat report { $code } (स्प्रेडशीट के लिए --to results.xlsx जोड़िए)
desk-help =
    खेल चलाना
      Enter                  जो प्रॉम्प्ट में लिखा है
      next                   पहला या अगला सवाल खोलें
      reveal                 यह सवाल अभी बंद करें
      skip                   यह सवाल रद्द करके अगला खोलें
      pause, resume          खेल रोकें, फिर चलाएँ
      answer                 जवाब सिर्फ़ यहाँ देखें
      repeat, time, clip     सवाल, बचा समय या क्लिप
    अंक
      void [N], unvoid [N]   पिछला (या रिपोर्ट का N) सवाल रद्द या बहाल करें
      remark [N] b           उसका सही जवाब बदलें
      back [NAME]            किसी का, या प्रतियोगी का जवाब वापस लें
      clear NAME [= N]       पिछले सवाल, या सवाल N का उनका जवाब मिटाएँ
      speed on, speed off    जल्दी जवाब के ज़्यादा अंक हों या नहीं
    लिखित जवाब, राउंड और बज़र
      accept, reject TEXT    यह लिखने वाले सभी को सही या गलत मानें
      display TEXT           यह जवाब स्टेज पर दिखाएँ
      remark [N] = TEXT      लिखित सवाल का सही जवाब बदलें
      award NAME = -2 वजह    अंक दें या काटें
      total NAME = 7 [N]     पिछले राउंड, या राउंड N का जोड़ भरें
      joker NAME             आने वाले राउंड पर उनका जोकर खेलें
      wager NAME = 3         उनका दाँव दर्ज करें
      buzz NAME              उनका बज़र दबाएँ
      right, wrong           बोले गए जवाब पर फ़ैसला दें
      tiebreak               बराबरी का फ़ैसला करें
    खिलाड़ी
      players                सब खिलाड़ी और उनके स्कोर
      kick NAME              खिलाड़ी को हटाएँ
      kick-all NAME          उनके पते की सभी सीटें हटाएँ
      kick-idle NAME         उनमें से सिर्फ़ वे जो नहीं खेले
      rename NAME = NEW      नाम बदलें
      extra NAME 150         उन्हें 150% समय दें
      level NAME child       उनके लिए बिल्ट-इन सवालों का अलग स्तर
      add NAME               बिना फ़ोन का खिलाड़ी या टीम जोड़ें
      enter NAME b           उनका जवाब दर्ज करें
      hint NAME              रेस में उनके अंदाज़े का संकेत
      reseat NAME            नए फ़ोन के लिए उनकी सीट का लिंक
      free NAME              छात्र का नाम दूसरे फ़ोन के लिए खाली करें
      scan FILE              फ़ोटो से जवाब-कार्ड पढ़ें
      teams Red, Blue        टीमों में खेलें; या teams shared, teams off
      team NAME = Red        खिलाड़ी की टीम बदलें
      team-past NAME = Red   अब तक के अंकों के साथ टीम बदलें
      lock, unlock           नए लोगों को रोकें, या आने दें
      ask on, ask off        नए लोगों को आपकी मंज़ूरी चाहिए या नहीं
      admit, refuse [NAME]   इंतज़ार करने वालों को लें, या मना करें
      address [N]            लिंक दिखाएँ, या पता N चुनें
    हॉट सीट
      pick NAME, set [NAME]  अगला प्रतियोगी और उसका सेट चुनें
      a-f, walk, ladder      उनकी ओर से लॉक करें या खेल छोड़ें; सीढ़ी
      50, audience, phone    लाइफ़लाइन; flip, expert, dip भी
      hands 3 12 0 5         उठे हाथों की गिनती से वोट पूरा करें
      ring NAME, advise b    दोस्त को फ़ोन लगाएँ, उसकी सलाह दर्ज करें
      simulate               दर्शक या दोस्त की जगह कंप्यूटर बोले
    अंत
      finish                 यह खेल पूरा करके विजेता दिखाएँ
      again, new quiz        अगला खेल; या new show, cards, number
      end                    रूम बंद करें
      quit                   बाहर जाएँ; रूम --resume के लिए बना रहेगा

## A room's report. A table's name is also its sheet's, so it keeps to 31 characters.

report-players = खिलाड़ी के हिसाब से
report-questions = सवाल के हिसाब से
report-answers = सबके जवाब
report-teams = टीम के हिसाब से
report-hot-seat = हॉट सीट पर
report-team = टीम
report-percent = % सही
report-of-game = खेल { $number }: { $column }
report-number = नंबर
report-question = सवाल
report-question-points = सवाल { $number }
report-answer = सही जवाब
report-spread = चुने गए जवाब
report-void = रद्द
report-attempts = कोशिशें: { $count }
report-code = कोड
report-opened = कब खुला
report-no-rooms = यहाँ अभी तक कोई रूम नहीं चला। “hotseat host” से खोलिए।
report-no-room = इस डेटाबेस में “{ $code }” नाम का रूम नहीं है। “hotseat report” से सूची देखिए।
report-unknown-format = “{ $file }” नाम से फ़ॉर्मैट का पता नहीं चलता। अंत में .xlsx या .csv लगाइए।
report-failed = रिपोर्ट की फ़ाइल नहीं बन सकी ({ $cause })।
report-written = रिपोर्ट { $file } में सेव हो गई।

## Words to type; see word-quit. A host’s command is one word, since a name may follow it.

word-walk = walk, वॉक, खेल छोड़ें
word-team = team, टीम
word-sure = sure, पक्का
word-guess = guess, अंदाज़ा, शायद
word-on = on, चालू
word-off = off, ऑफ़, ऑफ
word-shared = shared, साझा
word-quiz = quiz, क्विज़
word-show = show, शो
word-cards = cards, कार्ड
word-number = number, संख्या
word-next = next, अगला
word-reveal = reveal, बताएँ, बताएं
word-skip = skip, स्किप
word-pause = pause, रोकें
word-resume = resume, जारी
word-finish = finish, पूरा
word-end = end, समाप्त
word-reopen = reopen, बहाल
word-again = again, फिर
word-new = new, नया
word-answer = answer, जवाब
word-clip = clip, क्लिप
word-void = void, रद्द
word-unvoid = unvoid, मान्य
word-remark = remark, सुधारें
word-speed = speed, रफ़्तार
word-players = players, खिलाड़ी
word-kick = kick, हटाएँ, हटाएं
word-kick-all = kick-all, सब-हटाएँ
word-kick-idle = kick-idle, खाली-हटाएँ
word-admit = admit, आने-दें
word-refuse = refuse, मना
word-ask = ask, पूछें
word-hint = hint, संकेत
word-add = add, जोड़ें
word-rename = rename, नाम
word-extra = extra, अतिरिक्त
word-enter = enter, दर्ज
word-back = back, वापस
word-reseat = reseat, सीट
word-lock = lock, ताला
word-unlock = unlock, खोलें
word-teams = teams, टीमें
word-address = address, पता
word-pick = pick, चुनें
word-set = set, सेट
word-ring = ring, कॉल
word-advise = advise, सलाह
word-hands = hands, हाथ
word-simulate = simulate, कंप्यूटर

## The menus

menu-host = रूम चलाइए
menu-join = रूम में जुड़िए
menu-browser = ब्राउज़र में खेलिए
menu-open = ब्राउज़र खोलिए
menu-host-about = शो टीवी पर चलाइए, दर्शक अपने फ़ोन से जुड़ेंगे। तैयारी आपके ब्राउज़र में होगी। इस नेटवर्क के फ़ोन सिर्फ़ रूम तक पहुँचेंगे, आपकी और किसी चीज़ तक नहीं। सिस्टम Hotseat के लिए नेटवर्क की अनुमति माँगे, तो दे दीजिए।
menu-teach = कक्षा पढ़ाइए
menu-teach-about = अपना रजिस्टर चिपकाइए, फ़ोन या छपे कार्ड से क्विज़ लीजिए, होमवर्क दीजिए और अंक दर्ज रखिए। यह सब आपके ब्राउज़र में होगा। इस नेटवर्क के फ़ोन सिर्फ़ रूम और होमवर्क तक पहुँचेंगे।
menu-browser-about = वही खेल, तस्वीरों और आवाज़ के साथ। इन्हें सिर्फ़ यही कंप्यूटर खोल सकता है।
menu-join-about = होस्ट का दिखाया लिंक लिखिए या पेस्ट कीजिए, जैसे 192.168.1.20:8080/join/BCDFGH
menu-join-prompt = रूम का लिंक
menu-link = ब्राउज़र न खुले, तो यह लिंक खोलिए (एक ही बार चलेगा): { $url }
menu-keep-open = खेलते समय यह विंडो खुली रखिए। Ctrl+C से Hotseat बंद होगा।
word-clear = clear, मिटाएँ
word-team-past = team-past, टीम-सुधार
desk-cleared = { $name } का जवाब मिटा दिया।
word-free = free, खाली
word-scan = scan, स्कैन

## A show’s own look, and levels

help-quiz-level = बिल्ट-इन सवाल किसके लिए हों: child यानी 6–9 साल, junior यानी 10–13 (आम तौर पर adult)
help-host-title = शो का अपना नाम, जो स्टेज, फ़ोन और चेक पर दिखेगा
help-host-theme = शो के रंग: bright कक्षा के प्रोजेक्टर के लिए अच्छा है (आम तौर पर studio)
help-host-logo = नाम के साथ दिखाने के लिए लोगो या फ़ोटो
word-level = level, स्तर
desk-level = { $name } का स्तर अब { $level } है; यह सिर्फ़ बिल्ट-इन सवालों वाले खेलों में लागू होगा।
