## Setting a game up

form-title = आपका खेल
form-key-change = बदलें
form-deck-file = या फ़ाइल का पाथ लिखिए
form-deck-help = अपनी गड्डी के लिए टेक्स्ट फ़ाइल की हर लाइन में एक कार्ड लिखिए, जैसे “लाल डिब्बा”।
form-deck-missing = गड्डी की फ़ाइल का पाथ लिखिए, या कोई तैयार गड्डी चुनिए।
form-other-number = या कोई संख्या लिखिए
form-tries-help = हर कार्ड के लिए आपको कितने मौके मिलेंगे।

## The card table

table-colors = रंग { $span }
table-items = चीज़ें { $span }
table-leave = यहीं रुकें? पूरे हो चुके राउंड गिने जाएँगे। (Y/N)
table-key-lists = पूरी सूचियाँ
table-key-page = पेज { $page }/{ $pages }
find-result = पहली बार में मिले: { $count } में से { $found }, { $seconds } सेकंड में।
find-time = { $seconds } से.
find-answer = सही कार्ड { $letter } है।
board-words = शब्द: { $count }
find-left-out = तस्वीर न होने से छोड़े गए कार्ड: { $count }। चीज़ के नाम वाली तस्वीर, जैसे आम.jpg, जोड़ने से वे भी आएँगे।
find-needs-pictures = इस खेल के लिए अलग-अलग तस्वीरों वाले दो कार्ड चाहिए। गड्डी की चीज़ों के नाम वाली तस्वीरें जोड़िए, जैसे आम.jpg।
find-needs-screen = लाइन मोड में तस्वीरें नहीं होतीं, इसलिए यहाँ सिर्फ़ बिल्ट-इन शब्द चलते हैं, वह भी आपकी अपनी भाषा से अलग भाषा में। --find से कोई और भाषा चुनिए, या पूरी स्क्रीन पर या ब्राउज़र में खेलिए।
find-rounds-help = हर राउंड में एक शब्द पुकारा जाता है। 1 से { $most } तक की कोई पूरी संख्या लिखिए।
