## The editor's first page

editor-lead = अपनी स्प्रेडशीट यहाँ डालिए और उसे क्विज़ बनाकर खेलिए।
editor-account-needed = अपने सवाल, गड्डियाँ, सीढ़ियाँ और कक्षाएँ रखने के लिए खाता चाहिए। बस नाम और पासवर्ड लगेगा, ई-मेल नहीं।
editor-account = खाता बनाएँ या साइन इन करें
editor-owner-hint = यह सर्वर आपने चलाया है, तो मालिक वाला लिंक खोलना ही काफ़ी है। वह “hotseat admin owner-link” से मिलता है।
editor-tabs = क्या बदलना है
editor-banks = बैंक
editor-decks = गड्डियाँ
editor-ladders = सीढ़ियाँ
editor-template = स्प्रेडशीट का नमूना
editor-new-bank = नया खाली बैंक
editor-own-banks = आपके बैंक
editor-shared-banks = दूसरों के शेयर किए बैंक
editor-question-count = { $count } सवाल
editor-private = निजी
editor-shared = खेलने के लिए शेयर किया
editor-shared-hosting = खेलने और होस्ट करने के लिए शेयर किया
editor-play-only = सिर्फ़ खेलने के लिए

## Anywhere in the editor

editor-name = नाम
editor-create = बनाएँ
editor-save = सेव करें
editor-saved = सेव हो गया।
editor-delete = मिटाएँ
editor-deleted = मिटा दिया गया।
editor-no-undo = इसे वापस नहीं लाया जा सकेगा।
editor-restorable = 30 दिन तक आप इसे “मेरे सवाल” में “हाल में मिटाए गए” से वापस ला सकते हैं।
editor-removed = हाल में मिटाए गए
editor-restore = वापस लाएँ
editor-erase = हमेशा के लिए मिटाएँ: { $name }
editor-conflict = कहीं और से बदला गया है
editor-conflict-advice = आपके खोलने के बाद इसे दूसरे टैब या ब्राउज़र में बदला गया। अब यह ऐसा है:
editor-keep-theirs = वही रखें, मेरे बदलाव हटा दें
editor-keep-mine = मेरे बदलाव ही सेव करें
editor-unsaved = बदलाव सेव नहीं हुए
editor-discard = बदलाव हटा दें
editor-discard-warning = यहाँ किए गए बदलाव सेव नहीं होंगे।
editor-keep-editing = लिखना जारी रखें
editor-not-set = तय नहीं
editor-play = खेलें
editor-play-named = { $name } खेलें
editor-open-game = आपका एक खेल अधूरा है
editor-open-game-advice = “{ $name }” खेलने से पहले उसे पूरा कीजिए या छोड़ दीजिए।
editor-quit-and-play = उसे छोड़कर यह खेलें

## Importing

editor-drop-bank = सवालों की फ़ाइल चुनें या खींचकर यहाँ लाएँ
editor-drop-bank-hint = Excel, Word, CSV, टेक्स्ट वगैरह, तस्वीरों और क्लिप के साथ। Kahoot, Blooket, Quizizz या Gimkit की शीट जैसी है वैसी चलेगी।
editor-sending = फ़ाइल भेजी जा रही है…
editor-reading = फ़ाइल पढ़ी जा रही है…
editor-imported = पढ़े गए सवाल: { $read }, छोड़ी गई पंक्तियाँ: { $skipped }
editor-taken = यह नाम पहले से है
editor-taken-advice = “{ $name }” पहले से है। उसे बदलने पर उसमें अभी जो है वह हट जाएगा, यहाँ किए गए बदलाव भी।
editor-replace = उसे बदल दें
editor-other-name = या नए को दूसरा नाम दें
editor-keep-both = दोनों रखें
editor-ambiguous = इनमें से क्या सही है?
editor-ambiguous-advice = यह फ़ाइल एक से ज़्यादा तरह से पढ़ी जा सकती है। वह जवाब चुनिए जो आपका मतलब था।
editor-answers-text = विकल्प का टेक्स्ट
editor-answers-one = उसका अक्षर, या 1 से गिना नंबर
editor-answers-zero = 0 से गिना नंबर
editor-row = पंक्ति { $line }
editor-sheet-row = { $sheet }, पंक्ति { $line }
editor-row-skipped = { $place }: छोड़ी गई
editor-rows-to-check = जाँचने के लिए पंक्तियाँ: { $count }
editor-dismiss = यह सूचना हटाएँ
editor-dismiss-all = सब हटाएँ

## A bank

