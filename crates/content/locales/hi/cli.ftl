## --help

help-about = बूझने के तीन खेल: क्विज़ शो, तस्वीर वाले कार्ड और संख्या बूझिए। कोई कमांड न देने पर मेन्यू खुलता है।
help-examples =
    उदाहरण:
      hotseat quiz --bank questions.csv
      hotseat cards --deck my-cards.txt --rounds 3
      hotseat number --range "1, 1000" --lang hi
help-heading-usage = इस्तेमाल
help-heading-commands = कमांड
help-heading-options = विकल्प
help-heading-everywhere = किसी भी कमांड से पहले या बाद में
help-help = मदद देखें
help-version = वर्ज़न देखें
help-lang = खिलाड़ी की सेव की हुई या सिस्टम की भाषा की जगह यह भाषा इस्तेमाल करें
help-player = खिलाड़ी का नाम
help-seed = सीड तय करें: एक ही सीड और डेटा से हर बार वही खेल बनता है; यह किसी बोर्ड पर नहीं आता
help-plain = लाइन मोड, स्क्रीन रीडर और स्क्रिप्ट के लिए (या HOTSEAT_PLAIN=1)
help-data-dir = खिलाड़ियों और स्कोर का फ़ोल्डर (या HOTSEAT_DATA_DIR)
help-database = डेटा फ़ोल्डर वाले डेटाबेस की जगह कोई postgres:// URL या SQLite फ़ाइल (या HOTSEAT_DATABASE)
help-force = फ़ाइल पहले से हो, तो उसे बदल दें
help-json = JSON में दिखाएँ, जो हर भाषा में एक जैसा है
help-answers = साफ़ न हो, तो फ़ाइल के जवाब कैसे पढ़ें: विकल्प का टेक्स्ट, उसका नंबर (1 से), या इंडेक्स (0 से)

help-quiz = क्विज़ खेलें
help-quiz-bank = सवालों की फ़ाइल, इंपोर्ट किया हुआ बैंक, या builtin; कई बार दिया जा सकता है
help-quiz-category = सिर्फ़ इस विषय के सवाल; कई बार दिया जा सकता है
help-quiz-without = यह विषय छोड़ दें; कई बार दिया जा सकता है
help-quiz-set = बैंक का यह सेट उसी के क्रम में खेलें
help-quiz-rules = सीढ़ी, घड़ी और लाइफ़लाइन: तैयार नियम या नियमों की फ़ाइल
help-quiz-timer = हर सवाल के लिए एक ही समय, या कोई समय-सीमा नहीं

help-cards = तस्वीर वाले कार्ड खेलें
help-cards-mode = टेस्ट मोड में गड्डी और हर निकला हुआ कार्ड दिखता है
help-cards-deck = गड्डी की फ़ाइल, या कोई तैयार गड्डी
help-cards-rounds = कितने कार्ड निकाले जाएँ
help-cards-tries = हर कार्ड पर मौके, और पहले मौके के अंक (आम तौर पर { $usual })
help-cards-hints = गलत अंदाज़े पर बताया जाए कि रंग या चीज़ में से कुछ सही था या नहीं

help-number = “संख्या बूझिए” खेलें
help-number-range = दायरे के दोनों सिरे, जैसे "1, 100"
help-number-coach = खेल-खेल में बाइनरी सर्च सीखें; यह खेल किसी बोर्ड पर नहीं आता

help-scores = टॉप स्कोर देखें, या इंपोर्ट करें
help-scores-quiz = क्विज़ का वह बोर्ड जिस पर पिछली बार खेला गया
help-scores-cards = तस्वीर वाले कार्ड का वह बोर्ड जिस पर पिछली बार खेला गया
help-scores-number = “संख्या बूझिए” की रैंकिंग
help-scores-import = Python वाले संख्या बूझने के खेल की top5.json से स्कोर जोड़ें
help-scores-boards = इस खेल के सभी बोर्ड की सूची देखें
help-scores-board = सूची में इस नंबर वाला बोर्ड देखें
help-scores-limit = कितने दिखाए जाएँ (10, या JSON में 100)
help-history = पूरे हो चुके खेल देखें, नए सबसे पहले; --player से छाँटें
help-history-limit = कितने दिखाए जाएँ (20, या JSON में सभी)

