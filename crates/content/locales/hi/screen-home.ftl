## The home. A game's note has twenty columns, and the daily challenge's thirty-four.

home-tagline = तीन खेल, एक हॉट सीट। लॉक किया जाए?
home-resume = अधूरा खेल जारी रखें: { $game }
home-quiz = इनाम की सीढ़ी चढ़िए
home-cards = कौन-सा कार्ड निकला?
home-number = बड़ी या छोटी?
home-run = आपके हिसाब से सवाल
home-daily-new = दस सवाल, एक मौका
home-daily-waiting = आज बाकी है · लगातार { $streak } दिन
home-daily-done = ✓ आज हो गई · लगातार { $streak } दिन
home-practice-none = अभी कुछ बाकी नहीं
home-practice-due = बाकी सवाल: { $count }
home-player = खिलाड़ी
home-language = भाषा / Language
home-questions = सवाल
home-stats = आँकड़े
key-open = खोलें
key-quit = बाहर निकलें
key-board = बोर्ड
language-by-system = सिस्टम की भाषा

## Players

players-who = कौन खेल रहा है?
players-new = नया खिलाड़ी
players-own = { $name } के लिए
players-name-help = वह नाम लिखिए जिससे स्कोर सेव होंगे।
players-clock = क्विज़ की आम समय-सीमा
players-line-mode = लाइन मोड, स्क्रीन रीडर के लिए
players-line-mode-on = अगली बार से इस खिलाड़ी के लिए Hotseat लाइन मोड में खुलेगा। पूरी स्क्रीन पर लौटने के लिए “hotseat settings --line-mode off” चलाइए।
players-rename = नाम बदलें
players-export = रिकॉर्ड फ़ाइल में सेव करें
players-delete = इस खिलाड़ी को मिटाएँ
players-delete-warning = इससे { $name } और उनके सारे स्कोर हमेशा के लिए मिट जाएँगे।
players-keep = नहीं, रहने दें
players-delete-yes = हाँ, मिटा दें

## Questions

questions-banks = सवाल कहाँ से आएँ
questions-count = { $count } सवाल
questions-file = फ़ाइल
questions-open = अपनी फ़ाइल खेलें या इंपोर्ट करें
questions-one-bank = कम से कम एक बैंक ज़रूरी है। पहले कोई दूसरा चुनिए।
questions-read-differently = ये फ़ाइलें अलग-अलग तरीके से पढ़ी जाती हैं। साथ खेलने के लिए इनमें से एक को इंपोर्ट कीजिए।
questions-game = खेल
questions-play = क्विज़ खेलें
questions-kept = Hotseat बंद करने तक क्विज़ की यही सेटिंग रहेगी।
setup-all-categories = सभी विषय
setup-no-categories = इन सवालों का कोई विषय नहीं है। विषय “category” कॉलम में लिखे जाते हैं।
setup-set = सेट
setup-any-set = अपने-आप
setup-no-sets = इन सवालों में कोई सेट नहीं है। एक प्रतियोगी के लिए क्रम से रखे सवालों का नाम “set” कॉलम में लिखा जाता है।
setup-ladder = इनाम की सीढ़ी
setup-ladder-name = { $name }: { $count } पायदान, { $top } तक
setup-rules-file = अपनी नियम फ़ाइल
setup-rules-help = नियमों की फ़ाइल (TOML) का पाथ लिखिए, या उसे इस विंडो पर खींचकर छोड़िए।
setup-clock = समय-सीमा
setup-other-time = कोई और समय
setup-seconds-help = हर सवाल के लिए कितने सेकंड?

## A file of questions

file-help = फ़ाइल का पाथ लिखिए, या फ़ाइल को इस विंडो पर खींचकर छोड़िए। स्प्रेडशीट (xlsx, xls, ods, CSV), GIFT, Aiken, Moodle XML और JSON चलते हैं।
file-what-now = इसका क्या करें?
file-play = अभी खेलें
file-use = बंद करने तक इसी से खेलें
file-import = इंपोर्ट करके रख लें
file-reread = जवाब दूसरे तरीके से पढ़ें
file-another = दूसरी फ़ाइल चुनें
file-name-help = बैंक का नाम लिखिए।
file-replace-help = { $question } बदलना हो तो “हाँ” लिखिए।
file-ambiguous = { $file } के जवाब एक से ज़्यादा तरीकों से पढ़े जा सकते हैं।
file-answers = जवाब वाले कॉलम में क्या है?
file-answers-text = सही विकल्प के शब्द।
file-answers-position = उसका नंबर, 1 से गिनकर।
file-answers-index = उसका नंबर, 0 से गिनकर।

## High scores and statistics

scores-be-first = एक खेल खेलिए, और पहला स्थान आपका।
scores-board = बोर्ड { $number } / { $count }
stats-empty = अभी कोई आँकड़े नहीं हैं। पहले खेल के बाद यहाँ आपके सबसे अच्छे स्कोर, मज़बूत विषय और आपकी प्रगति दिखेगी।
stats-games = खेल
stats-so-far = अब तक
stats-by-tier = कठिनाई के हिसाब से सटीकता
stats-by-category = विषय के हिसाब से सटीकता
stats-latest = हाल के खेल, पुराने से नए