editor-thin = आम सीढ़ी के लिए इस बैंक में सवाल कम हैं
editor-whole-bank = पूरा बैंक
editor-rename = नाम बदलें
editor-share = शेयर करें
editor-share-play = दूसरे इसे खेल सकते हैं
editor-share-meaning = यह साइट खोल सकने वाले सभी लोग, मेहमान भी, यह बैंक खेल सकेंगे और हर सवाल के बाद उसका जवाब देखेंगे। वे न सवालों की सूची देख सकेंगे, न इसे बदल या एक्सपोर्ट कर सकेंगे।
editor-share-host = दूसरे इससे रूम चला सकते हैं
editor-share-host-meaning = होस्ट हर सवाल को जवाब के साथ पढ़ और प्रिंट कर सकते हैं। परीक्षा या प्रतियोगिता के लिए इसे बंद रखिए।
editor-unshare-meaning = इस बैंक से खेल सिर्फ़ आप शुरू कर सकेंगे।
editor-export = एक्सपोर्ट
editor-export-xlsx = स्प्रेडशीट में बदलने के लिए। इसमें तस्वीरें और क्लिप भी रहती हैं।
editor-export-csv = सिर्फ़ टेक्स्ट। इसमें तस्वीरों और क्लिप के सिर्फ़ नाम होते हैं; फ़ाइल यहाँ दोबारा डालने पर वे फिर जुड़ जाती हैं।
editor-export-gift = सिर्फ़ एक भाषा (अनुवाद हो तो इस पेज की)। इसमें क्रम वाले सवाल, सेट और समय-सीमा नहीं आते।
editor-export-json = इसमें सब कुछ आता है। बैकअप या दूसरे Hotseat के लिए इसे चुनिए।
editor-delete-bank = बैंक मिटाएँ
editor-delete-bank-warning = “{ $name }” और उसके सारे सवाल मिट जाएँगे। उस पर बने स्कोर रहेंगे।
editor-questions = सवाल
editor-empty = अभी कोई सवाल नहीं है।
editor-write = सवाल लिखें
editor-pages = सवालों के पेज
editor-previous = पिछला
editor-next = अगला
editor-showing = { $count } में से { $first }–{ $last }
editor-go-to = इस सवाल पर जाएँ
editor-go = जाएँ
editor-tier-tag = कठिनाई { $tier }
editor-set-tag = सेट: { $set }
editor-edit = बदलें
editor-edit-question = सवाल { $number } बदलें
editor-up = सवाल { $number } ऊपर ले जाएँ
editor-down = सवाल { $number } नीचे ले जाएँ
editor-move-question = सवाल { $number } की जगह चुनें
editor-new-position = नई जगह, 1 से { $count } तक
editor-move = ले जाएँ
editor-moved = अब यह नंबर { $number } पर है।
editor-delete-question = सवाल { $number } मिटाएँ

## A question

editor-kind = सवाल का प्रकार
editor-original = मूल
editor-written-in = मूल भाषा
editor-translate = अनुवाद करें: { $language }
editor-remove-translation = अनुवाद हटाएँ
editor-question = सवाल
editor-explanation = व्याख्या, जो जवाब के बाद दिखेगी
editor-options = विकल्प: सही वाला चुनें
editor-items = चीज़ें, सही क्रम में
editor-options-translated = विकल्प (खाली हो तो मूल रहेगा)
editor-option = विकल्प { $option }
editor-option-is-right = { $option } सही है
editor-option-up = विकल्प { $option } ऊपर ले जाएँ
editor-option-remove = विकल्प { $option } हटाएँ
editor-option-add = विकल्प जोड़ें
editor-choose-right = सही विकल्प चुनिए, और देख लीजिए कि वह खाली न हो।
editor-details = और जानकारी (वैकल्पिक)
editor-tier = कठिनाई
editor-tier-hint = 1 सबसे आसान है। कठिन सवाल सीढ़ी में ऊपर आते हैं।
editor-category = विषय
editor-set = सेट
editor-set-hint = एक ही सेट के सवाल बैंक वाले क्रम में एक साथ खेले जा सकते हैं।
editor-media = तस्वीर या क्लिप (वैकल्पिक)
editor-drop-media = तस्वीर या क्लिप जोड़ें
editor-drop-other-media = दूसरी तस्वीर या क्लिप चुनें
editor-still-sending = तस्वीर या क्लिप अभी अपलोड हो रही है। उसके दिखने के बाद सेव कीजिए।
editor-attached = फ़ाइल जुड़ गई। अब इसका विवरण लिखिए।
editor-description = विवरण
editor-description-hint = उनके लिए जो इसे देख या सुन नहीं सकते। इसमें जवाब न बताइए।
editor-remove-media = इसे हटाएँ
editor-save-and-next = सेव करके अगला लिखें

## Decks