help-settings = खिलाड़ी की सेव की हुई सेटिंग देखें या बदलें
help-settings-language = खिलाड़ी की भाषा; auto यानी सिस्टम के हिसाब से
help-settings-line-mode = इस खिलाड़ी के लिए हमेशा लाइन मोड रखें
help-settings-timer = खिलाड़ी की क्विज़ की घड़ी; auto यानी नियमों के हिसाब से

help-deck = गड्डी की फ़ाइलों पर काम करें
help-deck-check = देखें कि गड्डी की फ़ाइल कैसे पढ़ी जाती है, या उसमें क्या गड़बड़ है
help-bank = सवालों के बैंक पर काम करें
help-bank-check = देखें कि सवालों की फ़ाइल या बैंक को कैसे पढ़ा जाता है, और उसमें क्या गड़बड़ है

## Wrong usage

usage-unknown = यहाँ “{ $name }” नाम की कोई कमांड या विकल्प नहीं है।
usage-bad-value = { $flag }: { $problem }
usage-no-value = { $flag } के साथ कोई मान दीजिए।
usage-missing = यह देना बाकी है: { $name }
usage-conflict = { $flag } और { $other } एक साथ इस्तेमाल नहीं हो सकते।
usage-not-unicode = कोई आर्ग्युमेंट सही Unicode टेक्स्ट नहीं है।
usage-unreadable = कमांड लाइन में { $flag } वाला हिस्सा पढ़ा नहीं जा सका।
usage-one-of = “{ $typed }” नहीं चलेगा। इनमें से चुनिए: { $choices }।
usage-seed = सीड 0 से { $most } तक की पूरी संख्या होती है।
usage-did-you-mean = कहीं आपका मतलब { $meant } तो नहीं?
usage-see-help = क्या-क्या हो सकता है, यह देखने के लिए --help जोड़िए।

## --help for banks

help-bank-rules = किस सीढ़ी के हिसाब से जाँचें (आम तौर पर kbc)
help-bank-import = सवालों की फ़ाइल को नाम देकर रख लें; वही फ़ाइल दोबारा इंपोर्ट करने पर वह अपडेट होती है
help-bank-replace = इस नाम का बैंक बदल दें, भले वह दूसरी फ़ाइल का हो या बाद में बदला गया हो
help-bank-restore = पिछले 30 दिनों में मिटाया या बदला गया बैंक या सवाल वापस लाएँ
help-bank-restore-which = बैंक का नाम या सूची में उसका नंबर; कुछ न दें तो सूची दिखती है
help-bank-name = बैंक का नाम (आम तौर पर फ़ाइल का नाम)
help-bank-list = बैंकों की सूची दिखाएँ
help-bank-remove = इंपोर्ट किया हुआ बैंक हटाएँ
help-bank-export = बैंक को फ़ाइल में सेव करें
help-bank-to = किस फ़ाइल में सेव करें; फ़ॉर्मैट .xlsx, .csv, .gift या .json से तय होता है
help-bank-new = भरने के लिए एक स्प्रेडशीट बनाएँ
help-bank-new-file = कौन-सी फ़ाइल बनाएँ (आम तौर पर questions.xlsx)
help-bank-fetch = सवाल डाउनलोड करके बैंक में रखें
help-opentdb = Open Trivia DB से (अंग्रेज़ी, CC BY-SA 4.0)
help-opentdb-amount = कितने सवाल (आम तौर पर 200)
help-opentdb-category = सिर्फ़ इस विषय के सवाल
help-opentdb-difficulty = सिर्फ़ इस कठिनाई के सवाल
help-opentdb-name = किस बैंक में जोड़ें (आम तौर पर opentdb)
help-opentdb-url = https://opentdb.com की जगह उसका कोई मिरर

## --help for the daily challenge and players

