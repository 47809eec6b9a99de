## The built-in categories

category-arts-books = 芸術と本
category-food = 食べ物
category-geography = 世界の地理
category-india-cinema-music = インドの映画と音楽
category-india-history = インドの歴史
category-japan = 日本
category-mythology = 神話と叙事詩
category-nature = 自然
category-numbers-words = 数と言葉
category-science = 科学
category-sport = クリケットとスポーツ
category-technology = テクノロジー
category-world-cinema-music = 世界の映画と音楽
category-world-history = 世界の歴史
category-civics = 政治と社会のしくみ
category-festivals = 祭りと行事
category-pictures = 絵のクイズ
category-school = 学校で習ったこと
category-television = テレビ
category-united-states = アメリカ
category-wordplay = ことわざと言葉遊び
category-true-or-false = ○×クイズ
category-tunes = 曲当て
category-nearest = 近い数を当てる
category-written = 書いて答える

## Questions that cannot be asked

question-no-text = 問題文がありません。
question-option-count = 選択肢は2～{ $most }個にしてください。この問題は{ $count }個です。
question-empty-option = 空の選択肢があります。
question-no-such-answer = どの選択肢も正解に指定されていません。
question-uneven-options = 翻訳によって選択肢の数が違います。
question-too-long = この問題には{ $limit }文字を超えるテキストがあります。
bank-too-many-questions = ファイルの問題数が上限の{ $limit }問を超えています。複数のファイルに分けてください。

## Setting up a quiz

bank-builtin = 内蔵の問題
bank-is-empty = クイズで出題できる問題がありません。
bank-unplayable = { $file } では遊べません：{ $problem }
bank-skipped-one = { $file } の問題を1問スキップしました：{ $problem }
bank-media-left-out = ターミナルでは画像の表示や音声・動画の再生ができないため、{ $count }問を除きました。
media-described = 絵：{ $description }
quiz-no-questions = この条件では出題できる問題がありません：{ $problem }
category-unknown = 「{ $name }」というジャンルはありません。選べるジャンル：{ $known }。
category-none = 「{ $name }」というジャンルはありません。この問題集にはジャンル分けがありません。
set-unknown = 「{ $name }」というセットはありません。選べるセット：{ $known }。
set-none = 「{ $name }」というセットはありません。この問題集にはセット分けがありません。「set」列にセット名を書いてください。
set-chosen = セット「{ $name }」で遊びます。セットの一覧：{ $known }。
set-flag = ほかのセットは --set で選べます。
set-too-long = セット「{ $name }」は賞金表の段数より問題が多いため、{ $count }問を予備に回します。

## Imported banks

bank-unknown = 「{ $name }」というファイルも、取り込み済みの問題集もありません。問題集の一覧は「hotseat bank list」で確認できます。
bank-not-imported = 「{ $name }」という問題集は取り込まれていません。一覧は「hotseat bank list」で確認できます。
bank-name-reserved = 「builtin」は内蔵の問題集の名前です。
bank-name-wanted = { $problem } --name で問題集の名前を指定してください。
bank-builtin-stays = 内蔵の問題集はプログラムの一部なので、削除できません。
bank-imported = 「{ $name }」として取り込みました。問題数：{ $count }、スキップ：{ $skipped }。
bank-updated = 「{ $name }」を更新しました。プレイヤーの履歴はそのままです。問題数：{ $count }、スキップ：{ $skipped }。
bank-play-it = 遊ぶには：hotseat quiz --bank { $name }
bank-replace = 問題集「{ $name }」（{ $count }問）はすでにあります。別のファイルから取り込んだものか、取り込み後に編集したものです。置き換えますか？
bank-exists = 問題集「{ $name }」はすでにあります。別のファイルから取り込んだものか、取り込み後に編集したものなので、置き換えませんでした。--name で別の名前を指定するか、--replace を付けてください。
bank-undo = 30日以内なら元に戻せます：hotseat bank restore { $name }
bank-unshared = 置き換える前の問題集は公開されていましたが、新しい問題集は非公開になっています。
removed-bank = 削除した問題集（{ $count }問）
removed-replaced = 置き換える前の問題集（{ $count }問）
removed-question = 問題：{ $text }
removed-none = この30日間に削除や置き換えをしたものはありません。
removed-how = 元に戻すには：hotseat bank restore 番号
removed-unknown = 「{ $name }」は、元に戻せるものの中にありません。一覧は「hotseat bank restore」で確認できます。
column-removed = 内容
column-kept-until = 保存期限
bank-removed = 「{ $name }」を削除しました。これまでのスコアは残ります。
bank-credit = 出典：{ $credit }
bank-notes-more = { $file } には、ほかにも注意点が{ $count }件あります。「hotseat bank check」で確認できます。
bank-exported = { $file } に{ $count }問を書き出しました。
bank-new-written = { $file } を作成しました。2つの例を自分の問題に書き換えたら、次のコマンドで遊べます：hotseat quiz --bank { $file }
progress-read = 読み込んだ問題：{ $count }
progress-saving = 保存しています…
progress-fetched = { $total }問中{ $count }問（取得できるのは5秒ごとに50問です）

## Checking a bank

check-skipped = スキップ：{ $note }
check-warning = 注意：{ $note }
check-summary = { $file }（{ $format }）。出題できる問題：{ $count }、スキップ：{ $skipped }、注意：{ $warnings }。
check-tiers = 難易度1〜5の問題数：{ $counts }
check-categories = ジャンル：{ $names }
check-sets = セット：{ $names }
check-media = 画像や音声付きの問題（ターミナルでは出題されません）：{ $count }
check-media-builtin = 画像や音声付きの問題（全画面表示で出題されるのは国旗と簡単な絵だけです）：{ $count }
check-first = 最初の問題は「{ $question }」で、正解は「{ $answer }」と読み取りました。
bank-short = 賞金表は{ $rungs }段ですが、問題が{ $count }問しかないため、下の段を省きます。
bank-set-short = 賞金表は{ $rungs }段ですが、セット「{ $name }」には{ $count }問しかないため、下の段を省きます。
bank-untiered = 難易度のない問題が{ $count }問あり、難易度3として扱います。
bank-tiers-thin = 問題が足りない難易度は、近い難易度から補います：{ $tiers }。
bank-tier-has = 難易度{ $tier }は必要な{ $needed }問のうち{ $count }問
bank-tiers-listed = { $first }、{ $next }

## Open Trivia DB

fetch-unreachable = { $url } に接続できません（{ $cause }）。接続を確かめて、もう一度お試しください。
fetch-unexpected = { $url } からの応答が Open Trivia DB の形式ではありません。時間をおいてお試しください。
fetch-bad-parameter = Open Trivia DB がリクエストを拒否しました（コード2）。ジャンルと難易度を確かめてください。
fetch-rate-limited = このアドレスから Open Trivia DB へのリクエストが多すぎます（コード5）。1分ほど待ってお試しください。
fetch-nothing = Open Trivia DB に該当する問題がありません。別のジャンルか難易度をお試しください。
fetch-no-more = Open Trivia DB で条件に合う問題は、これですべてです。
bank-guessed = { $file } の並びは推測して読み取りました。確認するには：hotseat bank check { $file }
bank-prizes-unused = 問題ファイルの賞品から賞金表を作れないため、通常の賞金表を使います。{ $problem }
check-columns = 列は { $columns } として読み取りました。違う場合は --columns で指定してください。
check-mark = 正解の選択肢は「{ $mark }」で見分けました。違う場合は --mark で指定してください。
