## hotseat database

help-database-commands = डेटाबेस का बैकअप लें, उसे जाँचें या PostgreSQL में कॉपी करें
help-database-backup = SQLite डेटाबेस की जाँची हुई कॉपी बनाएँ, चाहे वह इस्तेमाल में हो
help-database-check = पूरा डेटाबेस पढ़ें और कोई खराबी हो तो बताएँ
help-database-copy = SQLite डेटाबेस को खाली PostgreSQL डेटाबेस में कॉपी करें और कॉपी का मिलान करें
help-database-to = खाली डेटाबेस का postgres:// URL
database-missing = { $file } पर कोई डेटाबेस नहीं है। अपना डेटाबेस --data-dir या --database से बताएँ।
database-backed-up = { $file } में बैकअप लेकर जाँच लिया गया ({ $kilobytes } KB)।
database-backup-in-use = { $file } किसी चालू डेटाबेस का हिस्सा है, या साधारण फ़ाइल नहीं है। दूसरा नाम चुनें।
database-use-pg-dump = यह कमांड SQLite का बैकअप लेती है। PostgreSQL के लिए pg_dump इस्तेमाल करें।
database-sound = { $file } ठीक है।
fault-question = बैंक “{ $bank }”: सवाल { $number } पढ़ा नहीं जा सकता।
fault-bank = बैंक “{ $bank }”: इसके सवाल वे नहीं हैं जो सेव किए गए थे।
fault-media = बैंक “{ $bank }”: कोई तस्वीर या क्लिप खराब है या गायब है।
fault-game = खिलाड़ी “{ $name }”: एक सेव किया हुआ खेल पढ़ा नहीं जा सकता।
fault-player = खिलाड़ी “{ $name }”: कोई सेटिंग, नतीजा, अभ्यास का सवाल, गड्डी, सीढ़ी या सेव किया कार्यक्रम पढ़ा नहीं जा सकता।
fault-room = रूम { $code } पढ़ा नहीं जा सकता।
database-faults = { $problem }
    { $faults }
database-answers = { $database } जवाब दे रहा है और इस Hotseat के लिए तैयार है। उसके पेज जाँचने के लिए pg_amcheck इस्तेमाल करें।
database-copy-from-sqlite = कॉपी SQLite से बनती है, पर --database या HOTSEAT_DATABASE में { $database } दिया गया है।
database-copy-to-postgres = --to में postgres:// URL दें। फ़ाइल में कॉपी के लिए “database backup” इस्तेमाल करें।
database-not-copied = कुछ भी कॉपी नहीं हुआ। { $problem }
database-occupied = { $database } की टेबल “{ $table }” में पहले से Hotseat का डेटा है। खाली डेटाबेस में कॉपी करें।
database-differs = PostgreSQL से वापस पढ़ी गई टेबल “{ $table }” भेजी गई टेबल से मेल नहीं खाती।
database-table = { $table }: { $rows }
database-copied = { $database } में कॉपी हो गया, और हर पंक्ति का मिलान सही निकला। इस्तेमाल के लिए उसका URL --database या HOTSEAT_DATABASE में दें।
store-untrusted = सर्वर का TLS सर्टिफ़िकेट स्वीकार नहीं हुआ ({ $cause })। होस्ट का नाम जाँचें, और देखें कि sslrootcert उसी अथॉरिटी का हो जिसने उसे साइन किया है।

## A crowded server

api-bank-contended = यह बैंक किसी दूसरी विंडो में बदला जा रहा है। कृपया फिर से कोशिश करें।
api-accounts-full = इस सर्वर पर { $limit } खातों की सीमा पूरी हो चुकी है। आप अब भी मेहमान बनकर खेल सकते हैं।

## hotseat serve, for an operator

help-serve-trusted-proxy = इस पते या नेटवर्क से आए X-Forwarded-For पर भरोसा करें; कई बार दे सकते हैं (या HOTSEAT_TRUSTED_PROXY)
help-serve-metrics = सिर्फ़ इस पते पर, /metrics में Prometheus के मेट्रिक्स दें
help-serve-log = json देने पर हर अनुरोध और गड़बड़ी standard error में दर्ज होती है (या HOTSEAT_LOG)
help-admin-owner-link = मालिक के साइन इन के लिए नया लिंक दिखाएँ
usage-network = “{ $typed }” सही पता या नेटवर्क नहीं है। ऐसे लिखिए: 10.0.0.0/8।
serve-metrics = मेट्रिक्स: { $url }
serve-no-owner-link = मालिक के लिंक के लिए चलाएँ: hotseat admin owner-link
admin-owner-link = इसे सर्वर के पते के अंत में जोड़कर खोलें। यह एक ही बार चलेगा: { $path }
fault-class = कक्षा “{ $name }”: इसकी सूची या इसके अंक पढ़े नहीं जा सकते।
fault-homework = होमवर्क “{ $title }” पढ़ा नहीं जा सकता।
