//! The vocabulary of the code finder, in lower case, with `|` between entries.

use std::ops::Range;

/// What a code is called.
pub const CODE_WORDS: &str = "code$|codes$|código|codigo|codice|^kod|^код|^otp$|^pin$|^tan$|^digits$|^ziffern$|^chiffres$|^dígitos$|^cifre$|^cijfers$|^cyfry$|^цифры$|\
    one-time password|einmalpasswort|\
    einmalkennwort|mot de passe à usage unique|одноразовый пароль|şifre|コード|認証番号|確認番号|ワンタイムパスワード|验证码|驗證碼|校验码|\
    动态码|动态密码|認證碼|인증번호|인증 번호|코드|رمز|كود|clave|كلمة المرور لمرة واحدة";

/// One of these has to be somewhere in the message: the code is for proving who you are.
pub const PURPOSES: &str = "verif|vérif|sign in|logging|sign-in|signin|signing in|log in|log-in|login|log on|\
    ^otp$|^tan$|2fa|two-factor|two-step|2-step|authenti|autenti|security code|\
    anmeld|sicherheitscode|connexion|connecter|sécurité|sesión|seguridad|segurança|\
    accedere|sicurezza|inlog|aanmeld|beveiligingscode|weryfik|logow|doğrula|giriş|\
    вход|проверочн|認証|確認コード|ログイン|验证|驗證|登录|登入|校验|动态|인증|로그인|تحقق|الدخول";

/// These will do too, but bookings, meetings and coupons use them as well.
pub const VAGUE_PURPOSES: &str = "confirm|confírm|passcode|access code|activation|reset|recovery|one-time|one time|single-use|\
    temporar|temporal|new password|bestätig|einmal|neues passwort|zurücksetz|usage unique|valider|réinitialis|acceso|un solo uso|\
    nueva contraseña|restablec|acesso|nova senha|redefini|accesso|conferm|reimpost|bevestig|potwierd|jednoraz|onay|tek kullan|\
    sıfırla|подтвержд|одноразов|сброс|восстановл|確認番号|ワンタイム|再設定|重置|재설정|تأكيد|لمرة واحدة";

/// What other numbers, and other codes, are called.
pub const OTHER_NUMBERS: &str = "^order|invoice|booking|reservation|reference|^ref$|tracking|ticket|^case$|receipt|^id$|account number|customer number|username|\
    ending|ends in|endet auf|terminant|terminado en|termina en|termina con|final$|eindig|^card$|^call$|phone|^tel$|^suite$|^box$|^room$|flight|^zip$|zip code|postcode|post code|postal code|error code|^error|\
    status code|exit code|area code|sort code|source code|barcode|qr code|product code|door code|gate code|dress code|code review|\
    booking code|reservation code|reference code|tracking code|^build$|^commit$|version|copyright|©|\
    bestell|rechnung|buchungscode|buchung|kundennummer|fehlercode|^plz$|postleitzahl|sendung|telefon|\
    commande|facture|code postal|code d'erreur|code erreur|code de réservation|réservation|dossier|appelez|\
    pedido|factura|código postal|código de error|código de erro|código de reserva|código de rastre|código de seguimiento|reserva|^cep$|\
    ordine|fattura|codice postale|codice di prenotazione|codice errore|codice cliente|codice fiscale|^cap$|factuur|foutcode|\
    zamówieni|kod pocztowy|kod błędu|sipariş|takip kodu|posta kodu|hata kodu|заказ|индекс|код ошибки|код бронирования|\
    注文|予約|郵便番号|エラーコード|〒|订单|訂單|邮编|尾号|电话|주문|우편번호|오류 코드|예약|طلب|الرمز البريدي|رمز الخطأ";

/// Near talk of sales, travel or meetings, a code has to be plainly named as one for signing in.
pub const OTHER_TALK: &str = "checkout|to save|save $|buchung|reserva|réserv|prenotazion|rezerwa|бронир|予約|预订|예약|حجز|flight|booking|reservation|check-in|hotel|meeting|webinar|pick-up|pickup|parcel|locker|\
    reunión|réunion|reunião|riunione|besprechung|vergadering|spotkani|toplantı|встреч|конференц|会議|会议|회의|اجتماع|wi-fi|wifi|wlan|\
    promo|coupon|voucher|discount|% off|gift card|referral|free shipping|^sale$|gutschein|rabatt|réduction|\
    descuento|cupón|cupom|desconto|sconto|korting|rabat|zniżk|indirim|kupon|скидк|промокод|купон|クーポン|割引|优惠|折扣|쿠폰|할인|خصم|كوبون";

/// A number with one of these right behind it is an amount or a date.
pub const UNITS: &str = "^usd$|^eur$|euro|^gbp$|dollar|points|seconds|minutes|руб|^zł|^tl$|円|年|元|원|년|ريال";

/// A code with no qualifier, or with only the sender's name for one.
pub const PLAIN_CODES: &str = "your code|this code|the code|following code|code below|digit code|new code|this pin|kodunu|enter code|use code|code is$|\ncode:|\
    dein code|ihr code|der code|den code|diesen code|code lautet|votre code|ton code|ce code|le code|tu código|su código|\
    este código|el código|siguiente código|o código|seu código|tuo codice|questo codice|il codice|seguente codice|je code|uw code|\
    deze code|de code|twój kod|ten kod|poniższy kod|wpisz kod|kodunuz|bu kodu|aşağıdaki kodu|ваш код|этот код|введите код|のコード|\
    다음 코드|아래 코드|هذا الرمز|الرمز التالي|^otp$|^tan$";

/// "Type this in."
pub const REQUESTS: &str = "^enter$|^type$|^use$|^paste$|^gib$|^geben$|eingeben|saisis|saisissez|^entrez$|recopie|introduc|ingres|^escribe$|^digite$|insira|^informe$|inserisci|\
    ^voer$|^vul$|wpisz|wprowadź|^girin$|введите|入力|输入|輸入|입력|أدخل";

/// After "your code", these begin a qualifier: "de réduction", "di avviamento postale".
pub const GENITIVES: &str = "^de$|^d'|^d’|^du$|^di$|^del$|^do$|^da$";

/// What stands between a code and its name: "your code is 1234", "1234 is your code".
pub const LINKS: &str = ":|：|=|-|–|—|^is$|^as$|^ist$|^lautet$|^als$|^est$|^est le$|^es$|^es el$|^é$|^è$|^to$|^jest$|^это$|は|が|为|為|是|는|은|هو|هي";

/// The text in lower case, searchable as a string while positions count characters.
pub struct Text {
    lower: String,
    offsets: Vec<usize>,
}

impl Text {
    pub fn new(written: &[char]) -> Self {
        let lower: String = written.iter().map(|c| c.to_lowercase().next().unwrap_or(*c)).collect();
        Self { offsets: lower.char_indices().map(|(offset, _)| offset).collect(), lower }
    }

    /// A word matches anywhere, as German joins words and Chinese has no spaces. `^` and `$` ask for a word's edge.
    pub fn places(&self, words: &str) -> Vec<Range<usize>> {
        let position = |offset| self.offsets.partition_point(|&start| start < offset);
        let mut places = Vec::new();
        for word in words.split('|') {
            for (start, found) in self.lower.match_indices(word.trim_matches(['^', '$'])) {
                let end = start + found.len();
                let joined_left = word.starts_with('^') && self.lower[..start].ends_with(char::is_lowercase);
                let joined_right = word.ends_with('$') && self.lower[end..].starts_with(char::is_lowercase);
                if !joined_left && !joined_right {
                    places.push(position(start)..position(end));
                }
            }
        }
        places
    }
}
