rules:
  - id: weak-hash
    aliases: [VULN-002]
    severity: medium
    confidence: medium
    cwe: [328, 327]
    message: a hash with known collisions is used
    help: use SHA-256 or better; in Python, pass `usedforsecurity=False` where nothing relies on it for security
    description: >-
      Two inputs with the same MD5 or SHA-1 digest can be made at will, so the digest proves nothing of its input. An
      HMAC is not reported, nor is a digest whose variable or function is named as a cache key, an ETag or the like.
    skip: [test, vendored]
    match:
      - language: python
        call: [hashlib.md5, hashlib.sha1, cryptography.hazmat.primitives.hashes.MD5,
          cryptography.hazmat.primitives.hashes.SHA1, Crypto.Hash.MD2.new, Crypto.Hash.MD4.new, Crypto.Hash.MD5.new,
          Crypto.Hash.SHA.new, Crypto.Hash.SHA1.new, Cryptodome.Hash.MD2.new, Cryptodome.Hash.MD4.new,
          Cryptodome.Hash.MD5.new, Cryptodome.Hash.SHA1.new]
        unless: &not-for-security
          - keyword: { usedforsecurity: false }
          - assigned_to: &label
              pattern: '(?i)e_?tag|cache|asset|checksum|avatar|colou?r|bucket|shard|uuid|content.?md5|socket|^mgf$'
          - in_function: *label
      - language: python
        call: [hashlib.new, hashlib.file_digest]
        args:
          0|1|name: &broken
            equals: [md2, MD2, md4, MD4, md5, MD5, Md5, sha, SHA, sha1, SHA1, Sha1, sha-1, SHA-1, RSA-MD5, RSA-SHA1]
        unless: *not-for-security
      - language: javascript
        call: [crypto.createHash, crypto.hash, crypto.createSign, crypto.sign, crypto.subtle.digest,
          crypto.webcrypto.subtle.digest, Bun.CryptoHasher]
        args: { 0|0.name: *broken }
        unless: *not-for-security
      - language: javascript
        call: [md5, sha1, js-md5, js-sha1, blueimp-md5, crypto-js.MD5, crypto-js.SHA1, crypto-js/md5, crypto-js/sha1,
          CryptoJS.MD5, CryptoJS.SHA1, node-forge.md.md5.create, node-forge.md.sha1.create]
        unless: *not-for-security
      - language: java
        call: [java.security.MessageDigest.getInstance, org.apache.commons.codec.digest.DigestUtils,
          org.apache.commons.codec.digest.DigestUtils.getDigest]
        args: { 0: *broken }
        unless: *not-for-security
      - language: java
        call: [java.security.MessageDigest.getInstance, org.apache.commons.codec.digest.DigestUtils]
        args: { 0: { pattern: 'MessageDigestAlgorithms\.(MD[25]|SHA_1)$' } }
        unless: *not-for-security
      - language: java
        call: java.security.Signature.getInstance
        args: { 0: { pattern: '(?i)^(MD[25]|SHA-?1)with' } }
      # The default of a setting is what runs wherever nobody sets it.
      - language: java
        call: ["*.getProperty", "*.getOrDefault"]
        args: { 1: *broken, "@receiver.loaded_from": { absent: true } }
        unless: *not-for-security
      - language: java
        call: [org.apache.commons.codec.digest.DigestUtils.md2, org.apache.commons.codec.digest.DigestUtils.md2Hex,
          org.apache.commons.codec.digest.DigestUtils.md5, org.apache.commons.codec.digest.DigestUtils.md5Hex,
          org.apache.commons.codec.digest.DigestUtils.sha, org.apache.commons.codec.digest.DigestUtils.shaHex,
          org.apache.commons.codec.digest.DigestUtils.sha1, org.apache.commons.codec.digest.DigestUtils.sha1Hex,
          org.apache.commons.codec.digest.DigestUtils.getMd5Digest,
          org.apache.commons.codec.digest.DigestUtils.getSha1Digest, org.springframework.util.DigestUtils.md5Digest,
          org.springframework.util.DigestUtils.md5DigestAsHex, com.google.common.hash.Hashing.md5,
          com.google.common.hash.Hashing.sha1]
        unless: *not-for-security
      - language: go
        call: [crypto/md5.New, crypto/md5.Sum, crypto/sha1.New, crypto/sha1.Sum, crypto.MD5.New, crypto.SHA1.New,
          golang.org/x/crypto/md4.New]
        unless: *not-for-security
      - language: ruby
        call: [Digest.MD5.*, Digest.SHA1.*, OpenSSL.Digest.MD5.*, OpenSSL.Digest.SHA1.hexdigest, OpenSSL.Digest.SHA1.digest]
        unless: *not-for-security
      - language: ruby
        call: [OpenSSL.Digest.digest, OpenSSL.Digest.hexdigest]
        args: { 0: *broken }
        unless: *not-for-security
      - language: rust
        call: [md5.compute, md5.Md5.new, md5.Md5.digest, sha1.Sha1.new, sha1.Sha1.digest]
        unless: *not-for-security
      - { language: c, call: [MD4, MD4_Init, MD5, MD5_Init, SHA1, SHA1_Init], unless: *not-for-security }
      - language: c
        call: [EVP_DigestInit, EVP_DigestInit_ex, EVP_Digest]
        args: { "*": { name: [EVP_md4, EVP_md5, EVP_sha1] } }
        unless: *not-for-security
      - language: csharp
        call: ["*.MD5.Create", "*.MD5.HashData", "*.SHA1.Create", "*.SHA1.HashData", MD5CryptoServiceProvider,
          SHA1CryptoServiceProvider, SHA1Managed]
        unless: *not-for-security
    examples:
      invalid:
        - files:
            src/main/resources/app.properties: |
              # digest=MD5
              digest = SHA-256
              legacy.digest = MD5
            src/main/java/Signer.java: |
              import java.security.MessageDigest;
              class Signer {
                void sign() throws Exception {
                  java.util.Properties settings = new java.util.Properties();
                  settings.load(Signer.class.getResourceAsStream("/app.properties"));
                  MessageDigest.getInstance(settings.getProperty("legacy.digest", "SHA-256")); // finding
                  MessageDigest.getInstance(settings.getProperty("unset", "MD5")); // finding
                }
              }
        - python: |
            import hashlib
            signature = hashlib.md5(document).hexdigest()  # finding
            digest = hashlib.new("sha1")  # finding
        - javascript: |
            const { createHash } = require("node:crypto");
            const signature = createHash("md5").update(document).digest("hex"); // finding
          java: |
            import java.security.*;
            class Signer {
              static final String ALGORITHM = "SHA-1";
              void sign(java.util.Properties settings) throws Exception {
                MessageDigest.getInstance(ALGORITHM, "SUN"); // finding
                String name = settings.getProperty("digest", "MD5"); // finding
                MessageDigest.getInstance(name);
              }
            }
          go: |
            package sign
            import "crypto/md5"
            func sign(document []byte) [16]byte { return md5.Sum(document) } // finding
        - ruby: |
            Digest::MD5.hexdigest(body) # finding
        - rust: |
            fn f() {
                md5::compute(body); // finding
            }
        - c: |
            void f() {
              EVP_DigestInit_ex(context, EVP_md5(), NULL); // finding
            }
        - csharp: |
            System.Security.Cryptography.MD5.Create(); // finding
      valid:
        - files:
            src/main/resources/app.properties: |
              # digest=MD5
              digest = SHA-256
              legacy.digest = MD5
            src/main/java/Signer.java: |
              import java.security.MessageDigest;
              class Signer {
                void sign() throws Exception {
                  java.util.Properties settings = new java.util.Properties();
                  settings.load(Signer.class.getResourceAsStream("/app.properties"));
                  MessageDigest.getInstance(settings.getProperty("digest", "MD5"));
                }
              }
        - python: |
            import hashlib
            signature = hashlib.sha256(document).hexdigest()
            name = hashlib.md5(document, usedforsecurity=False).hexdigest()
        - javascript: |
            const crypto = require("crypto");
            const etag = crypto.createHash("md5").update(body).digest("hex");
            crypto.createHmac("sha1", key);
          java: |
            class Signer {
              void sign(java.util.Properties settings) throws Exception {
                java.security.MessageDigest.getInstance(settings.getProperty("digest", "SHA-256"));
              }
            }
          go: |
            package sign
            import ("crypto/hmac"; "crypto/sha1")
            func sign(key []byte) { hmac.New(sha1.New, key) }
        - ruby: |
            etag = Digest::MD5.hexdigest(body)
        - rust: |
            fn f() {
                sha2::Sha256::digest(body);
            }
        - c: |
            void f() {
              HMAC(EVP_sha1(), key, 20, body, size, out, NULL);
            }
        - csharp: |
            SHA256.Create();

  - id: fast-password-hash
    severity: medium
    confidence: medium
    cwe: [916, 328]
    message: a password is hashed with a fast hash, or not at all
    help: use Argon2id, scrypt or bcrypt
    description: >-
      Whoever steals fast hashes can try billions of passwords a second. A password is known by the name of the
      argument, of the result or of the function.
    skip: [test, vendored]
    supersedes: weak-hash
    match:
      - language: [python, javascript, java, go]
        call: &one-step [hashlib.md5, hashlib.sha1, hashlib.sha224, hashlib.sha256, hashlib.sha384, hashlib.sha512,
          hashlib.sha3_256, hashlib.sha3_512, hashlib.blake2b, hashlib.new, crypto.hash, crypto.createHash.update,
          crypto-js.MD5, crypto-js.SHA1, crypto-js.SHA256, crypto-js.SHA512, md5, sha1,
          java.security.MessageDigest.getInstance.digest, org.apache.commons.codec.digest.DigestUtils.md5Hex,
          org.apache.commons.codec.digest.DigestUtils.sha1Hex, org.apache.commons.codec.digest.DigestUtils.sha256Hex,
          org.apache.commons.codec.digest.DigestUtils.sha512Hex, org.springframework.util.DigestUtils.md5DigestAsHex,
          crypto/md5.Sum, crypto/sha1.Sum, crypto/sha256.Sum256, crypto/sha512.Sum512]
        args: { "*": &password { spelled: '(?i)(password|passwd|pwd)$' } }
        unless: &other-use
          - keyword: { usedforsecurity: false }
          - in_function: &purpose { pattern: '(?i)pwned|breach|leak|token|reset|scramble|digest_?auth|[bs]crypt|argon' }
          - assigned_to: *purpose
      - language: [python, javascript, java, go]
        call: *one-step
        in_function: { pattern: '(?i)(hash|check|verify|set|encrypt|encode|compare|valid|validate)_?passw(or)?d$' }
        unless: *other-use
      - language: [python, javascript, java, go]
        call: *one-step
        assigned_to: { pattern: '(?i)^(hashed_?)?(password|passwd|pwd)(_?(hash|digest))?$' }
        unless: *other-use
      - language: [python, java, go]
        call: [hashlib.md5.update, hashlib.sha1.update, hashlib.sha256.update, hashlib.sha512.update,
          java.security.MessageDigest.getInstance.update, crypto/md5.New.Write, crypto/sha1.New.Write,
          crypto/sha256.New.Write]
        args: { 0: *password }
        unless: *other-use
      - language: java
        call: [org.springframework.security.crypto.password.NoOpPasswordEncoder.getInstance,
          org.springframework.security.crypto.password.MessageDigestPasswordEncoder,
          org.springframework.security.crypto.password.Md4PasswordEncoder,
          org.springframework.security.crypto.password.LdapShaPasswordEncoder,
          org.springframework.security.crypto.password.StandardPasswordEncoder]
      - language: python
        assign: PASSWORD_HASHERS
        args: { "@value.0": { pattern: '(MD5|\.SHA1|UnsaltedSHA1)PasswordHasher$' } }
      - language: [ruby, rust]
        call: [Digest.MD5.*, Digest.SHA1.*, Digest.SHA256.*, Digest.SHA512.*, md5.compute, sha1.Sha1.digest,
          sha2.Sha256.digest, sha2.Sha512.digest]
        args: { 0: *password }
        unless: *other-use
    examples:
      invalid:
        - python: |
            import hashlib
            def check_password(user, given):
                return user.hash == hashlib.sha256(given.encode()).hexdigest()  # finding
        - javascript: |
            const crypto = require("crypto");
            const store = (form) => crypto.createHash("sha256").update(form.password).digest("hex"); // finding
          java: |
            import org.apache.commons.codec.digest.DigestUtils;
            class Users { String store(String password) { return DigestUtils.sha256Hex(password); } } // finding
          go: |
            package users
            import "crypto/sha256"
            func store(password string) [32]byte { return sha256.Sum256([]byte(password)) } // finding
        - ruby: |
            Digest::SHA256.hexdigest(password) # finding
        - rust: |
            fn f() {
                sha2::Sha256::digest(&password); // finding
            }
      valid:
        - python: |
            import hashlib
            def hash_password(password, salt):
                return hashlib.scrypt(password, salt=salt, n=2**17, r=8, p=1)
        - javascript: |
            const crypto = require("crypto");
            function isPwned(password) { return ask(crypto.createHash("sha1").update(password).digest("hex")); }
          java: |
            import org.apache.commons.codec.digest.DigestUtils;
            class Users { String store(String passwordToken) { return DigestUtils.sha256Hex(passwordToken); } }
          go: |
            package users
            import "crypto/sha256"
            func sum(body []byte) [32]byte { return sha256.Sum256(body) }
        - ruby: |
            BCrypt::Password.create(password)
        - rust: |
            fn f() {
                sha2::Sha256::digest(&body);
            }

  - id: low-password-hash-cost
    severity: medium
    cwe: 916
    message: a password hash is set to do too little work
    help: give bcrypt a cost of at least 10, and PBKDF2-SHA256 600,000 iterations
    description: The cost is all that slows down guessing. PBKDF2 is reported only below 10,000 iterations.
    skip: [test, vendored]
    match:
      - { language: python, call: bcrypt.gensalt, args: { 0|rounds: &cost { below: 10 } } }
      - language: python
        call: [hashlib.pbkdf2_hmac, cryptography.hazmat.primitives.kdf.pbkdf2.PBKDF2HMAC]
        args: { 3|iterations: &iterations { below: 10000 } }
      - language: javascript
        call: [bcrypt.genSalt, bcrypt.genSaltSync, bcryptjs.genSalt, bcryptjs.genSaltSync]
        args: { 0: *cost }
      - language: javascript
        call: [bcrypt.hash, bcrypt.hashSync, bcryptjs.hash, bcryptjs.hashSync]
        args: { 1: *cost }
      - { language: javascript, call: [crypto.pbkdf2, crypto.pbkdf2Sync], args: { 2: *iterations } }
      - language: java
        call: [org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder, org.mindrot.jbcrypt.BCrypt.gensalt,
          org.springframework.security.crypto.bcrypt.BCrypt.gensalt]
        args: { 0: { equals: [4, 5, 6, 7, 8, 9] } }
      - { language: java, call: javax.crypto.spec.PBEKeySpec, args: { 2: *iterations } }
      - language: go
        call: golang.org/x/crypto/bcrypt.GenerateFromPassword
        args: { 1: { pattern: '^[4-9]$|bcrypt\.MinCost$' } }
      - { language: go, call: golang.org/x/crypto/pbkdf2.Key, args: { 2: *iterations } }
      - { language: go, call: crypto/pbkdf2.Key, args: { 3: *iterations } }
      - { language: ruby, call: BCrypt.Password.create, keyword: { cost: *cost } }
      - { language: rust, call: bcrypt.hash, args: { 1: *cost } }
      - { language: c, call: [PKCS5_PBKDF2_HMAC, PKCS5_PBKDF2_HMAC_SHA1], args: { 4: *iterations } }
      - { language: csharp, call: [Rfc2898DeriveBytes, Rfc2898DeriveBytes.Pbkdf2], args: { 2|iterations: *iterations } }
    examples:
      invalid:
        - python: |
            import hashlib
            hashlib.pbkdf2_hmac("sha256", password, salt, 1000)  # finding
        - javascript: |
            require("bcrypt").hash(password, 4); // finding
          java: |
            class Users { Object spec = new javax.crypto.spec.PBEKeySpec(password, salt, 1000, 256); } // finding
          go: |
            package users
            import "golang.org/x/crypto/bcrypt"
            func store(password []byte) { bcrypt.GenerateFromPassword(password, bcrypt.MinCost) } // finding
        - ruby: |
            BCrypt::Password.create(password, cost: 4) # finding
        - rust: |
            fn f() {
                bcrypt::hash(password, 4); // finding
            }
        - c: |
            void f() {
              PKCS5_PBKDF2_HMAC(word, -1, salt, 16, 1000, hash, 32, out); // finding
            }
        - csharp: |
            new Rfc2898DeriveBytes(password, salt, 1000); // finding
      valid:
        - python: |
            import hashlib
            hashlib.pbkdf2_hmac("sha256", password, salt, 600_000, 32)
        - javascript: |
            require("bcrypt").hash(password, 12);
          java: |
            class Users { Object spec = new javax.crypto.spec.PBEKeySpec(password, salt, 600000, 256); }
          go: |
            package users
            import "golang.org/x/crypto/pbkdf2"
            func store(password, salt []byte) { pbkdf2.Key(password, salt, 600000, 32, hash) }
        - ruby: |
            BCrypt::Password.create(password, cost: 12)
        - rust: |
            fn f() {
                bcrypt::hash(password, 12);
            }
        - c: |
            void f() {
              PKCS5_PBKDF2_HMAC(word, -1, salt, 16, 600000, hash, 32, out);
            }
        - csharp: |
            new Rfc2898DeriveBytes(password, 16, 600000);
