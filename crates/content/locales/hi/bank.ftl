## The built-in categories

category-arts-books = कला और किताबें
category-food = खान-पान
category-geography = दुनिया का भूगोल
category-india-cinema-music = भारत का सिनेमा और संगीत
category-india-history = भारत का इतिहास
category-japan = जापान
category-mythology = पौराणिक कथाएँ और महाकाव्य
category-nature = प्रकृति
category-numbers-words = संख्याएँ और शब्द
category-science = विज्ञान
category-sport = क्रिकेट और खेलकूद
category-technology = टेक्नोलॉजी
category-world-cinema-music = दुनिया का सिनेमा और संगीत
category-world-history = दुनिया का इतिहास
category-civics = नागरिक शास्त्र
category-festivals = त्योहार
category-pictures = तस्वीरों के सवाल
category-school = स्कूल की पढ़ाई
category-television = टेलीविज़न
category-united-states = अमेरिका
category-wordplay = कहावतें और पहेलियाँ
category-true-or-false = सही या गलत
category-tunes = धुन पहचानिए
category-nearest = सबसे नज़दीकी संख्या
category-written = लिखकर जवाब

## Questions that cannot be asked

question-no-text = सवाल में कुछ लिखा नहीं है।
question-option-count = सवाल में 2 से { $most } विकल्प होने चाहिए, पर इसमें { $count } हैं।
question-empty-option = इसका एक विकल्प खाली है।
question-no-such-answer = यह नहीं बताया गया कि इसका कौन-सा विकल्प सही है।
question-uneven-options = इसके अनुवादों में विकल्पों की गिनती बराबर नहीं है।
question-too-long = इसका कोई टेक्स्ट { $limit } अक्षरों से लंबा है।
bank-too-many-questions = फ़ाइल में { $limit } से ज़्यादा सवाल नहीं हो सकते। इसे कई फ़ाइलों में बाँट दीजिए।

## Setting up a quiz

bank-builtin = Hotseat के अपने सवाल
bank-is-empty = ऐसा कोई सवाल नहीं है जो क्विज़ में पूछा जा सके।
bank-unplayable = { $file } से खेला नहीं जा सकता: { $problem }
bank-skipped-one = { $file } का एक सवाल छोड़ दिया गया: { $problem }
bank-media-left-out = टर्मिनल तस्वीर नहीं दिखा सकता और क्लिप नहीं चला सकता, इसलिए छोड़े गए सवाल: { $count }।
media-described = तस्वीर: { $description }
quiz-no-questions = इस सेटिंग में पूछने के लिए कोई सवाल नहीं बचता: { $problem }
category-unknown = “{ $name }” नाम का कोई विषय नहीं है। विषय ये हैं: { $known }।
category-none = “{ $name }” नाम का कोई विषय नहीं है: ये सवाल विषयों में बँटे नहीं हैं।
set-unknown = “{ $name }” नाम का कोई सेट नहीं है। सेट ये हैं: { $known }।
set-none = “{ $name }” नाम का कोई सेट नहीं है: ये सवाल सेट में बँटे नहीं हैं। सेट के नाम “set” कॉलम में लिखिए।
set-chosen = सेट “{ $name }” खेला जा रहा है। सेट ये हैं: { $known }।
set-flag = दूसरा सेट --set से चुनिए।
set-too-long = सेट “{ $name }” सीढ़ी से लंबा है। रिज़र्व में रखे गए सवाल: { $count }।

## Imported banks

