## Any game

web-leave-title = यह खेल यहीं खत्म करें?
web-leave-stop = रुकें
web-leave-stay = खेलते रहें
web-unfinished = आपका एक खेल अधूरा है
web-unfinished-end = उसे खत्म करके नया खेलें
web-change-setup = सेटिंग बदलें

## Picture cards

web-cards-count = 1 से { $most } तक की पूरी संख्या लिखिए।
web-cards-deck-size = कार्ड: { $cards } · रंग: { $colors } · चीज़ें: { $items }
web-cards-choose = कार्ड चुनिए, या उसका नंबर (1–{ $last }) लिखिए।
web-cards-number = कार्ड का नंबर
web-cards-excluded = संकेत के हिसाब से यह नहीं
web-cards-missed = इस बार नहीं
web-cards-leave = पूरे हो चुके राउंड आपके नतीजे में रहेंगे।

## Guess the number

web-number-status = कोशिशें: { $attempts } · आदर्श: { $ideal }
web-number-left = बची हुई संख्याएँ: { $count }
web-number-sign = प्लस या माइनस
web-number-best = सबसे अच्छा अंदाज़ा: { $best }
web-number-leave = संख्या दिख जाएगी, पर कोई स्कोर नहीं मिलेगा।
web-number-formula = स्कोर = आदर्श × गुणक ÷ कोशिशें (दशमलव छोड़कर)

## The daily challenge and practice

web-round-results = अपना नतीजा देखें
web-home-run = तीसरी गलती तक खेलें। सवाल आपके हिसाब से बदलते हैं।
web-run-leave = खेल यहीं, अब तक के स्कोर के साथ खत्म होगा।
web-find-again = फिर से सुनें
web-find-count = शब्दों की संख्या
web-find-decks = आसान में रोज़मर्रा की चीज़ों के चार कार्ड आते हैं। बाकी में छह कार्ड और कठिन शब्द आते हैं।
web-find-by-ear-help = शब्द बोला जाएगा, दिखाया नहीं जाएगा। इस डिवाइस पर उस भाषा की आवाज़ न हो, तो शब्द दिखेगा।
web-host-face-down = छिपा कार्ड पहचानें
web-host-count-find-hint = खाली छोड़ने पर 10।
web-daily-leave = बाद में पूरा करें
web-daily-accounts = आज की रैंकिंग में सिर्फ़ खाते वाले खिलाड़ी आते हैं।
web-daily-join = खाता बनाइए या साइन इन कीजिए
web-daily-share = जवाब बताए बिना शेयर कीजिए
web-daily-copy = कॉपी करें
web-copied = कॉपी हो गया।
web-copy-by-hand = टेक्स्ट चुन लिया गया है: ब्राउज़र के मेन्यू से कॉपी कीजिए।
web-practice-leave = बचे हुए सवाल आप बाद में कर सकते हैं।
web-practice-none = अभी अभ्यास के लिए कुछ नहीं है
web-practice-none-advice = क्विज़ या आज की चुनौती में जिन सवालों में चूक होती है, वे यहाँ आते हैं। यहाँ सही जवाब देने पर वे कुछ दिन बाद फिर पूछे जाते हैं।
