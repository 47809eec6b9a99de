## Any format

format-true = 正しい
format-false = 誤り
format-several-right = 正解が複数ありますが、この形式からは読み取れません。表計算ファイルに書いてください。
format-stray-text = 「{ $text }」はどの問題にも属していません。
format-cut-short = ファイルが途中で終わっているため、問題が欠けているおそれがあります。保存かダウンロードをやり直してください。

## Aiken

aiken-no-answer = 正解がわかりません。「正解：B」のような行を足すか、選択肢の前に * を付けてください。

## Moodle

gift-description = 「{ $text }」には波かっこで囲んだ解答がないため、問題として読み込めません。
gift-unclosed = 解答を閉じる波かっこがありません。
gift-several-braces = 波かっこが2組以上あります。文中の波かっこの前にはバックスラッシュを付けてください。
gift-unmarked-option = 選択肢「{ $text }」の先頭に =（正解）か ~（不正解）が必要です。
gift-bare-equals = 選択肢の途中の = は文字として読みました。Moodle では \= と書く必要があります。
moodle-kind = 種類が「{ $kind }」の問題は出題できません。
moodle-part-credit = 「{ $option }」は Moodle では部分点になりますが、ここでは満点の解答だけが正解です。
moodle-picture-options = 選択肢が画像です。クイズの選択肢は文字にしてください。
moodle-pictures-dropped = 取り込めるのは、問題文にある最初の画像か音声だけです。この問題のほかの画像や音声は使われません。
xml-damaged = この問題の XML が壊れているか、途中で切れています。タグがすべて閉じているか確かめてください。

## JSON

json-no-questions = この JSON には問題がありません。各問題に「question」「options」「answer」のキーが必要です。
json-damaged = 正しい JSON ではありません。{ $column }文字目の直前の引用符、カンマ、かっこを確認してください。
own-unknown-key = 「{ $key }」は Hotseat の形式にないキーです。つづりを確認してください。
own-missing-key = キー「{ $key }」がありません。
own-repeated-key = キー「{ $key }」が2回書かれています。
own-bad-value = 「{ $key }」の値が Hotseat の形式に合いません。書き方の例：{ $example }
json-too-many-values = この問題に含まれる値が上限の{ $limit }個を超えています。
json-levels-spread = ファイルのレベル（{ $low }〜{ $high }）を難易度1〜5に割り振りました。
json-translation-differs = 翻訳「{ $text }」は、選択肢か正解が原文と対応していないため使いません。
own-version = このファイルは Hotseat 形式のバージョン { $version } ですが、このプログラムが読めるのはバージョン { $known } です。Hotseat を更新してください。
own-media-missing = 画像または音声「{ $id }」がファイルの「media」にありません。

## Open Trivia DB

opentdb-saved-error = これは Open Trivia DB のエラー応答で、問題は入っていません。応答コード { $code }：{ $meaning }
opentdb-code-too-few = 指定した数の問題がありません。問題数を減らしてください。
opentdb-code-parameter = リクエストのパラメーターが正しくありません。アドレスを確かめてください。
opentdb-code-token-unknown = トークンが無効か期限切れです。新しく取得してください。
opentdb-code-token-spent = このトークンでは、すべての問題を取得済みです。新しいトークンを取得してください。
opentdb-code-too-fast = リクエストの間隔が短すぎます。5秒あけてください。
opentdb-code-other = 不明なコードです。もう一度ダウンロードしてください。

## Export

export-unknown-format = 「{ $file }」という名前では形式がわかりません。末尾を .xlsx、.csv、.zip、.gift（または .txt）、.json にしてください。
export-failed = ファイルを作成できませんでした（{ $cause }）。どんな問題集でも保存できる .json をお試しください。
export-files-beside = 画像と音声{ $count }件を別のファイルに書き出しました。問題ファイルと同じフォルダーに置いたままにしてください。
export-like-html = { $count }問の文章は、読み込み直すと HTML とみなされます。.json ならそのまま残せます。
export-no-familiar = { $count }問について、どの言語圏でよく知られているかの情報を省きました。.json なら残せます。
export-no-order = GIFT には並べ替え問題がないため、{ $count }問を省きました。ほかの形式なら残せます。
export-no-sets = GIFT では{ $count }問のセット名や制限時間が失われます。ほかの形式なら残せます。
export-one-language = GIFT に入る言語は1つだけです（選べる場合は{ $language }。--lang で変更できます）。{ $count }問の翻訳を省きました。