help-resume = अधूरा छूटा खेल आगे बढ़ाएँ
help-daily = आज की चुनौती खेलें: दस सवाल, एक मौका
help-practice = जिन सवालों में चूक हुई, उनका अभ्यास करें
help-run = तीसरी गलती तक खेलें, आपकी रेटिंग के हिसाब से बदलते सवालों पर
help-quiz-region = किस देश के स्थानीय सवाल पूछे जाएँ; world यानी किसी के नहीं (आम तौर पर हिंदी में भारत के, जापानी में जापान के, अंग्रेज़ी में किसी के नहीं)
help-cards-find = “कार्ड ढूँढिए” खेलें: इस भाषा में शब्द पुकारा जाता है, और आप उसकी तस्वीर चुनते हैं
help-host-by-ear = स्टेज हर शब्द दिखाए बिना सिर्फ़ बोले
help-host-pub-night = बिल्ट-इन सवालों की पूरी शाम: तस्वीरें, सही या गलत, धुनें, लिखित जवाब और नज़दीकी संख्या
help-scores-run = “तीन मौके” के सबसे ऊँचे स्कोर
help-scores-find = “कार्ड ढूँढिए” के सबसे ऊँचे स्कोर
level-earned-command = अगले स्तर पर जाने के लिए: hotseat settings --level { $code }
help-scores-daily = सबसे नई “आज की चुनौती” का बोर्ड
help-stats = खिलाड़ी के खेल, रिकॉर्ड, सटीकता और रुझान दिखाएँ
help-players = खिलाड़ी जोड़ें, बदलें, नाम बदलें, एक्सपोर्ट करें या मिटाएँ
help-player-list = खिलाड़ियों की सूची दिखाएँ
help-player-add = नया खिलाड़ी जोड़ें और उसे चुनें
help-player-switch = आगे से इस खिलाड़ी को चुनें
help-player-rename = खिलाड़ी का नाम बदलें; स्कोर बने रहेंगे
help-player-export = खिलाड़ी का पूरा रिकॉर्ड JSON में निकालें
help-player-to = इस फ़ाइल में लिखें
help-player-delete = खिलाड़ी और उसके सारे स्कोर मिटाएँ
help-player-yes = हाँ, पक्का मिटाएँ

## Completions and the man page

help-completions = शेल में इन कमांड को ऑटो-कंप्लीट करने की स्क्रिप्ट दिखाएँ
help-man = man पेज दिखाएँ
man-summary = क्विज़ शो, तस्वीर वाले कार्ड और संख्या बूझिए
man-name = नाम
man-description = विवरण
man-environment = एनवायरनमेंट वेरिएबल
man-files = फ़ाइलें
man-status = एग्ज़िट स्टेटस
man-same-as = { $flag } जैसा ही। दोनों दिए हों, तो कमांड लाइन वाला विकल्प चलेगा।
man-locale = भाषा, जब वह --lang या खिलाड़ी की सेटिंग से न चुनी गई हो।
man-no-color = इसमें कोई मान हो तो रंग बंद रहते हैं।
man-term = मान dumb हो तो लाइन मोड चलता है।
man-database = खिलाड़ी, खेल और इंपोर्ट किए हुए बैंक।
man-folder = { $system } पर डेटा फ़ोल्डर।
man-status-done = काम पूरा हुआ; quit या इनपुट खत्म होने पर भी।
man-status-failed = इनपुट या काम में गड़बड़ी हुई। वजह स्टैंडर्ड एरर पर दिखती है।
man-status-usage = कमांड गलत लिखी गई।
man-status-interrupted = Ctrl+C दबाया गया।

## --help for the server

help-serve = ब्राउज़र ऐप चलाएँ
help-serve-listen = किस पते पर चले (आम तौर पर 127.0.0.1:8080, सिर्फ़ यही कंप्यूटर); 0.0.0.0:8080 से पूरा नेटवर्क जुड़ सकता है
help-admin = ब्राउज़र ऐप के खाते और बोर्ड सँभालें
help-admin-attach = टर्मिनल के खिलाड़ी का इतिहास किसी खाते में डालें
help-admin-reset-password = खाते का नया पासवर्ड बनाकर दिखाएँ
help-admin-hide = किसी नाम को सभी बोर्ड से हटाएँ
help-admin-undo = उसे वापस लाएँ
help-admin-signups = नए खाते खोलना चालू या बंद करें; मेहमान तब भी खेल सकते हैं
usage-address = “{ $typed }” सही पता और पोर्ट नहीं है। ऐसे लिखिए: 127.0.0.1:8080।
window-held = पढ़ लेने के बाद विंडो बंद कर दें या Ctrl+C दबाएँ।
help-bank-file = सवालों की फ़ाइल; उसकी तस्वीरों और क्लिप वाला फ़ोल्डर या zip; या स्टैंडर्ड इनपुट के लिए -
help-columns = तालिका के हर कॉलम में क्या है, जैसे question,option,option,answer,-,difficulty
help-header = तालिका की पहली पंक्ति शीर्षक है या नहीं, अगर यह साफ़ न हो
help-mark = दस्तावेज़ में सही विकल्प की पहचान: tick, star, highlight, bold, underline, color या italic
