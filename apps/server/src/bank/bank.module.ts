import { Global, Module } from '@nestjs/common';
import { Bank } from './bank.js';

@Global()
@Module({ providers: [Bank], exports: [Bank] })
export class BankModule {}
