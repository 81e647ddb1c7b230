rules:
  - id: short-key
    severity: medium
    cwe: 326
    message: a key is too short to resist attack
    help: use at least 2048 bits for RSA, DSA and Diffie-Hellman, and a curve of at least 224 bits
    description: Keys of 1024 bits and fewer are within reach of a well-funded attacker, and those of 512 of anyone.
    skip: [test, vendored]
    match:
      - language: python
        call: [cryptography.hazmat.primitives.asymmetric.rsa.generate_private_key,
          cryptography.hazmat.primitives.asymmetric.dh.generate_parameters]
        args: { 1|key_size: &short { below: 2048 } }
      - language: python
        call: [cryptography.hazmat.primitives.asymmetric.dsa.generate_private_key, Crypto.PublicKey.RSA.generate,
          Crypto.PublicKey.DSA.generate, Cryptodome.PublicKey.RSA.generate, Cryptodome.PublicKey.DSA.generate,
          rsa.newkeys, paramiko.RSAKey.generate]
        args: { 0|key_size|bits|nbits: *short }
      - language: python
        call: cryptography.hazmat.primitives.asymmetric.ec.generate_private_key
        args: { 0|curve: &small-curve { pattern: '(?i)(sec[pt]1\d\d[kr]\d|prime192v\d)$' } }
      - { language: javascript, assign: "*.modulusLength", value: *short }
      - { language: javascript, assign: "*.namedCurve", value: *small-curve }
      - language: javascript
        call: [crypto.createDiffieHellman, node-forge.pki.rsa.generateKeyPair, node-rsa]
        args: { 0|0.bits|0.b: *short }
      # Sizes below 512, and 521, are those of curves.
      - language: java
        call: [java.security.KeyPairGenerator.getInstance.initialize, java.security.KeyPairGenerator.initialize,
          java.security.spec.RSAKeyGenParameterSpec]
        args: { 0: [512, 768, 1024, 1536] }
      - { language: java, call: java.security.spec.ECGenParameterSpec, args: { 0: *small-curve } }
      - { language: go, call: crypto/rsa.GenerateKey, args: { 1: *short } }
      - { language: go, call: crypto/dsa.GenerateParameters, args: { 2: { name: crypto/dsa.L1024N160 } } }
      - language: [ruby, rust, csharp]
        call: [OpenSSL.PKey.RSA.new, OpenSSL.PKey.RSA.generate, openssl.rsa.Rsa.generate, RSA.Create,
          RSACryptoServiceProvider]
        args: { 0: *short }
      - language: [rust, c]
        call: [rsa.RsaPrivateKey.new, RSA_generate_key_ex, EVP_PKEY_CTX_set_rsa_keygen_bits]
        args: { 1: *short }
    examples:
      invalid:
        - python: |
            from cryptography.hazmat.primitives.asymmetric import rsa
            rsa.generate_private_key(public_exponent=65537, key_size=1024)  # finding
        - javascript: |
            require("crypto").generateKeyPairSync("rsa", { modulusLength: 1024 }); // finding
          java: |
            import java.security.KeyPairGenerator;
            class Keys {
              void make() throws Exception { KeyPairGenerator.getInstance("RSA").initialize(1024); } // finding
            }
          go: |
            package keys
            import ("crypto/rand"; "crypto/rsa")
            func generate() { rsa.GenerateKey(rand.Reader, 1024) } // finding
        - ruby: |
            OpenSSL::PKey::RSA.new(1024) # finding
        - rust: |
            fn f() {
                rsa::RsaPrivateKey::new(&mut random, 1024); // finding
            }
        - c: |
            void f() {
              RSA_generate_key_ex(key, 1024, exponent, NULL); // finding
            }
        - csharp: |
            RSA.Create(1024); // finding
      valid:
        - python: |
            from cryptography.hazmat.primitives.asymmetric import rsa
            rsa.generate_private_key(public_exponent=3, key_size=3072)
        - javascript: |
            require("crypto").generateKeyPairSync("rsa", { modulusLength: 4096 });
          java: |
            import java.security.KeyPairGenerator;
            class Keys { void make() throws Exception { KeyPairGenerator.getInstance("EC").initialize(256); } }
          go: |
            package keys
            import ("crypto/rand"; "crypto/rsa")
            func generate() { rsa.GenerateKey(rand.Reader, 2048) }
        - ruby: |
            OpenSSL::PKey::RSA.new(pem)
        - rust: |
            fn f() {
                rsa::RsaPrivateKey::new(&mut random, 3072);
            }
        - c: |
            void f() {
              RSA_generate_key_ex(key, 3072, exponent, NULL);
            }
        - csharp: |
            RSA.Create(3072);

  - id: timing-unsafe-comparison
    severity: low
    cwe: 208
    message: a message authentication code is compared in a time that depends on its bytes
    help: use `crypto.timingSafeEqual`, `MessageDigest.isEqual` or `hmac.Equal`
    description: >-
      How long the comparison takes tells how much of a forged code is right. Comparisons by the `==` operator are not
      seen.
    skip: [test, vendored]
    match:
      - { language: javascript, call: [crypto.createHmac.update.digest.equals, crypto.createHmac.digest.equals] }
      - { language: java, call: java.util.Arrays.equals, args: { "*": { pattern: '^javax\.crypto\.Mac\..*doFinal$' } } }
      - { language: go, call: bytes.Equal, args: { "*": { name: crypto/hmac.New.Sum } } }
    examples:
      invalid:
        - javascript: |
            require("crypto").createHmac("sha256", key).update(body).digest().equals(given); // finding
        - java: |
            import java.util.Arrays;
            import javax.crypto.Mac;
            class Hook {
              boolean check(Mac mac, byte[] given) { return Arrays.equals(mac.doFinal(), given); } // finding
            }
          go: |
            package hook
            import ("bytes"; "crypto/hmac")
            func check(given []byte) bool { return bytes.Equal(hmac.New(hash, key).Sum(nil), given) } // finding
      valid:
        - javascript: |
            const crypto = require("crypto");
            crypto.timingSafeEqual(crypto.createHmac("sha256", key).update(body).digest(), given);
        - java: |
            import java.security.MessageDigest;
            import javax.crypto.Mac;
            class Hook { boolean check(Mac mac, byte[] given) { return MessageDigest.isEqual(mac.doFinal(), given); } }
          go: |
            package hook
            import "crypto/hmac"
            func check(given []byte) bool { return hmac.Equal(hmac.New(hash, key).Sum(nil), given) }
