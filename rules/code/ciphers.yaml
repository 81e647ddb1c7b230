rules:
  - id: weak-cipher
    aliases: [VULN-002]
    severity: medium
    cwe: 327
    message: a broken cipher, or a mode that shows patterns in the data, is used
    help: use AES-GCM or ChaCha20-Poly1305, and OAEP padding with RSA
    description: >-
      DES, Triple DES, RC2, RC4 and Blowfish have keys or blocks that are too short, or known biases. ECB, which Java
      picks for a plain `AES`, encrypts equal blocks alike, as RSA without padding does equal messages.
    skip: [test, vendored]
    match:
      - language: python
        call: [Crypto.Cipher.DES.new, Crypto.Cipher.DES3.new, Crypto.Cipher.ARC2.new, Crypto.Cipher.ARC4.new,
          Crypto.Cipher.Blowfish.new, Crypto.Cipher.CAST.new, Crypto.Cipher.XOR.new, Cryptodome.Cipher.DES.new,
          Cryptodome.Cipher.DES3.new, Cryptodome.Cipher.ARC2.new, Cryptodome.Cipher.ARC4.new,
          Cryptodome.Cipher.Blowfish.new, Cryptodome.Cipher.CAST.new, pyDes.des, pyDes.triple_des,
          cryptography.hazmat.primitives.ciphers.modes.ECB]
      - language: python
        call: cryptography.hazmat.primitives.ciphers.Cipher
        args: { 0|algorithm: { pattern: 'algorithms\.(TripleDES|ARC4|RC2|Blowfish|CAST5|IDEA)$' } }
      - language: python
        call: [Crypto.Cipher.AES.new, Cryptodome.Cipher.AES.new]
        args: { 1|mode: { name: "*.MODE_ECB" } }
      - language: javascript
        call: [crypto.createCipheriv, crypto.createDecipheriv, node-forge.cipher.createCipher]
        args: { 0: { kind: literal, pattern: '(?i)^(3?des|desx|des3|rc2|rc4|bf|blowfish|cast5?|idea)\b|-ecb$' } }
      # These derive the key and the IV from a password by one round of MD5.
      - { language: javascript, call: [crypto.createCipher, crypto.createDecipher] }
      - language: javascript
        call: [crypto-js.DES.*, crypto-js.TripleDES.*, crypto-js.RC4.*, crypto-js.Blowfish.*, CryptoJS.DES.*,
          CryptoJS.TripleDES.*, CryptoJS.RC4.*]
      - language: javascript
        call: [crypto-js.AES.*, CryptoJS.AES.*]
        keyword: { mode: { name: "*.mode.ECB" } }
      - language: java
        call: javax.crypto.Cipher.getInstance
        args: { 0: { equals: [AES, aes, AES_128, AES_192, AES_256, DES, DESede, RC2, RC4, Blowfish] } }
      - language: java
        call: javax.crypto.Cipher.getInstance
        args:
          0: &transformation
            kind: [literal, built, fallback]
            pattern: '(?i)^((DES(ede)?|TripleDES|RC[24]|ARCFOUR|Blowfish)(/|$)|AES\w*/ECB|RSA/\w+/No|PBE\w+(DES|RC\d))'
      # The default of a setting is what runs wherever nobody sets it.
      - language: java
        call: ["*.getProperty", "*.getOrDefault"]
        args: { 1: *transformation }
        unless: { args: { "@receiver.loaded_from": {} } }
      - { language: java, call: javax.crypto.KeyGenerator.getInstance, args: { 0: *transformation } }
      - { language: java, call: javax.crypto.NullCipher }
      - language: go
        call: [crypto/des.NewCipher, crypto/des.NewTripleDESCipher, crypto/rc4.NewCipher,
          golang.org/x/crypto/blowfish.NewCipher, golang.org/x/crypto/cast5.NewCipher,
          golang.org/x/crypto/tea.NewCipher, golang.org/x/crypto/xtea.NewCipher]
      - language: ruby
        call: OpenSSL.Cipher.new
        args: { 0: { kind: literal, pattern: '(?i)^(des|desx|des3|rc2|rc4|bf|blowfish|cast5?|idea)\b|-ecb$' } }
      - language: rust
        call: [des.Des.new, des.TdesEde3.new, rc4.Rc4.new, openssl.symm.Cipher.des_cbc, openssl.symm.Cipher.des_ede3_cbc,
          openssl.symm.Cipher.rc4, openssl.symm.Cipher.aes_128_ecb, openssl.symm.Cipher.aes_256_ecb]
      - language: c
        call: [EVP_des_cbc, EVP_des_ecb, EVP_des_ede3_cbc, EVP_rc2_cbc, EVP_rc4, EVP_bf_cbc, EVP_aes_128_ecb,
          EVP_aes_256_ecb, DES_ecb_encrypt, DES_ncbc_encrypt, RC4_set_key, BF_set_key]
      - language: csharp
        call: ["*.DES.Create", "*.TripleDES.Create", "*.RC2.Create", DESCryptoServiceProvider,
          TripleDESCryptoServiceProvider, RC2CryptoServiceProvider]
      - { language: csharp, assign: "*.Mode", value: { name: "*CipherMode.ECB" } }
    examples:
      invalid:
        - python: |
            from Crypto.Cipher import AES, DES
            DES.new(key, DES.MODE_CBC)  # finding
            AES.new(key, AES.MODE_ECB)  # finding
        - javascript: |
            import crypto from "node:crypto";
            crypto.createCipheriv("aes-128-ecb", key, null); // finding
            crypto.createCipheriv("des-ede3-cbc", key, iv); // finding
          java: |
            import javax.crypto.Cipher;
            class Vault {
              void seal(java.util.Properties settings) throws Exception {
                String name = "DES/CBC/PKCS5Padding";
                Cipher.getInstance(name); // finding
                Cipher.getInstance("AES"); // finding
                Cipher.getInstance(settings.getProperty("cipher", "RC4")); // finding
              }
            }
          go: |
            package vault
            import "crypto/des"
            func seal(key []byte) { des.NewCipher(key) } // finding
        - ruby: |
            OpenSSL::Cipher.new("aes-128-ecb") # finding
        - rust: |
            fn f() {
                openssl::symm::Cipher::des_cbc(); // finding
            }
        - c: |
            void f() {
              EVP_EncryptInit(context, EVP_rc4(), key, NULL); // finding
            }
        - csharp: |
            TripleDES.Create(); // finding
            aes.Mode = CipherMode.ECB; // finding
      valid:
        - python: |
            from Crypto.Cipher import AES
            AES.new(key, AES.MODE_GCM)
        - javascript: |
            require("crypto").createCipheriv("aes-256-gcm", key, iv);
          java: |
            import javax.crypto.*;
            class Vault {
              void seal() throws Exception {
                KeyGenerator.getInstance("AES");
                Cipher.getInstance("AES/GCM/NoPadding");
                Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");
              }
            }
          go: |
            package vault
            import "crypto/aes"
            func seal(key []byte) { aes.NewCipher(key) }
        - ruby: |
            OpenSSL::Cipher.new("aes-256-gcm")
        - rust: |
            fn f() {
                openssl::symm::Cipher::aes_256_gcm();
            }
        - c: |
            void f() {
              EVP_EncryptInit(context, EVP_aes_256_gcm(), key, iv);
            }
        - csharp: |
            aes.Mode = CipherMode.CBC;

  - id: fixed-iv
    severity: medium
    cwe: [329, 1204]
    message: a cipher is given a constant IV or nonce
    help: make a random one for each message, and store it beside the ciphertext
    description: >-
      With a repeated IV, messages that begin alike encrypt alike; in CTR and GCM it gives away the plaintext. A buffer
      that starts as zeros is not reported, since it may be filled later.
    skip: [test, vendored]
    match:
      - language: python
        call: [Crypto.Cipher.AES.new, Cryptodome.Cipher.AES.new, Crypto.Cipher.ChaCha20.new,
          Cryptodome.Cipher.ChaCha20.new]
        args: { 2|iv|IV|nonce: &fixed { kind: literal, not_pattern: '^null$' } }
      - language: python
        call: [cryptography.hazmat.primitives.ciphers.modes.CBC, cryptography.hazmat.primitives.ciphers.modes.CTR,
          cryptography.hazmat.primitives.ciphers.modes.GCM, cryptography.hazmat.primitives.ciphers.modes.CFB,
          cryptography.hazmat.primitives.ciphers.modes.OFB, cryptography.hazmat.primitives.ciphers.aead.AESGCM.encrypt,
          cryptography.hazmat.primitives.ciphers.aead.ChaCha20Poly1305.encrypt]
        args: { 0|initialization_vector|nonce: *fixed }
      - language: javascript
        call: crypto.createCipheriv
        args: { 2: *fixed }
        unless: { args: { 2: "" } }
      # A buffer that is made in the argument itself has no name by which it could have been filled.
      - language: javascript
        call: crypto.createCipheriv
        args: { 2: { name: Buffer.alloc } }
        unless: [{ args: { 2: { spelled: . } } }, { args: { 0: { pattern: '(?i)ecb' } } }]
      - { language: java, call: javax.crypto.spec.IvParameterSpec, args: { 0: *fixed } }
      - { language: java, call: javax.crypto.spec.GCMParameterSpec, args: { 1: *fixed } }
      - language: java
        call: [javax.crypto.spec.IvParameterSpec, javax.crypto.spec.GCMParameterSpec]
        args: { 0.7|1.7: { kind: literal } }
      - language: go
        call: [crypto/cipher.NewCBCEncrypter, crypto/cipher.NewCFBEncrypter, crypto/cipher.NewCTR, crypto/cipher.NewOFB,
          crypto/cipher.NewGCM.Seal]
        args: { 1: *fixed }
    examples:
      invalid:
        - python: |
            from Crypto.Cipher import AES
            AES.new(key, AES.MODE_CBC, b"\0" * 16)  # finding
        - javascript: |
            const crypto = require("crypto");
            crypto.createCipheriv("aes-256-cbc", key, "0123456789abcdef"); // finding
            crypto.createCipheriv("aes-256-cbc", key, Buffer.alloc(16)); // finding
          java: |
            import javax.crypto.spec.IvParameterSpec;
            class Vault { Object iv = new IvParameterSpec("0123456789abcdef".getBytes()); } // finding
          go: |
            package vault
            import "crypto/cipher"
            func seal(block cipher.Block) { cipher.NewCTR(block, []byte("0123456789abcdef")) } // finding
      valid:
        - python: |
            import os
            from Crypto.Cipher import AES
            AES.new(key, AES.MODE_CBC, os.urandom(16))
        - javascript: |
            const crypto = require("crypto");
            const iv = Buffer.alloc(16);
            crypto.randomFillSync(iv);
            crypto.createCipheriv("aes-256-cbc", key, iv);
          java: |
            class Vault {
              Object make(java.security.SecureRandom random) {
                byte[] iv = new byte[16];
                random.nextBytes(iv);
                return new javax.crypto.spec.IvParameterSpec(iv);
              }
            }
          go: |
            package vault
            import "crypto/cipher"
            func seal(block cipher.Block, iv []byte) { cipher.NewCTR(block, iv) }
