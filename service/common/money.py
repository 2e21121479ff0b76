"""Currencies. Amounts are integers in the minor unit everywhere but in what people read."""

from decimal import Decimal

LARGEST_STAKE = 10**9
LARGEST_AMOUNT = 10**15

# ISO 4217 codes by their decimals. Books hold only the code, so add to this and never change or remove an entry,
# whatever the standard does. Gold, test codes and the like have no minor unit, and cannot be staked.
# XXX is the standard's code for no currency, and stands for points.
_CODES = {
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF XXX",
    2: """
        AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF CHE CHF CHW
        CNY COP COU CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG HUF
        IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK
        MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP
        SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST XAD XCD XCG
        YER ZAR ZMW ZWG
    """,
    3: "BHD IQD JOD KWD LYD OMR TND",
    4: "CLF UYW",
}
DECIMALS = {code: decimals for decimals, codes in _CODES.items() for code in codes.split()}


def decimals_of(currency: str) -> int:
    """Two for an unknown currency, which a file from a later Mazzo can name. Nearly all currencies have two."""
    return DECIMALS.get(currency, 2)


def in_major_units(amount: int, decimals: int) -> Decimal:
    return Decimal(amount).scaleb(-decimals)
