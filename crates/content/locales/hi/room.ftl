## Setting a game up

room-show-is-quiz = “show” फ़ॉर्मैट सिर्फ़ क्विज़ में है। कार्ड और संख्या के खेल में सब एक साथ मुकाबला करते हैं।
room-game-too-long = रूम के एक खेल में ज़्यादा से ज़्यादा { $limit } सवाल हो सकते हैं।
room-menu-too-long = रूम में गड्डी की सूची में ज़्यादा से ज़्यादा { $limit } विकल्प हो सकते हैं।
room-bank-gone = इस रूम का एक बैंक मिटा दिया गया है। सवाल फिर से चुनिए।
room-all-seen = इस रूम में ये सारे सवाल पूछे जा चुके हैं। दूसरे सवाल चुनिए, या नया रूम खोलिए।
room-first-questions = इस खेल में बैंक के { $count } सवाल हैं। बाकी अगले खेल में आएँगे।
room-fewer-questions = आपने जितने माँगे, उतने नए सवाल नहीं हैं, इसलिए इस खेल में { $count } सवाल हैं।
room-short-ladder = पूरी सीढ़ी के लिए नए सवाल कम हैं, इसलिए नीचे के पायदान हटा दिए गए हैं। बचे पायदान: { $count }।
room-short-set = सेट “{ $name }” सीढ़ी से छोटा है, इसलिए नीचे के इनाम हटा दिए गए हैं। सवाल: { $count }। इनाम: { $rungs }।

## The host's next step

step-start = खेल शुरू करें
step-finger = फ़ास्टेस्ट फ़िंगर फ़र्स्ट खेलें
step-seat = विजेता को हॉट सीट पर बुलाएँ
step-question = अगला सवाल दिखाएँ
step-race = अगला राउंड शुरू करें
step-options = विकल्प दिखाएँ
step-clock = घड़ी चालू करें
step-close-vote = वोटिंग बंद करें
step-reveal = जवाब बताएँ
step-cheque = जीती हुई रकम दिखाएँ
step-standings = रैंकिंग दिखाएँ
step-podium = विजेता दिखाएँ
room-contestant-needed = हॉट सीट के लिए प्रतियोगी चुनिए।
room-lock-in-needed = प्रतियोगी के आखिरी जवाब का इंतज़ार है।
room-friend-needed = दोस्त की सलाह का इंतज़ार है।
room-game-is-over = यह खेल खत्म हो गया। रूम में अगला खेल खेला जा सकता है।

## Getting in

room-unknown = इस कोड का कोई रूम नहीं है। होस्ट की स्क्रीन से मिलाकर देखिए।
room-not-its-console = यह कंसोल लिंक यहाँ के किसी रूम का नहीं है।
room-name-taken = इस रूम में यह नाम पहले से है। कोई और नाम चुनिए।
room-is-locked = होस्ट ने यह रूम लॉक कर रखा है। उनसे खोलने को कहिए।
room-is-full = यह रूम भर चुका है: इसमें { $limit } सीटें हैं।
room-has-ended = यह रूम बंद हो चुका है।
room-you-were-removed = होस्ट ने आपको इस रूम से हटा दिया है।
room-seat-elsewhere = आपकी सीट अब कहीं और खुली है।
room-reconnect = रूम से अभी संपर्क नहीं हो पा रहा।
room-damaged = इस रूम के सेव किए हुए नतीजे खराब हो गए हैं, इसलिए यह आगे नहीं चल सकता। होस्ट बैकअप वापस ला सकते हैं, या नया रूम खोल सकते हैं।
room-token-length = सीट के टोकन में { $least } से { $most } अक्षर होने चाहिए।
room-host-only = यह सिर्फ़ होस्ट कर सकते हैं।
room-players-only = यह सिर्फ़ खिलाड़ी कर सकते हैं।
room-owner-only = नेटवर्क से जुड़ने की अनुमति सिर्फ़ सर्वर के मालिक दे सकते हैं। मालिक वाला लिंक खोलिए, जो “hotseat admin owner-link” से मिलता है।
room-bank-not-for-hosting = इस बैंक के मालिक ने दूसरों को इससे रूम चलाने की अनुमति नहीं दी है, क्योंकि होस्ट को जवाब दिखते हैं।
room-expires = { $date } तक रहेगा। खाता हो, तो हमेशा रहेगा।
room-awaiting-host = होस्ट की मंज़ूरी का इंतज़ार है। इसे खुला रखिए।
room-turned-away = होस्ट ने आपको जुड़ने की मंज़ूरी नहीं दी।

## Refusals

room-no-such-player = रूम में इस नाम का कोई नहीं है।
room-no-such-team = इस नाम की कोई टीम नहीं है।
room-no-such-set = इस नाम के किसी सेट में सवाल नहीं बचे हैं।
room-no-such-question = वह सवाल रूम में पूछा नहीं गया है।
room-no-such-address = यह इस कंप्यूटर का पता नहीं है।
room-is-paused = खेल रुका हुआ है। शुरू होने पर फिर से जवाब दीजिए।
room-time-is-up = इस सवाल का समय खत्म हो गया।
room-not-an-option = यह विकल्पों में नहीं है।
room-not-an-order = सभी विकल्पों को क्रम में रखिए, हर एक को एक बार।
room-too-many-attempts = इस संख्या के लिए आपकी सारी कोशिशें खत्म हो गईं।
room-too-many-questions = इस रूम में सवालों की सीमा पूरी हो गई है। नया रूम खोलिए।
room-team-count = 2 से { $most } टीमों के नाम दीजिए।
room-extra-range = खिलाड़ी का समय 100 से { $most } प्रतिशत तक हो सकता है।
room-friend-unreachable = उन्हें फ़ोन नहीं लग सकता। किसी और जुड़े हुए खिलाड़ी को चुनिए।
room-not-yours = यह आप नहीं कर सकते।

## Answers

room-right-order = सही क्रम है { $letters }।
room-right-answers = ये सभी सही माने जाएँगे: { $letters }।
room-card-was = कार्ड था: { $card }।
room-card-found = आपने ढूँढ लिया। अंक: { $points }।
room-card-missed = मौके खत्म। राउंड पूरा होने पर कार्ड दिखेगा।
room-find-card = कौन-सा कार्ड निकला?
room-find-number = संख्या बूझिए: { $range }

## The server

help-public-url = वह पता जिससे लोग इस सर्वर तक पहुँचते हैं, लिंक और QR कोड के लिए
public-url-wanted = “{ $typed }” सही पता नहीं है। बिना पाथ के ऐसे लिखिए: https://quiz.example.org
room-game-lost = रूम { $code } में चल रहा खेल वापस नहीं लाया जा सका, इसलिए खत्म कर दिया गया। खिलाड़ी और पूरे हो चुके सभी सवालों के नतीजे सुरक्षित हैं। ({ $cause })

## A show’s own look

look-title-too-long = शो के नाम में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं।
look-media-gone = शो का लोगो या कोई ऑडियो नहीं मिला, या गलत तरह की फ़ाइल है, इसलिए छोड़ दिया गया। अगले खेल के लिए उसे फिर चुनें।
photo-too-many = एक रूम में ज़्यादा से ज़्यादा { $limit } फ़ोटो रखी जा सकती हैं।
