## Starting

serve-listening = यहाँ चल रहा है: { $url }
serve-owner-link = मालिक के तौर पर आने का लिंक (एक ही बार चलेगा): { $url }
serve-loopback = इसे सिर्फ़ यही कंप्यूटर खोल सकता है; दूसरों के लिए --listen 0.0.0.0:8080 दीजिए। Ctrl+C से बंद होगा।
serve-network = नेटवर्क के बाकी लोग भी इसे इस कंप्यूटर के पते पर खोल सकते हैं। Ctrl+C से बंद होगा।
serve-port-in-use = यह पोर्ट किसी और प्रोग्राम के पास है। --listen से दूसरा चुनिए।
serve-not-our-address = यह इस कंप्यूटर का पता नहीं है।

## The owner's commands

admin-attached = { $player } का इतिहास अब खाते { $account } में है। जोड़े गए खेल: { $count }।
admin-password = { $account } का नया पासवर्ड: { $password }
admin-hidden = { $name } अब तालिकाओं में नहीं दिखेगा। खेल सुरक्षित हैं, और --undo से नाम लौट आएगा।
admin-shown = { $name } फिर से तालिकाओं में है।
admin-nobody = “{ $name }” नाम का कोई नहीं है।
admin-no-account = “{ $name }” नाम का कोई खाता नहीं है।
admin-signups-open = नए खाते खोले जा सकते हैं।
admin-signups-closed = नए खाते अब नहीं खुलेंगे। मेहमान खेल सकते हैं।

## The API

guest-name = मेहमान { $number }
api-not-found = यहाँ कुछ नहीं है, या यह आपके देखने के लिए नहीं है।
api-wrong-method = यह पता उस मेथड को नहीं लेता।
api-bad-request = अनुरोध पढ़ा नहीं जा सका: { $cause }
api-bad-cursor = “after” में पिछले पन्ने का “next” दीजिए।
api-cross-site = कोई दूसरी साइट यहाँ बदलाव नहीं कर सकती।
api-timeout = अनुरोध में बहुत देर लग गई। फिर कोशिश कीजिए।
api-too-large = यह { $megabytes } MB की सीमा से बड़ा है।
api-rate-limited = एक साथ बहुत ज़्यादा अनुरोध हो गए। { $seconds } सेकंड बाद कोशिश कीजिए।
api-busy = सर्वर व्यस्त है। थोड़ी देर में कोशिश कीजिए।
api-disk-full = सर्वर की डिस्क भर गई है, इसलिए कुछ नया सेव नहीं हो सकता। जगह बनते ही खेल आगे चल सकेगा।
api-store-away = सर्वर अभी अपने डेटाबेस तक नहीं पहुँच पा रहा। थोड़ी देर में कोशिश कीजिए।
api-stale = खेल तब से आगे बढ़ चुका है।
api-move-refused = यह चाल अभी नहीं चली जा सकती।
api-too-many-moves = एक खेल में { $limit } चालें तक हो सकती हैं। इसे छोड़कर नया शुरू कीजिए।
api-too-many-choices = { $banks } बैंक और { $categories } श्रेणियाँ तक चुनिए।
api-no-session = पहले कोई खेल शुरू कीजिए या साइन इन कीजिए।
api-account-needed = इसके लिए खाता चाहिए। बस नाम और पासवर्ड से बन जाता है।
api-has-account = आपका खाता पहले से है। दूसरा बनाने के लिए साइन आउट कीजिए।
api-signups-closed = सर्वर के मालिक ने नए खाते बंद कर रखे हैं। आप मेहमान बनकर खेल सकते हैं।
api-name-taken = “{ $name }” नाम पहले से लिया जा चुका है। कोई और चुनिए।
api-password-length = पासवर्ड { $least } से { $most } अक्षरों का होना चाहिए।
api-wrong-password = नाम या पासवर्ड गलत है। सर्वर के मालिक पासवर्ड बदल सकते हैं।
api-owner-link-spent = यह लिंक इस्तेमाल हो चुका है या पुराना पड़ गया है। नए के लिए “hotseat serve” फिर चलाइए।
api-not-your-bank = बैंक को सिर्फ़ उसका मालिक पढ़, बदल या एक्सपोर्ट कर सकता है।
api-ambiguous-answers = इस फ़ाइल के जवाब एक से ज़्यादा तरह से पढ़े जा सकते हैं। बताइए कि वे सही विकल्प का पाठ हैं या उसका क्रमांक।
api-language-twice = एक सवाल की हर भाषा में एक ही इबारत हो सकती है।
api-media-gone = वह तस्वीर या क्लिप इस बैंक में नहीं है। उसे फिर से जोड़िए।
api-deck-too-large = ब्राउज़र में एक गड्डी में { $limit } कार्ड और मेन्यू में उतने ही विकल्प तक हो सकते हैं।
api-quota-count = आप ऐसे { $limit } तक रख सकते हैं। पहले कोई एक मिटाइए।
api-quota-questions = यहाँ एक बैंक में { $limit } सवाल तक हो सकते हैं। इसे कई हिस्सों में बाँटिए।
api-quota-bytes = आपके सारे बैंक मिलाकर { $megabytes } MB तक हो सकते हैं। पहले कुछ मिटाइए।
api-quota-server = इस सर्वर पर और अपलोड की जगह नहीं है। इसके मालिक को बताइए।