bank-unknown = “{ $name }” नाम की न कोई फ़ाइल है, न इंपोर्ट किया हुआ बैंक। बैंकों की सूची “hotseat bank list” से देखिए।
bank-not-imported = “{ $name }” नाम का कोई बैंक इंपोर्ट नहीं हुआ है। सूची “hotseat bank list” से देखिए।
bank-name-reserved = “builtin” Hotseat के अपने बैंक का नाम है।
bank-name-wanted = { $problem } बैंक का नाम --name से दीजिए।
bank-builtin-stays = यह बैंक प्रोग्राम का हिस्सा है, इसे हटाया नहीं जा सकता।
bank-imported = “{ $name }” नाम से इंपोर्ट हो गया। सवाल: { $count }। छोड़े गए: { $skipped }।
bank-updated = “{ $name }” अपडेट हो गया, खिलाड़ियों का इतिहास सुरक्षित है। सवाल: { $count }। छोड़े गए: { $skipped }।
bank-play-it = खेलने के लिए: hotseat quiz --bank { $name }
bank-replace = बैंक “{ $name }” (सवाल: { $count }) पहले से है, जो दूसरी फ़ाइल से आया था या बाद में बदला गया है। उसे बदल दें?
bank-exists = बैंक “{ $name }” पहले से है, जो दूसरी फ़ाइल से आया था या बाद में बदला गया है; उसे वैसा ही छोड़ा गया है। --name से दूसरा नाम दीजिए, या --replace जोड़िए।
bank-undo = 30 दिन तक पुराना बैंक ऐसे वापस आ सकता है: hotseat bank restore { $name }
bank-unshared = पुराना बैंक शेयर किया हुआ था। नया बैंक आपके शेयर करने तक निजी रहेगा।
removed-bank = मिटाया गया बैंक (सवाल: { $count })
removed-replaced = बदले जाने से पहले का बैंक (सवाल: { $count })
removed-question = एक सवाल: { $text }
removed-none = पिछले 30 दिनों में कुछ मिटाया या बदला नहीं गया।
removed-how = वापस लाने के लिए: hotseat bank restore नंबर
removed-unknown = वापस लाने के लिए “{ $name }” नहीं मिला। “hotseat bank restore” से सूची देखिए।
column-removed = क्या हटा
column-kept-until = कब तक रहेगा
bank-removed = “{ $name }” हटा दिया गया। इस पर बने स्कोर सुरक्षित हैं।
bank-credit = स्रोत: { $credit }
bank-notes-more = { $file } पर { $count } और टिप्पणियाँ हैं। “hotseat bank check” से सब देखिए।
bank-exported = { $file } में लिखे गए सवाल: { $count }।
bank-new-written = { $file } बन गई। इसके दो उदाहरणों की जगह अपने सवाल लिखिए, फिर खेलिए: hotseat quiz --bank { $file }
progress-read = पढ़े गए सवाल: { $count }
progress-saving = सेव हो रहा है…
progress-fetched = { $total } में से { $count } सवाल (हर पाँच सेकंड में 50 मिलते हैं)

## Checking a bank

check-skipped = छोड़ा गया: { $note }
check-warning = चेतावनी: { $note }
check-summary = { $file } ({ $format })। खेलने लायक सवाल: { $count }। छोड़े गए: { $skipped }। चेतावनियाँ: { $warnings }।
check-tiers = कठिनाई 1 से 5 के हिसाब से: { $counts }
check-categories = विषय: { $names }
check-sets = सेट: { $names }
check-media = तस्वीर या आवाज़ वाले सवाल, जो टर्मिनल में नहीं पूछे जाते: { $count }
check-media-builtin = तस्वीर या आवाज़ वाले सवाल, जिनमें से पूरी स्क्रीन पर सिर्फ़ झंडे और सरल चित्र आते हैं: { $count }
check-first = पहला सवाल “{ $question }” है, और उसका जवाब “{ $answer }” पढ़ा गया।
bank-short = सीढ़ी में { $rungs } पायदान हैं और सवाल { $count }, इसलिए नीचे के पायदान हटा दिए जाएँगे।
bank-set-short = सीढ़ी में { $rungs } पायदान हैं और सेट “{ $name }” में { $count } सवाल, इसलिए नीचे के पायदान हटा दिए जाएँगे।
bank-untiered = { $count } सवालों की कठिनाई नहीं दी गई; उन्हें स्तर 3 माना जाएगा।
bank-tiers-thin = कुछ स्तरों में सीढ़ी के लिए सवाल कम हैं, इसलिए पास के स्तर से लिए जाएँगे: { $tiers }।
bank-tier-has = स्तर { $tier } में { $needed } की जगह { $count }
bank-tiers-listed = { $first }, { $next }

## Open Trivia DB

fetch-unreachable = { $url } से संपर्क नहीं हो सका ({ $cause })। कनेक्शन जाँचकर फिर कोशिश कीजिए।
fetch-unexpected = { $url } से ऐसा जवाब आया जो Open Trivia DB का नहीं है। बाद में कोशिश कीजिए।
fetch-bad-parameter = Open Trivia DB ने अनुरोध नहीं माना (कोड 2)। विषय और कठिनाई जाँचिए।
fetch-rate-limited = इस पते से Open Trivia DB पर बहुत ज़्यादा अनुरोध जा रहे हैं (कोड 5)। एक मिनट बाद कोशिश कीजिए।
fetch-nothing = Open Trivia DB में ऐसे सवाल नहीं हैं। कोई और विषय या कठिनाई चुनिए।
fetch-no-more = Open Trivia DB में ऐसे सवाल बस इतने ही हैं।
bank-guessed = { $file } की बनावट का अंदाज़ा लगाया गया है। यह कैसे पढ़ी गई, देखने के लिए: hotseat bank check { $file }
bank-prizes-unused = सवालों के इनामों से सीढ़ी नहीं बन पाई, इसलिए सामान्य सीढ़ी खेली जाएगी। { $problem }
check-columns = इसके कॉलम ऐसे पढ़े गए: { $columns }। यह गलत हो तो --columns से अपनी सूची दीजिए।
check-mark = सही विकल्प इससे पहचाने गए: { $mark }। यह गलत हो तो --mark लगाइए।
