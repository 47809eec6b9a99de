## Classes

web-classes = クラス
web-classes-lead = スマホや印刷したカードでクイズを行い、宿題を出し、成績を記録します。生徒のアカウントはいりません。
web-class-invitation = 授業やリーグ戦には、名簿と成績表が使えます。
web-class-new = 新しいクラス
web-class-name = クラスの名前
web-class-make = クラスを作る
web-class-drop = 名簿を選ぶか、ここにドロップ
web-class-drop-hint = Excel、CSV、Word、テキスト。表題や出席番号はそのままで大丈夫です。
web-class-paste = 名前を貼り付ける
web-class-paste-example = 1行に1人ずつ
web-class-names = 貼り付けた名前
web-class-size = 生徒{ $count }人
web-class-add = 生徒を追加
web-class-rename = クラスの名前を変更
web-class-delete = クラスを削除
web-class-delete-warning = 「{ $name }」を、生徒・ルーム・宿題・成績ごと完全に削除します。控えが必要なら、先に成績表をExcelでダウンロードしてください。
web-class-teach = クイズを始める
web-class-for = 対象
web-class-anyone = コードを知っている人
web-pupil-rename = { $name }さんの名前を変更
web-pupil-leave = 転出にする
web-pupil-return = クラスに戻す
web-pupil-hint = 名前を変えても転出しても、カードと成績はそのまま残ります。
web-class-tap-name = 自分の名前をタップ
web-class-taken = 選択済み
web-class-name-help = 名前がないときや選べないときは、先生に伝えてください。
web-class-free = 名前を解除

## Answer cards

web-class-cards = 解答カード
web-cards-each = 1ページの枚数
web-cards-print-hint = つやのない紙に印刷し、線に沿って切ってください。生徒は、答えの文字を上にして、黒い部分に指をかけずにカードを上げます。広い教室では1ページに1枚がおすすめです。
web-camera = カメラ
web-camera-start = カメラを起動
web-camera-stop = カメラを止める
web-camera-photo = 写真から読み取る
web-camera-in-sight = 見えているカード：{ $count }枚。
web-camera-hint = 「?」のカードはまっすぐ持ち直してください。前の問題から上げたままのカードは、一度下ろしてから上げてください。
web-camera-missing = まだの人：{ $names }
web-camera-none = カメラが見つかりません。写真から読み取るか、解答を手で入力してください。
web-camera-refused = カメラの使用が許可されていません。アドレスバーの横で許可するか、写真から読み取るか、解答を手で入力してください。
web-camera-busy = ほかのアプリがカメラを使っています。そのアプリを閉じるか、写真から読み取るか、解答を手で入力してください。
web-camera-insecure = カメラの映像を使えるのは、Hotseatを動かしているパソコンか、HTTPS接続のときだけです。この端末では、出題中に写真から読み取るか、解答を手で入力してください。
web-grid-hint = 文字を選び、そう答えた人をタップ
web-grid-rest = 残りの{ $count }人を{ $letter }にする

## The mark book

web-class-book = 成績表
web-class-book-hint = 「–」は欠席で、得点率には含めません。推移は、直近3回までのクイズをその前と比べたものです。
web-class-no-marks = まだ成績はありません。クイズや宿題を行うと、ここに表示されます。
web-class-absent = 欠席
web-class-average = クラス平均
web-class-earlier = 前のクイズ
web-class-later = あとのクイズ
web-mark = 点数
web-pupil-summary = { $name } · カード{ $card } · 合計{ $total }点 · 欠席{ $absences }回
web-mistakes = 間違えた問題
web-mistakes-hint = 直近10回のクイズから、間違いの多い順に表示しています。
web-mistake-said = 解答：{ $text }
web-mistake-commonest = 最も多い誤答：{ $text }（{ $count }人）
web-topics = 分野別
web-revision = この問題でクイズを作る
web-revision-made = 「{ $name }」（{ $count }問）を作りました。
web-revision-teach = 授業で出題する
web-revision-set = 宿題にする

