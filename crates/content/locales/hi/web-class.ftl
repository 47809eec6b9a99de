## Classes

web-classes = कक्षाएँ
web-classes-lead = फ़ोन या छपे कार्ड से कक्षा का क्विज़ लें, होमवर्क दें, और अंक दर्ज रखें। छात्रों को खाते की ज़रूरत नहीं।
web-class-invitation = कक्षा पढ़ाते हैं, या लीग चलाते हैं? नामों की सूची और उनके अंक रखें।
web-class-new = नई कक्षा
web-class-name = कक्षा का नाम
web-class-make = कक्षा बनाएँ
web-class-drop = कक्षा की सूची चुनें, या यहाँ छोड़ें
web-class-drop-hint = Excel, CSV, Word या टेक्स्ट। शीर्षक और रोल नंबर हटाने की ज़रूरत नहीं।
web-class-paste = नाम पेस्ट करें
web-class-paste-example = हर पंक्ति में एक नाम
web-class-names = पेस्ट किए नाम
web-class-size = { $count } छात्र
web-class-add = छात्र जोड़ें
web-class-rename = कक्षा का नाम बदलें
web-class-delete = कक्षा मिटाएँ
web-class-delete-warning = “{ $name }” अपने छात्रों, रूम, होमवर्क और अंकों समेत हमेशा के लिए मिट जाएगी। कॉपी रखनी हो तो पहले इसकी अंक-तालिका Excel में डाउनलोड करें।
web-class-teach = लाइव क्विज़ शुरू करें
web-class-for = किसके लिए
web-class-anyone = जिसके पास कोड हो
web-pupil-rename = { $name } का नाम बदलें
web-pupil-leave = कक्षा से हटाएँ
web-pupil-return = वापस जोड़ें
web-pupil-hint = नाम बदलने या कक्षा छोड़ने पर भी छात्र का कार्ड और अंक बने रहते हैं।
web-class-tap-name = अपना नाम चुनें
web-class-taken = लिया जा चुका
web-class-name-help = आपका नाम न हो या कोई और ले चुका हो, तो शिक्षक को बताएँ।
web-class-free = नाम खाली करें

## Answer cards

web-class-cards = जवाब-कार्ड
web-cards-each = एक पन्ने पर कार्ड
web-cards-print-hint = बिना चमक वाले कागज़ पर छापें और रेखाओं पर काटें। जवाब देने के लिए छात्र अपना अक्षर ऊपर रखकर कार्ड उठाए, और उँगलियाँ काले हिस्से से दूर रखे। बड़े कमरे के लिए एक पन्ने पर एक कार्ड छापें।
web-camera = कैमरा
web-camera-start = कैमरा चालू करें
web-camera-stop = कैमरा बंद करें
web-camera-photo = फ़ोटो से पढ़ें
web-camera-in-sight = दिख रहे कार्ड: { $count }।
web-camera-hint = “?” वाले कार्ड को सीधा पकड़ना होगा। पिछले सवाल से उठे कार्ड को नीचे करके फिर उठाना होगा।
web-camera-missing = अभी बाकी: { $names }
web-camera-none = कोई कैमरा नहीं मिला। फ़ोटो से पढ़ें, या जवाब खुद दर्ज करें।
web-camera-refused = ब्राउज़र को कैमरे की अनुमति नहीं मिली। एड्रेस बार के पास से अनुमति दें, फ़ोटो से पढ़ें, या जवाब खुद दर्ज करें।
web-camera-busy = कैमरा किसी और प्रोग्राम में चल रहा है। उसे बंद करें, फ़ोटो से पढ़ें, या जवाब खुद दर्ज करें।
web-camera-insecure = लाइव कैमरा सिर्फ़ उसी कंप्यूटर पर चलता है जिस पर Hotseat चल रहा है, या HTTPS पर। यहाँ सवाल खुलने पर फ़ोटो से पढ़ें, या जवाब खुद दर्ज करें।
web-grid-hint = अक्षर चुनें, फिर वह जवाब देने वालों पर टैप करें
web-grid-rest = बाकी { $count } को { $letter } दें

## The mark book

web-class-book = अंक-तालिका
web-class-book-hint = डैश यानी अनुपस्थित, जो प्रतिशत में नहीं गिना जाता। रुझान छात्र के पिछले तीन तक क्विज़ की तुलना उनसे पहले वालों से करता है।
web-class-no-marks = अभी कोई अंक नहीं हैं। लाइव क्विज़ या होमवर्क के बाद यहाँ दिखेंगे।
web-class-absent = अनुपस्थित
web-class-average = कक्षा का औसत
web-class-earlier = पहले के क्विज़
web-class-later = बाद के क्विज़
web-mark = अंक
web-pupil-summary = { $name } · कार्ड { $card } · कुल { $total } · अनुपस्थिति { $absences }
web-mistakes = कहाँ गलती हुई
web-mistakes-hint = पिछले दस क्विज़ से; सबसे ज़्यादा गलत हुए सवाल पहले।
web-mistake-said = जवाब दिया: { $text }
web-mistake-commonest = सबसे आम गलत जवाब: { $text } ({ $count })
web-topics = विषय
web-revision = इनसे क्विज़ बनाएँ
web-revision-made = “{ $name }” तैयार है, { $count } सवाल के साथ।
web-revision-teach = लाइव खेलें
web-revision-set = होमवर्क में दें

