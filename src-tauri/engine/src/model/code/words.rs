//! The vocabulary of the code finder, in lower case, with `|` between entries.

/// What a code is called.
pub const CODE_WORDS: &str = "code$|codes$|código|codigo|codice|^kod|^код|^otp$|^pin$|^tan$|one-time password|einmalpasswort|\
    einmalkennwort|mot de passe à usage unique|одноразовый пароль|şifre|コード|認証番号|確認番号|ワンタイムパスワード|验证码|驗證碼|校验码|\
    动态码|动态密码|認證碼|인증번호|인증 번호|코드|رمز|كود";

/// One of these has to be somewhere in the message: the code is for proving who you are.
pub const PURPOSES: &str = "verif|vérif|sign in|sign-in|signin|signing in|log in|log-in|login|logging in|log on|one-time|one time|\
    single-use|^otp$|2fa|two-factor|two-step|2-step|authenti|autenti|security code|\
    anmeld|einmal|sicherheitscode|connexion|connecter|usage unique|sécurité|sesión|acceso|seguridad|acesso|segurança|\
    accesso|accedere|sicurezza|inlog|aanmeld|beveiligingscode|weryfik|logow|jednoraz|doğrula|giriş|\
    tek kullan|вход|одноразов|проверочн|認証|確認コード|ログイン|ワンタイム|验证|驗證|登录|登入|校验|动态|인증|로그인|تحقق|الدخول";

/// These will do too, but bookings and meetings use them as well.
pub const VAGUE_PURPOSES: &str =
    "confirm|passcode|access code|activation|reset|your code|bestätig|conferm|bevestig|potwierdz|onay|подтвержд|تأكيد";

/// What other numbers, and other codes, are called.
pub const OTHER_NUMBERS: &str = "^order|invoice|booking|reservation|reference|^ref$|tracking|ticket|^case$|receipt|^id$|account number|\
    ending|ends in|endet auf|terminant|terminado en|termina en|termina con|final$|eindig|^card$|^call$|phone|^tel$|^suite$|^box$|^room$|flight|^zip$|zip code|postcode|post code|postal code|error code|^error|\
    status code|exit code|area code|sort code|source code|barcode|qr code|product code|door code|gate code|dress code|code review|\
    booking code|reservation code|reference code|tracking code|^build$|^commit$|version|copyright|©|\
    bestell|rechnung|buchungscode|buchung|kundennummer|fehlercode|^plz$|postleitzahl|sendung|telefon|\
    commande|facture|code postal|code d'erreur|code erreur|code de réservation|réservation|dossier|appelez|\
    pedido|factura|código postal|código de error|código de erro|código de reserva|código de rastre|código de seguimiento|reserva|^cep$|\
    ordine|fattura|codice postale|codice di prenotazione|codice errore|codice cliente|codice fiscale|^cap$|factuur|foutcode|\
    zamówieni|kod pocztowy|kod błędu|sipariş|posta kodu|hata kodu|заказ|индекс|код ошибки|код бронирования|\
    注文|予約|郵便番号|エラーコード|〒|订单|訂單|邮编|尾号|电话|주문|우편번호|오류 코드|예약|طلب|الرمز البريدي|رمز الخطأ";

/// Near talk of sales, travel or meetings, a code has to be plainly named as one for signing in.
pub const OTHER_TALK: &str = "flight|booking|reservation|check-in|hotel|meeting|webinar|pick-up|pickup|parcel|locker|\
    promo|coupon|voucher|discount|% off|gift card|referral|free shipping|^sale$|gutschein|rabatt|réduction|\
    descuento|cupón|cupom|desconto|sconto|korting|rabat|zniżk|indirim|kupon|скидк|промокод|купон|クーポン|割引|优惠|折扣|쿠폰|할인|خصم|كوبون";

/// A number with one of these right behind it is an amount or a date.
pub const UNITS: &str = "^usd$|^eur$|euro|^gbp$|dollar|points|seconds|minutes|руб|^zł|^tl$|円|年|元|원|년|ريال";
