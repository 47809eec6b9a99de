## Setting a game up

form-title = ゲームの設定
form-key-change = 変える
form-deck-file = ファイル名を入力
form-deck-help = 「赤 箱」のように1行に1枚書いたテキストファイルも使えます。
form-deck-missing = ファイルのパスを入力するか、内蔵デッキを選んでください。
form-other-number = ほかの数を入力
form-tries-help = 1枚のカードに何回まで答えられるかを決めます。

## The card table

table-colors = 色 { $span }
table-items = 絵柄 { $span }
table-leave = ここでやめますか？ 終わったラウンドは記録されます。(Y/N)
table-key-lists = すべて表示
table-key-page = ページ { $page }/{ $pages }
find-result = { $count }枚のうち{ $found }枚を一度で取りました（{ $seconds }秒）。
find-time = { $seconds }秒
find-answer = 正解は { $letter } の札です。
board-words = { $count }語
find-left-out = 絵がないため、{ $count }枚を除きました。「マンゴー.jpg」のように、ものの名前をつけた画像を足すと使えます。
find-needs-pictures = かるたには、絵のちがう札が2枚以上必要です。「マンゴー.jpg」のように、ものの名前をつけた画像を足してください。
find-needs-screen = ラインモードには絵がないため、遊べるのは、ふだんの言語以外の内蔵の言葉だけです。--find で別の言語を選ぶか、全画面かブラウザーで遊んでください。
find-rounds-help = 1ラウンドに言葉を1つ読み上げます。1～{ $most } の整数を入力してください。