editor-my-decks = मेरी गड्डियाँ
editor-decks-lead = अपनी पसंद के रंगों और चीज़ों से “तस्वीर वाले कार्ड” खेलिए।
editor-drop-deck = गड्डी की फ़ाइल चुनें या खींचकर यहाँ लाएँ
editor-drop-deck-hint = टेक्स्ट फ़ाइल या स्प्रेडशीट, हर पंक्ति में एक कार्ड: पहले रंग, फिर चीज़, जैसे “लाल, डिब्बा”।
editor-card-count = { $count } कार्ड
editor-colors = रंग
editor-deck-items = चीज़ें
editor-delete-deck = गड्डी मिटाएँ
editor-picture-deck = तस्वीरों से गड्डी बनाएँ
editor-picture-deck-hint = हर तस्वीर का नाम उसके शब्द पर रखें, जैसे आम.jpg। कई आम शब्दों की तस्वीर पहले से मौजूद है।
editor-picture-deck-name = तस्वीरें { $number }
editor-add-pictures = तस्वीरें जोड़ें

## Ladders

editor-my-ladders = मेरी सीढ़ियाँ
editor-ladders-lead = अपने तय किए इनामों के साथ क्विज़ खेलिए। अपने सवालों के साथ खेलना हो, तो बैंक के पेज पर सीढ़ी चुनिए।
editor-new-ladder = नई सीढ़ी
editor-edit-ladder = सीढ़ी बदलें
editor-delete-ladder = सीढ़ी मिटाएँ
editor-ladder-summary = { $count } पायदान, सबसे बड़ा इनाम: { $top }
editor-ladder-taken = “{ $name }” नाम की सीढ़ी पहले से है। कोई और नाम चुनिए।
editor-start-from = इससे शुरू करें
editor-classroom = कक्षा
editor-classroom-prizes =
    तालियाँ
    स्टिकर
    पेंसिल
    एक दिन का मॉनिटर
    होमवर्क से छुट्टी
editor-currency = मुद्रा का चिह्न, जैसे ₹
editor-prizes = इनाम, पहले सवाल से आखिरी तक
editor-prizes-hint = बढ़ती हुई रकम या शब्दों में इनाम लिखिए। झंडे पर निशान लगाने से पड़ाव बनता है: आगे जवाब गलत हो, तब भी वह इनाम मिलता है। स्प्रेडशीट का कॉलम भी पेस्ट कर सकते हैं।
editor-prize = इनाम { $number }
editor-rung-milestone = पायदान { $number } पड़ाव है
editor-rung-remove = पायदान { $number } हटाएँ
editor-rung-add = पायदान जोड़ें
editor-preview = झलक
editor-as-it-stood = फ़ाइल में जैसा था
editor-choose = सवाल { $number } चुनें
editor-choose-all = दिख रहे सभी
editor-choose-none = कोई नहीं
editor-chosen = चुने गए: { $count }
editor-move-chosen = इन्हें खिसकाएँ
editor-delete-chosen = चुने हुए सवाल मिटाएँ
editor-column = कॉलम { $number }
editor-column-also = ये भी सही
editor-column-none = छोड़ दें
editor-column-option = विकल्प
editor-column-wrong = गलत विकल्प
editor-drawn = ऐसा दिखेगा
editor-export-zip = वही CSV, उसकी तस्वीरों और क्लिप के साथ एक फ़ाइल में।
editor-found = मिले: { $count }
editor-found-many = ये पहले { $count } हैं। कम नतीजों के लिए एक और शब्द जोड़िए।
editor-search = खोजें
editor-search-label = सवाल ढूँढें
editor-mend = सुधारें
editor-mend-row = { $place } सुधारें
editor-mend-title = सवाल सुधारें
editor-more-notes = और दिखाएँ ({ $count })
editor-paste = या उन्हें चिपकाइए
editor-pasted = चिपकाए गए सवाल
editor-paste-example = 1. लाल ग्रह कौन-सा है?
    A) शुक्र
    B) मंगल
    उत्तर: B
    2. “गोदान” किसने लिखा?
    उत्तर: प्रेमचंद
editor-paste-read = पढ़ें
editor-type-deck = या कार्ड लिखिए
editor-typed-deck = कार्ड
editor-type-deck-example = लाल डिब्बा
    नीला कुत्ता
    पीला घर
editor-reading-title = इसे कैसे पढ़ा गया
editor-reading-open = देखें कैसे पढ़ा गया
editor-reading-hint = किसी कॉलम में कुछ और हो, तो उसका शीर्षक बदल दीजिए।
editor-reading-table = आपकी फ़ाइल की पहली पंक्तियाँ
editor-reading-header = पहली पंक्ति शीर्षक है
editor-reading-answers = जवाब में लिखा है
editor-reading-mark = सही विकल्प की पहचान
editor-reading-asked = ऐसे पूछे जाएँगे
editor-reading-accept = ये सवाल लें
editor-repeated = “{ $option }” दो बार है।
editor-seconds = सेकंड
editor-seconds-hint = जब पूरा रूम जवाब दे, तब का समय। खाली हो तो सामान्य समय।
editor-shared-by = { $name } का
editor-prize-column = इनाम