## Homework, for the teacher

web-homework = 宿題
web-homework-set = 宿題を出す
web-homework-lead = 締め切りまでに、一人ひとりが自分のペースで全問に答えます。
web-homework-none = まだ宿題はありません。
web-homework-more = もっと見る
web-homework-anyone = リンクを知っている人
web-homework-terms = 設定
web-homework-title = タイトル
web-homework-title-hint = 空欄なら問題集の名前になります。
web-homework-closes = 締め切り
web-homework-tries = 挑戦できる回数（最高点を記録）
web-homework-showing = 正解を見せるタイミング
web-homework-at-close = 締め切り後
web-homework-at-hand-in = 提出後
web-homework-at-once = 1問ごと
web-homework-clock = 制限時間
web-homework-no-clock = なし
web-homework-minutes = { $count }分
web-homework-go = 宿題を出してリンクを作る
web-homework-until = 締め切り：{ $time }
web-homework-closed = { $time } に締め切り済み
web-homework-link = 生徒用のリンク
web-homework-copy = リンクをコピー
web-homework-reach-computer = このリンクはこのパソコンでしか開けません。家からは開けません。
web-homework-reach-network = このリンクは、Hotseatの起動中に同じネットワークからだけ開けます。家からは開けません。家で解かせるには、プリントを印刷するか、インターネット上のHotseatを使ってください。
web-homework-reach-anywhere = インターネット上のアドレスなので、家からも開けるはずです。
web-homework-let-in = 同じネットワークに公開
web-homework-close = 今すぐ締め切る
web-homework-close-warning = 解答できなくなり、生徒に正解と点数が表示されます。
web-homework-change = 締め切り・回数を変更
web-homework-sheet = 印刷用プリント
web-homework-delete = 宿題を削除
web-homework-delete-warning = この宿題の全員の解答と点数を完全に削除します。
web-homework-answers = 正解を表示
web-homework-near = 正解を表示し、惜しい解答{ $count }件を採点
web-homework-progress = 完了：{ $count }人中{ $done }人
web-homework-not-begun = 未着手
web-homework-so-far = { $count }問中{ $answered }問
web-homework-done = 全問
web-homework-on-paper = 紙で提出
web-homework-free-hint = 名前を解除すると、別の端末で続きができます。ほかの人がこの名前で答えた場合は、解答を削除してください。
web-homework-clear = 解答を削除
web-homework-clear-warning = { $name }さんの解答を完全に削除し、名前を解除します。
web-papers = 紙の解答を入力
web-papers-key = プリントの正解：{ $key }
web-papers-lines = 1行に1人ずつ
web-papers-hint = 名前のあとに解答の文字を続けます。無解答は - です（例：さくら BCA-D）。記述の解答があるときは、すべての解答をコンマで区切ります。
web-papers-replaces = （{ $mark }点から変更）
web-papers-save = { $count }人分を保存
web-papers-saved = { $count }人分を保存しました

## Homework, for a pupil

web-work-name-hint = 先生にわかる名前を入力してください。
web-work-go-on = 次へ
web-work-go-on-as = { $name }として続ける
web-work-someone-else = ほかの人に交代する
web-work-begin = 始める
web-work-again = もう一度挑戦
web-work-try = { $number }回目
web-work-tries = あと{ $count }回挑戦できます。最高点が記録されます。
web-work-timed = 制限時間は、始めてから{ $count }分です。
web-work-untimed = 制限時間はありません。途中でやめて、あとで続けられます。
web-work-later = 点数と正解は { $time } 以降にここで見られます。
web-work-save = 保存して次へ
web-work-skip = あとで答える
web-work-kept = 保存した解答は残ります。途中でやめても、この端末で続きができます。
web-work-hand-in = 提出する
web-work-hand-in-warning = 未解答は{ $count }問です。提出すると、解答は変更できません。
web-work-handed-in = 提出しました
web-work-missed = 始める前に締め切られました。
