import { Global, Module } from '@nestjs/common';
import { BankEditor } from './bank-editor.js';
import { BankFiles } from './bank-files.js';
import { BankController } from './bank.controller.js';
import { Bank } from './bank.js';
import { Usage } from './usage.js';
import { Workshop } from './workshop.js';

@Global()
@Module({
  controllers: [BankController],
  providers: [Bank, BankEditor, BankFiles, Usage, Workshop],
  exports: [Bank, Usage, Workshop],
})
export class BankModule {}