## The file to fill in. An example's lines are: question, answer, three wrong options, category, explanation.

template-easy =
    太陽にいちばん近い惑星は？
    水星
    金星
    火星
    地球
    科学
    水星の1年は88日です。
template-harder =
    ブダペストを流れる川は？
    ドナウ川
    ライン川
    ボルガ川
    エルベ川
    地理
    丘の多いブダと平らなペストの間を流れています。
template-tip-question = 問題文です。1行に1問ずつ書きます。例は書き換えてください。
template-tip-answer = 正解です。選択肢の順番はゲームが入れ替えます。
template-tip-wrong = 不正解の選択肢です。すべて空欄なら記述式になります。増やすときは wrong4、wrong5 の列を足します。
template-tip-difficulty = 難易度（省略可）。1がいちばん易しく、5がいちばん難しい問題です。
template-tip-category = ジャンル（省略可）。遊ぶときに選べます。
template-tip-explanation = 解説（省略可）。解答のあとに表示されます。
template-tip-set = セット名（省略可）。同じ名前の行は1つのセットになり、上から順に出題されます。
template-tip-media = 画像・音声（省略可）。行に画像を貼るか、同じフォルダーにあるファイルの名前を書きます。
bundle-no-file = 問題ファイル（表計算、Word、テキストなど）が入っていません。
bundle-several-files = 問題ファイルが複数あります（「{ $first }」と「{ $second }」）。画像や音声と一緒に1つずつ読み込んでください。
zip-damaged = ブック、Word ファイル、または zip が壊れているか、途中で切れています。ダウンロードし直すか、保存し直してください。
zip-in-zip = zip の中に zip があります。先に展開してください。
zip-too-large = 展開すると { $megabytes } MB を超えます。
zip-too-many-files = 中のファイルが{ $limit }個を超えています。
zip-unreadable = 中の「{ $name }」が壊れているか、パスワードが必要です。展開してフォルダーごと読み込んでください。
document-answer-disagrees = 正解「{ $answer }」の記号と内容が、別々の選択肢を指しています。
document-mark-disagrees = チェックの付いた選択肢と、書かれた正解が違います。
document-damaged = この Word ファイルは壊れています。Word で開いて保存し直してください。
document-key-no-question = 解答欄に第{ $number }問の正解「{ $answer }」がありますが、その問題がありません。
document-key-unmatched = ここから解答欄（{ $count }問分）が始まりますが、番号が上の問題と合いません。
document-labels-broken = 選択肢の記号が抜けているか、重複しています。
document-no-questions = 問題が見つかりません。問題に番号を付け、その下に選択肢と正解を書いてください。
document-options-missing = 正解「{ $answer }」は選択肢を指していますが、選択肢が見つかりません。1行に1つ、「A.」「B.」のように書いてください。
document-picture-option = 選択肢に画像か古い形式の数式があります。選択肢は文字にしてください。
document-unreadable-object = グラフ、古い形式の数式、リンクされた画像は読み取れません。Word で数式を変換するか、画像として貼り付けてください。
document-too-deep = 入れ子が{ $depth }段を超えているか、1つの段落の要素が{ $count }個を超えています。
document-too-long = { $limit }行を超えています。
export-files-inside = シートに表示できない音声や画像（{ $count }個）はブックの中に入れました。表計算ソフトで保存すると消えるため、同じフォルダーにも書き出しました。
unread-pdf = PDF は読み取れません。開いて文章をコピーし、貼り付けてください。Word で開いて .docx で保存する方法もあります。
unread-document = この形式の文書は読み取れません。Word 形式（.docx）で保存するか、文章をコピーして貼り付けてください。
unread-slides = スライドは読み取れません。アウトライン表示で文章をすべてコピーし、貼り付けてください。
unread-page = ウェブページは読み取れません。開いて問題をコピーし、貼り付けてください。
unread-archive = 展開できるのは zip だけです。先に展開して、フォルダーごと読み込んでください。
unread-picture = 画像の中の文字は読み取れません。問題を入力するか貼り付けてください。問題で使う画像なら、問題ファイルと一緒に読み込んでください。
unread-apple = Pages、Numbers、Keynote のファイルは読み取れません。「ファイル > 書き出す」で Word か Excel にしてください。
unread-anki = Anki のパッケージは読み取れません。Anki の「ファイル > エクスポート」でノートをテキストファイルに書き出してください。
