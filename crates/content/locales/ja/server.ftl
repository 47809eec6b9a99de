## Starting

serve-listening = 起動しました: { $url }
serve-owner-link = 管理者として入るリンク（1回限り）: { $url }
serve-loopback = このパソコンからだけ開けます。ほかの端末にも公開するには --listen 0.0.0.0:8080 を指定します。Ctrl+C で終了します。
serve-network = 同じネットワークの端末からも、このパソコンのアドレスで開けます。Ctrl+C で終了します。
serve-port-in-use = このポートはほかのプログラムが使っています。--listen で別のポートを指定してください。
serve-not-our-address = このパソコンのアドレスではありません。

## The owner's commands

admin-attached = { $player }さんの履歴をアカウント { $account } に移しました（{ $count }ゲーム）。
admin-password = { $account } の新しいパスワード: { $password }
admin-hidden = { $name } をランキングから外しました。記録は残っており、--undo で戻せます。
admin-shown = { $name } をランキングに戻しました。
admin-nobody = 「{ $name }」という名前の人はいません。
admin-no-account = 「{ $name }」というアカウントはありません。
admin-signups-open = 新規登録を受け付けます。
admin-signups-closed = 新規登録を停止しました。ゲストは引き続き遊べます。

## The API

guest-name = ゲスト{ $number }
api-not-found = 見つからないか、表示する権限がありません。
api-wrong-method = このアドレスでは、そのメソッドは使えません。
api-bad-request = リクエストを読み取れません：{ $cause }
api-bad-cursor = 「after」には、前のページの「next」を指定してください。
api-cross-site = ほかのサイトからの変更はできません。
api-timeout = 処理がタイムアウトしました。もう一度お試しください。
api-too-large = 上限の { $megabytes } MB を超えています。
api-rate-limited = リクエストが多すぎます。{ $seconds }秒後にお試しください。
api-busy = サーバーが混み合っています。少し待ってお試しください。
api-disk-full = サーバーのディスクに空きがないため、新しく保存できません。空きができれば続けられます。
api-store-away = サーバーがデータベースを使えない状態です。少し待ってお試しください。
api-stale = ゲームはすでに先へ進んでいます。
api-move-refused = 今はその操作はできません。
api-too-many-moves = 1ゲームの操作は{ $limit }回までです。このゲームをやめて、新しく始めてください。
api-too-many-choices = 選べるのは問題集{ $banks }個、ジャンル{ $categories }個までです。
api-no-session = 先にゲームを始めるか、ログインしてください。
api-account-needed = アカウントが必要です。名前とパスワードだけで作れます。
api-has-account = すでにアカウントがあります。別のアカウントを作るにはログアウトしてください。
api-signups-closed = 管理者が新規登録を停止しています。ゲストとして遊べます。
api-name-taken = 「{ $name }」はすでに使われています。別の名前にしてください。
api-password-length = パスワードは{ $least }〜{ $most }文字にしてください。
api-wrong-password = 名前かパスワードが違います。パスワードは管理者が再発行できます。
api-owner-link-spent = このリンクは使用済みか期限切れです。「hotseat admin owner-link」で新しいリンクを表示できます。
api-not-your-bank = 問題集の閲覧、変更、書き出しができるのは持ち主だけです。
api-ambiguous-answers = このファイルは複数の読み方ができます。正解、列、印のどれをどう読むか指定してください。
api-language-twice = 1つの問題につき、各言語の文面は1つまでです。
api-media-gone = その画像または音声は、この問題集にありません。もう一度添付してください。
api-deck-too-large = ブラウザー版のデッキは、カードの枚数も一覧の項目数も{ $limit }までです。
api-quota-count = 保存できるのは{ $limit }個までです。先にどれかを削除してください。
api-quota-questions = 1つの問題集は{ $limit }問までです。いくつかに分けてください。
api-quota-bytes = 問題集とルームの合計は { $megabytes } MB までです。ルームを削除するか、問題集を削除して「最近削除したもの」から消去してください。
api-ladder-changed = 賞金表「{ $name }」は、開いたあとに別の場所で変更されたため、保存しませんでした。
api-deck-changed = デッキ「{ $name }」は別の場所で変更中だったため、画像を追加しませんでした。もう一度追加してください。
api-question-changed = この問題は、開いたあとに別の場所で変更されたため、保存しませんでした。
api-new-day = 日付が変わり、新しいチャレンジになりました。今日の分にはこれから挑戦できます。
api-quota-server = サーバーの保存容量がいっぱいです。管理者に知らせてください。
api-too-many-chosen = 一度に変更できるのは{ $limit }問までです。