## Homework, for the teacher

web-homework = होमवर्क
web-homework-set = होमवर्क दें
web-homework-lead = बंद होने तक हर छात्र अपनी रफ़्तार से सारे सवाल हल करता है।
web-homework-none = अभी कोई होमवर्क नहीं दिया गया।
web-homework-more = और दिखाएँ
web-homework-anyone = जिसके पास लिंक हो
web-homework-terms = सेटिंग
web-homework-title = शीर्षक
web-homework-title-hint = खाली छोड़ने पर बैंक का नाम लगेगा।
web-homework-closes = बंद होने का समय
web-homework-tries = कोशिशें (सबसे अच्छी गिनी जाएगी)
web-homework-showing = छात्रों को जवाब कब दिखें
web-homework-at-close = बंद होने पर
web-homework-at-hand-in = जमा करने पर
web-homework-at-once = हर सवाल के बाद
web-homework-clock = समय-सीमा
web-homework-no-clock = कोई नहीं
web-homework-minutes = { $count } मिनट
web-homework-go = होमवर्क दें और लिंक पाएँ
web-homework-until = { $time } तक खुला
web-homework-closed = { $time } को बंद हुआ
web-homework-link = छात्रों का लिंक
web-homework-copy = लिंक कॉपी करें
web-homework-reach-computer = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। घर से नहीं खुलेगा।
web-homework-reach-network = यह लिंक सिर्फ़ इसी नेटवर्क पर चलता है, जब तक Hotseat चालू है। घर से नहीं खुलेगा: उसके लिए शीट छापें, या इंटरनेट पर चल रहा Hotseat इस्तेमाल करें।
web-homework-reach-anywhere = यह इंटरनेट का पता है, इसलिए छात्रों के घर से भी खुलना चाहिए।
web-homework-let-in = इस नेटवर्क के लिए खोलें
web-homework-close = अभी बंद करें
web-homework-close-warning = फिर कोई जवाब नहीं दे सकेगा, और छात्रों को सही जवाब और अपने अंक दिखेंगे।
web-homework-change = तारीख या कोशिशें बदलें
web-homework-sheet = छापने की शीट
web-homework-delete = होमवर्क मिटाएँ
web-homework-delete-warning = इसके सबके जवाब और अंक हमेशा के लिए मिट जाएँगे।
web-homework-answers = जवाब दिखाएँ
web-homework-near = जवाब दिखाएँ, और { $count } मिलते-जुलते जवाब जाँचें
web-homework-progress = पूरा किया: { $count } में से { $done }
web-homework-not-begun = शुरू नहीं किया
web-homework-so-far = { $count } में से { $answered }
web-homework-done = सभी
web-homework-on-paper = कागज़ पर
web-homework-free-hint = नाम खाली करने पर छात्र दूसरे डिवाइस से आगे बढ़ सकता है। अगर इस नाम से किसी और ने जवाब दिए हों, तो वे जवाब मिटा दें।
web-homework-clear = इनके जवाब मिटाएँ
web-homework-clear-warning = { $name } के नाम से दिए गए जवाब हमेशा के लिए मिट जाएँगे, और नाम खाली हो जाएगा।
web-papers = कागज़ के जवाब दर्ज करें
web-papers-key = छपी शीट के सही जवाब: { $key }
web-papers-lines = हर छात्र की एक पंक्ति
web-papers-hint = नाम, फिर उनके अक्षर; छूटे जवाब की जगह -, जैसे: आशा BCA-D। कुछ जवाब लिखित हों, तो सभी के बीच कॉमा लगाएँ।
web-papers-replaces = ({ $mark } की जगह)
web-papers-save = { $count } के अंक सेव करें
web-papers-saved = { $count } के अंक सेव हुए

## Homework, for a pupil

web-work-name-hint = वही नाम लिखें जिससे शिक्षक आपको जानते हैं।
web-work-go-on = आगे बढ़ें
web-work-go-on-as = { $name } के नाम से आगे बढ़ें
web-work-someone-else = यह डिवाइस किसी और को दें
web-work-begin = शुरू करें
web-work-again = फिर कोशिश करें
web-work-try = कोशिश { $number }
web-work-tries = बची कोशिशें: { $count }। आपकी सबसे अच्छी कोशिश गिनी जाएगी।
web-work-timed = शुरू करने के बाद आपके पास { $count } मिनट होंगे।
web-work-untimed = कोई घड़ी नहीं है; आप रुककर बाद में आगे बढ़ सकते हैं।
web-work-later = आपके अंक और सही जवाब { $time } के बाद यहाँ दिखेंगे।
web-work-save = सेव करके आगे बढ़ें
web-work-skip = अभी छोड़ें
web-work-kept = सेव किए जवाब बने रहते हैं। आप रुककर बाद में इसी डिवाइस पर आगे बढ़ सकते हैं।
web-work-hand-in = जमा करें
web-work-hand-in-warning = बिना जवाब के सवाल: { $count }। जमा करने के बाद ये जवाब बदले नहीं जा सकेंगे।
web-work-handed-in = आपके जवाब जमा हो गए
web-work-missed = आपके शुरू करने से पहले ही यह बंद हो गया।
