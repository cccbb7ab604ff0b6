title: oauth2client signs with OpenSSL.crypto.sign, which pyOpenSSL 24.3 removed
when: {oauth2client: "*", pyopenssl: ">=24.3"}
breaks: feature
uses: [oauth2client.service_account, oauth2client.crypt]
symptom: "AttributeError: module 'OpenSSL.crypto' has no attribute 'sign'"
date: 2024-11-27
references: [https://pyopenssl.org/en/stable/changelog.html]
advice: oauth2client is abandoned. google-auth replaces it.
reproduce:
  python: "3.11"
  as_of: 2024-11-29
  probe: |
    from OpenSSL import crypto
    from oauth2client.crypt import Signer
    key = crypto.PKey()
    key.generate_key(crypto.TYPE_RSA, 1024)
    Signer(key).sign(b"claims")
  fails: [[oauth2client==4.1.3, pyopenssl==24.3.0]]
  passes: [[oauth2client==4.1.3, pyopenssl==24.2.1]]
verified: {date: 2027-01-02, digest: "0bd77acf764a4125"}
